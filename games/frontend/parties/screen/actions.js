/** What each `data-act` button, each form and each key does on the big screen. */

import { Lesson } from "./teaching.js";

/** @typedef {import("./big-screen.js").BigScreen} BigScreen */

/** A press this soon after the last, or after the party moved on, was meant for what came before. */
const SECOND_PRESS_MS = 800;
const FORWARD = [" ", "PageDown", "ArrowRight"];
const BACK = ["PageUp", "ArrowLeft"];
/** @type {Record<string, string | undefined>} */
const OTHER_BOARD = { ArrowUp: "-1", ArrowDown: "1" };

/** Return the latest round's boards, in the order of the standings. @param {BigScreen} screen */
function boardsInOrder({ party: { state } }) {
  const tiles = new Map(state.boards?.map((tile) => [tile.player, tile]));
  return state.standings.flatMap(({ player }) => tiles.get(player) ?? []);
}

/** @type {Record<string, (screen: BigScreen, value: string) => unknown>} */
export const actions = {
  // The button carries its round's number, so a repeated press cannot skip a round.
  next: ({ party }, round) => party.command({ type: "next", round: Number(round) }),
  endRound: ({ party }, round) => party.command({ type: "end_round", round: Number(round) }),
  lock: ({ party }, locked) => party.command({ type: "lock", locked: locked === "true" }),
  kick: ({ party }, player) => party.command({ type: "kick", player }),
  readmit: ({ party }, player) => party.command({ type: "readmit", player }),
  rename: ({ party }, player) => party.command({ type: "rename", player }),
  finish: ({ party }) => party.command({ type: "finish" }),
  again: ({ party }) => party.command({ type: "again" }),
  open(screen, dialog) {
    screen.dialog = dialog;
  },
  entrant(screen, player) {
    screen.dialog = `entrant:${player}`;
  },
  close() {},
  turn(screen) {
    screen.page += 1;
  },
  allResults(screen) {
    Object.assign(screen, { allResults: !screen.allResults, page: 0 });
  },
  teach(screen, player) {
    const tiles = boardsInOrder(screen);
    const tile = tiles.find((each) => (player ? each.player === player : each.rows)) ?? tiles[0];
    screen.lesson = tile ? new Lesson(screen, tile) : null;
    screen.lesson?.load();
  },
  otherBoard(screen, by) {
    const tiles = boardsInOrder(screen);
    const index = tiles.findIndex(({ player }) => player === screen.lesson?.tile.player);
    actions.teach(screen, tiles.at((index + Number(by)) % tiles.length)?.player ?? "");
  },
  step({ lesson }, by) {
    if (lesson) lesson.step = Math.max(0, Math.min(lesson.tile.rows, lesson.step + Number(by)));
  },
  endLesson(screen) {
    Object.assign(screen, { lesson: null, movedAt: performance.now() });
  },
  fullScreen: () =>
    document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen(),
};

/** @type {Record<string, (screen: BigScreen, fields: Record<string, FormDataEntryValue>) => unknown>} */
export const forms = {
  code: ({ party }, { round, code }) => party.command({ type: "next", round: Number(round), code }),
};

/** @param {BigScreen} screen */
function moveOn(screen) {
  const { status, phase, round } = screen.party.state;
  if (performance.now() - screen.movedAt < SECOND_PRESS_MS) return;
  screen.movedAt = performance.now();
  if (status === "finished") actions.allResults(screen, "");
  else if (phase === "breaking" && screen.dialog) actions.endRound(screen, String(round));
  else if (phase === "breaking") screen.dialog = "endRound";
  else if (phase !== "countdown") actions.next(screen, String(round + 1));
}

/** @param {BigScreen} screen @param {string} key @returns {(() => unknown) | undefined} */
function handlerFor(screen, key) {
  const { lesson, dialog, party } = screen;
  const [forward, back] = [FORWARD.includes(key), BACK.includes(key)];
  if (dialog === "endRound" && back) return () => actions.open(screen, "");
  if (dialog) return dialog === "endRound" && forward ? () => moveOn(screen) : undefined;
  if (lesson) {
    const by = OTHER_BOARD[key];
    if (by) return () => actions.otherBoard(screen, by);
    const leaves = forward ? lesson.step === lesson.tile.rows : back && !lesson.step;
    if (leaves || key === "Escape") return () => actions.endLesson(screen, "");
    return forward || back ? () => actions.step(screen, forward ? "1" : "-1") : undefined;
  }
  if (back && party.state.phase === "over") return () => actions.teach(screen, "");
  return forward ? () => moveOn(screen) : undefined;
}

/** @param {KeyboardEvent} event @param {BigScreen} screen @returns {boolean} whether it was used */
export function pressKey(event, screen) {
  const { key, target, ctrlKey, metaKey, altKey } = event;
  const pressesButton = key === " " && target instanceof Element && target.closest("button");
  if (ctrlKey || metaKey || altKey || pressesButton || !screen.party.state.hosting) return false;
  const handler = handlerFor(screen, key);
  if (!handler) return false;
  event.preventDefault();
  if (!event.repeat) handler();
  return true;
}
