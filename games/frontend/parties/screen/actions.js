/** What each `data-act` button, each form and each key does on the big screen. */

import { api, explain } from "../../net/api.js";
import { prefer, preferences } from "../../play/preferences.js";
import { play } from "../../play/sounds.js";
import { Lesson } from "./teaching.js";

/** A forward key is ignored for this long after the last one, or after the party changes phase. */
const SECOND_PRESS_MS = 800;
const FORWARD = [" ", "PageDown", "ArrowRight"];
const BACK = ["PageUp", "ArrowLeft"];
/** @type {Record<string, string | undefined>} */
const OTHER_BOARD = { ArrowUp: "-1", ArrowDown: "1" };

/** Return the latest round's boards, the most instructive first. @param {BigScreen} screen */
const boardsInOrder = ({ party }) =>
  [...(party.state.boards ?? [])].sort((a, b) => (a.lesson ?? 0) - (b.lesson ?? 0));

/** @param {BigScreen} screen @param {Tile | undefined} tile @param {boolean} named */
function openLesson(screen, tile, named) {
  screen.lesson = tile ? new Lesson(screen, tile, named) : null;
  screen.lesson?.load();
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
    const chosen = tiles.find((tile) => tile.player === player);
    // The room has seen the name that the host clicked, so only that board opens with its name.
    openLesson(screen, chosen ?? tiles[0], Boolean(chosen));
  },
  showName({ lesson }) {
    if (lesson) lesson.named = !lesson.named;
  },
  sound() {
    prefer("sound", !preferences.sound);
    play("keys");
  },
  otherBoard(screen, by) {
    const tiles = boardsInOrder(screen);
    const index = tiles.findIndex(({ player }) => player === screen.lesson?.tile.player);
    openLesson(screen, tiles.at((index + Number(by)) % tiles.length), false);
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
  async phone(screen, { number }) {
    try {
      await api("POST", `/parties/${screen.party.state.id}/host-phone`, { number });
      screen.dialog = "";
      screen.party.say("");
    } catch (error) {
      screen.party.say(explain(error));
    }
  },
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
