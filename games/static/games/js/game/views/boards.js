/** A whole board: its played rows, those on their way, the one being composed, and the rest. */

import { EMPTY, usesDigits } from "../../board/colours.js";
import { holes } from "../../board/composer.js";
import { pegs, span } from "../../board/pegs.js";
import { futureRow, playedRow, row } from "../../board/rows.js";
import { el } from "../../dom.js";
import { plural } from "../../plural.js";
import { preferences } from "../storage.js";
import { who } from "../words.js";
import { coach } from "./help.js";
import { coverButton, div, iconButton, secretOf, timer } from "./parts.js";

/** @typedef {import("./scene.js").Scene} Scene */
/** @typedef {import("../../types.js").BoardView} Board */
/** @typedef {import("../../board/draft.js").Draft} Draft */

/** On a phone, this many pegs need the whole width of the row being composed. @param {Scene} scene */
export const isLong = ({ wide, state }) => !wide && state.options.pegs >= 6;

export const deleteButton = (look = "quiet") =>
  iconButton("backspace", "delete", "Delete the last peg", look);

/** @param {Draft} draft */
export const notesButton = (draft, look = "") =>
  iconButton("mark", "edit", "Notes: cross off colours and lock pegs", look, {
    "aria-pressed": draft.marking,
  });

/** @param {Scene} scene @param {Board} board */
function playedRows({ state, table, guess, making }, board) {
  return board.rows.map((played, index) => {
    const line = playedRow(state.options, index + 1, played);
    const [, code, well] = /** @type {HTMLElement[]} */ ([...line.children]);
    if (played.exact !== null) {
      Object.assign(well.dataset, { act: "explainKeys", value: [played.exact, played.misplaced] });
    }
    if (guess && board.seat === state.you) {
      const wiring = { "data-act": "copyRow", "data-value": index + 1 };
      well.before(el("button", { class: "old-row", tabindex: -1, title: "Copy", ...wiring }, code));
    }
    if (making && table.insight.offered) {
      const left = table.insight.counts?.left[index];
      const unit = span("visually-hidden", " codes left");
      line.append(span("left", ...(left ? [left.toLocaleString("en"), unit] : [])));
    }
    return line;
  });
}

/** @param {Scene} scene @param {Draft} draft */
function ownRows(scene, draft) {
  const { moves, inTouch } = scene.table;
  const lines = moves.guesses.map(({ row: number = 0, code }) =>
    row(
      number,
      inTouch ? "pending" : "pending unsent",
      pegs(code, usesDigits(draft.rules)),
      span("row-end", inTouch ? "Sending…" : "Unsent"),
    ),
  );
  if (moves.spent) return lines;
  const tools = span(
    "row-end",
    ...(scene.wide ? [notesButton(draft, "quiet")] : []),
    deleteButton(),
  );
  const line = row(moves.row, "current composing", holes(draft), ...(isLong(scene) ? [] : [tools]));
  Object.assign(line.dataset, { key: "draft", focus: "", turn: moves.row > 1 && moves.row % 2 });
  line.tabIndex = -1;
  line.ariaLabel = `Your guess for row ${moves.row}`;
  return [...lines, line];
}

/** Someone else's row in the making. Only a duel's maker sees its pegs. @param {Scene} scene @param {Board} board */
function thinkingRow({ state, table, making }, board) {
  const draft = (making && table.rivalDraft) || EMPTY.repeat(state.options.pegs);
  const code = pegs(draft, usesDigits(state.options));
  for (const [hole, peg] of [...code.querySelectorAll("span")].entries()) {
    peg.dataset.key = `${hole}${draft[hole]}`;
  }
  const words = span("row-end", making ? "Choosing…" : "thinking");
  return row(board.rows.length + 1, making ? "current watched" : "thinking", code, words);
}

/** @param {Scene} scene @param {Board} board */
export function rowsOf(scene, board) {
  const { state, guess, round, wide } = scene;
  const own = board.seat === state.you && guess;
  const lines = playedRows(scene, board);
  if (own) lines.push(...ownRows(scene, own));
  else if (board.status === "open" && round.phase === "breaking") {
    lines.push(thinkingRow(scene, board));
  }
  // On a phone the row being composed is pinned just above the tray.
  while (lines.length < state.options.rows && (wide || !own)) {
    lines.push(futureRow(state.options, lines.length + 1));
  }
  for (const [index, line] of lines.entries()) {
    line.dataset.key ??= `${line.classList[1]}${index}`;
    line.role = "group";
  }
  const label = own ? "Your board" : `${state.seats[board.seat].name}’s board`;
  return el(
    "div",
    { class: "rows", role: "group", tabindex: 0, "aria-label": label, "data-seat": board.seat },
    own && !wide && coach(scene),
    lines,
  );
}

/** The secret above a board, in line with the guesses. @param {Scene} scene */
function shield({ state, round, making }) {
  const secret = making && preferences.covered ? null : round.secret;
  const [title, detail] = making ? ["Your code", "Hidden from them"] : ["The code", "Still secret"];
  return div(
    "shield board-shield",
    span("row-number", making ? coverButton() : ""),
    secretOf(state.options, secret),
    span("row-end", el("b", {}, title), ((making || !secret) && span("note", detail)) || ""),
  );
}

/** What covers the board before there is anything on it. @param {Scene} scene */
function curtain({ table, state, round, secret }) {
  if (round.phase === "countdown") {
    return div(
      "curtain",
      el("b", { class: "count" }, timer(table, round.deadline ?? 0, "seconds")),
      el("h2", {}, "Get ready"),
    );
  }
  if (round.phase !== "setting") return null;
  const repeats = state.options.repeats ? "Repeats are allowed." : "No repeats on this board.";
  const title = secret ? "You make the code" : `${who(state, round.maker ?? 0)} makes the code`;
  const task =
    state.you === null
      ? ""
      : `${secret ? "They" : "You"} get ${plural(state.options.rows, "row")} to break it. `;
  return div("curtain", el("h2", {}, title), el("p", { class: "muted" }, task, repeats));
}

/** The board at the centre of the page. @param {Scene} scene @returns {import("../../dom.js").Child[]} */
export function stage(scene) {
  const { table, state, round, board, guess, making, wide } = scene;
  const shielded = round.phase === "breaking" && !guess && (state.mode !== "race" || !wide);
  return [
    shielded && board.seat !== state.you && shield(scene),
    making && table.insight.offered && el("p", { class: "left-title eyebrow" }, "Codes left"),
    div("rows-frame", rowsOf(scene, board), wide && guess && coach(scene), curtain(scene)),
  ];
}
