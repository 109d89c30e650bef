/** What stands under the board: the tray, a result, the replay's controls, or a word on waiting. */

import { holes, tray } from "../../board/composer.js";
import { el, icon } from "../../dom.js";
import { plural } from "../../plural.js";
import { hasEnded, isPlaying, takesHints } from "../facts.js";
import { preferences } from "../storage.js";
import { capital, progress, who } from "../words.js";
import { deleteButton, isLong, notesButton } from "./boards.js";
import { button, coverButton, div, iconButton, note, spectatorNote, timer } from "./parts.js";
import { quickReactions } from "./reactions.js";
import { nextSteps, resultBand, roundBand } from "./result.js";
import { scoreTable } from "./scores.js";

/** @typedef {import("./scene.js").Scene} Scene */
/** @typedef {import("../../board/draft.js").Draft} Draft */
/** @typedef {import("../../dom.js").Child[]} Children */

/** Never truly disabled, so that pressing it can say why. @param {Scene} scene @param {Draft} draft @param {string} label */
function submit({ table, current }, draft, label) {
  const blocked = Boolean(draft.problem) || table.moves.spent || current.phase === "countdown";
  return div(
    "submit",
    button("submit", label, "primary", { "aria-disabled": blocked }),
    el("span", { class: "shortcut", "aria-hidden": true }, "Enter"),
  );
}

/** @param {Scene} scene @param {Draft} draft */
function guessing(scene, draft) {
  const { state, wide } = scene;
  const tools = [
    state.mode !== "solo" && iconButton("open:reactions", "smile", "Reactions"),
    takesHints(state) && button("hint", "Hint"),
    notesButton(draft),
    isLong(scene) && deleteButton(""),
  ];
  return div("controls", tray(draft), div("tools", !wide && tools, submit(scene, draft, "Submit")));
}

/** @param {Scene} scene @param {Draft} draft @returns {Children} */
function setting(scene, draft) {
  const { table, state, current } = scene;
  const rival = state.seats[current.boards[0].seat].name;
  const title = `Set a code for ${rival}`;
  const random = (/** @type {string} */ look) => button("random", [icon("dice"), "Random"], look);
  return [
    el(
      "div",
      {
        class: "shield setter",
        role: "group",
        "aria-label": title,
        tabindex: -1,
        "data-focus": "",
      },
      el("b", { class: "clipped" }, title),
      coverButton(),
      scene.wide && random("quiet"),
      deleteButton(),
      holes(draft, preferences.covered),
    ),
    div(
      "controls",
      tray(draft),
      div(
        "tools",
        !scene.wide && random(""),
        submit(scene, draft, table.moves.spent ? "Sending…" : "Set code"),
      ),
    ),
  ];
}

/** @param {Scene} scene @param {import("../replay.js").Replay} replay @returns {Children} */
function replaying(scene, { steps, position, playing, speed }) {
  const slider = {
    type: "range",
    max: steps.length - 1,
    value: position,
    "aria-label": "Position",
  };
  return [
    scene.round.phase === "over" && roundBand(scene),
    div(
      "controls replay",
      el("input", slider),
      div(
        "tools",
        iconButton("step:-1", "back", "Previous row"),
        iconButton("playPause", playing ? "pause" : "play", playing ? "Pause" : "Play", "primary", {
          "data-focus": "",
        }),
        iconButton("step:1", "next", "Next row"),
        button("speed", `${speed}×`, "square", { "aria-label": `Speed: ${speed}×` }),
        button("endReplay", "Close", "", { "aria-label": "Close the replay" }),
      ),
    ),
  ];
}

/** The pause between the rounds of a race. @param {Scene} scene @returns {Children} */
function pausing(scene) {
  const { table, state, current, wide } = scene;
  const ready = state.you !== null && state.seats[state.you].ready;
  const next = `Round ${state.rounds.length + 1} begins in `;
  return [
    roundBand(scene),
    div(
      "controls steps",
      !wide && scoreTable(state, 3),
      isPlaying(state) &&
        button("ready", ready ? "Waiting for the others…" : "Ready", "primary large", {
          "aria-disabled": ready,
        }),
      note(next, timer(table, current.deadline ?? 0, "seconds"), " s, or when all are ready."),
    ),
  ];
}

/** @param {Scene} scene */
function waitingWords({ state, current }) {
  if (current.phase === "setting") return `${who(state, current.maker ?? 0)} is setting a code…`;
  const open = current.boards.filter((board) => board.status === "open");
  const own = current.boards.find((board) => board.seat === state.you);
  if (!own) return "";
  const awaited = open.length === 1 ? who(state, open[0].seat) : plural(open.length, "player");
  return `${capital(progress(state, own))}. Waiting for ${awaited}…`;
}

/** @param {Scene} scene @returns {Children} */
function watching(scene) {
  const { table, state, wide } = scene;
  const words = waitingWords(scene);
  if (state.you === null && !words && !wide && !table.tv) {
    return [div("controls steps", spectatorNote(state))];
  }
  const reactions = !wide && state.you !== null && quickReactions();
  const waiting = words && el("p", { class: "waiting", tabindex: -1, "data-focus": "" }, words);
  return waiting || reactions ? [div("controls steps", waiting, reactions)] : [];
}

/** @param {Scene} scene @returns {Children} */
function contents(scene) {
  const { table, state, current, round, guess, secret } = scene;
  if (table.replay) return replaying(scene, table.replay);
  if (hasEnded(state)) return [resultBand(scene), nextSteps(scene)];
  if (guess) return [guessing(scene, guess)];
  if (current.phase === "over") return pausing(scene);
  const last = round === current ? [] : [roundBand(scene)];
  return [...last, ...(secret ? setting(scene, secret) : watching(scene))];
}

/** @param {Scene} scene */
export function dock(scene) {
  const children = contents(scene);
  return children.length > 0 && div("dock", children);
}
