/** The page's one dialog, in each of its uses. */

import { el, icon } from "../../dom.js";
import { boardOf, isPlaying } from "../facts.js";
import { preferences } from "../storage.js";
import { aim, rulesLine, titleOf } from "../words.js";
import { gestures, keysHelp, shortcuts } from "./help.js";
import { toast } from "./notices.js";
import { button, div, iconButton, note } from "./parts.js";
import { muteButton, reactionGrid } from "./reactions.js";
import { series } from "./result.js";
import { standingsList, wholeBoard } from "./rivals.js";
import { sceneOf } from "./scene.js";
import { scoreTable } from "./scores.js";

/** @typedef {import("../table.js").Table} Table */
/** @typedef {[title: string, ...content: import("../../dom.js").Child[]] | null} Sheet */

const REASONS = {
  cheating: "Cheating",
  name: "An offensive name",
  stalling: "Stalling",
  other: "Something else",
};

/** @param {keyof typeof preferences} name @param {string} label */
const setting = (name, label) =>
  button(`toggle:${name}`, label, "quiet switch", {
    role: "switch",
    "aria-checked": preferences[name],
  });

/** @param {import("../../types.js").State} state */
const reportable = ({ seats, you }) =>
  you === null ? [] : seats.filter((seat, number) => number !== you && !seat.bot);

/** @param {import("../../types.js").State} state */
export const resignButton = (state) =>
  state.status === "playing" &&
  isPlaying(state) &&
  button("open:resign", [icon("flag"), state.mode === "solo" ? "Give up" : "Resign"]);

export const watchLinkButton = () => button("copyLink", [icon("link"), "Copy watch link"]);

/** @param {Table} table @returns {Sheet} */
function menu({ state }) {
  const versus = state.mode !== "solo";
  return [
    titleOf(state),
    note(aim(state), el("br"), rulesLine(state.options)),
    versus && scoreTable(state),
    series(state) && note(series(state)),
    div(
      "settings",
      setting("sound", "Sounds"),
      versus && state.you !== null && setting("reactions", "Show reactions"),
      setting("explain", "Explain the keys as I play"),
    ),
    div(
      "menu",
      watchLinkButton(),
      button("open:keys", [icon("help"), "Shortcuts"]),
      el("button", { class: "button", "data-theme-switch": "" }, icon("theme"), "Switch theme"),
      state.seats.length > 2 && button("open:standings", "Standings"),
      reportable(state).length > 0 && button("open:report", "Report a player"),
      resignButton(state),
    ),
  ];
}

/** @param {Table} table @returns {Sheet} */
function resign({ state }) {
  if (!resignButton(state)) return null;
  const solo = state.mode === "solo";
  return [
    solo ? "Give up?" : "Resign?",
    el(
      "p",
      {},
      solo
        ? "The game ends and the code is shown."
        : "You give up the whole game, not just this round.",
    ),
    div(
      "tools even",
      button("close", "Keep playing", "", { autofocus: true }),
      button("resign", solo ? "Give up" : "Resign", "danger"),
    ),
  ];
}

/** @param {Table} table @returns {Sheet} */
function report({ state }) {
  /** @param {string} label @param {string} name @param {string[][]} choices */
  const choose = (label, name, choices) => {
    const options = choices.map(([value, text]) => el("option", { value }, text));
    return el("label", { class: "field" }, label, el("select", { name }, options));
  };
  const players = reportable(state).map(({ player, name }) => [player, name]);
  const words = el("textarea", { name: "note", maxlength: 500, rows: 3 });
  return [
    "Report a player",
    el(
      "form",
      { class: "stack", "data-key": "report" },
      choose("Who", "player", players),
      choose("Why", "reason", Object.entries(REASONS)),
      el("label", { class: "field" }, "What happened (optional)", words),
      el("button", { class: "button primary" }, "Send the report"),
    ),
  ];
}

/** @type {Record<string, ((table: Table) => Sheet) | undefined>} */
const SHEETS = {
  menu,
  resign,
  report,
  feedback: () => ["What the keys mean", ...keysHelp()],
  reactions: () => ["Reactions", reactionGrid(), muteButton()],
  keys: () => [
    "Shortcuts",
    shortcuts(),
    setting("shortcuts", "Letter and digit keys"),
    el("h3", {}, "Mouse and touch"),
    gestures(),
  ],
  standings: (table) => ["Standings", standingsList(sceneOf(table, false))],
  board(table) {
    const scene = sceneOf(table, true);
    const board = boardOf(scene.round, table.chosen);
    if (!board || board === scene.board) return null;
    return ["A rival’s board", ...wholeBoard(scene, board)];
  },
};

/** @param {Table} table */
export function dialogOf(table) {
  const sheet = SHEETS[table.dialog]?.(table);
  if (!sheet) return null;
  const [title, ...content] = sheet;
  const { pegs, rows } = table.state.options;
  return el(
    "div",
    { class: "sheet sized", "data-key": table.dialog, "--pegs": pegs, "--rows": rows },
    div(
      "spread",
      el("h2", { id: "dialog-title", tabindex: -1, "data-focus": "" }, title),
      iconButton("close", "close", "Close", "quiet"),
    ),
    content,
    toast(table, true),
  );
}
