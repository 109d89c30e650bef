/** The rows of a board: played, being thought about, or still to come. */

import { el } from "../shared/dom.js";
import { usesDigits } from "./colours.js";
import { blanks, keys, pegs, span } from "./pegs.js";

/** @typedef {{code: string | null, exact: number | null, misplaced: number | null}} Row */
/** @typedef {{status: string, rows: Row[]}} Board */

/** @param {number} number @param {string} kind @param {Node[]} cells */
export const row = (number, kind, ...cells) =>
  el("div", { class: `row ${kind}` }, span("row-number", String(number)), cells);

/** @param {Rules} rules @param {number} number @param {Row} played */
export function playedRow(rules, number, { code, exact, misplaced }) {
  const guess = code ? pegs(code, usesDigits(rules)) : blanks("face-down", rules.pegs);
  return row(number, "played", guess, keys(exact, misplaced));
}

/** @param {Rules} rules @param {number} number */
export function futureRow(rules, number) {
  const element = row(number, "future", blanks("pinhole", rules.pegs), keys(null, null));
  element.setAttribute("aria-hidden", "true");
  return element;
}
