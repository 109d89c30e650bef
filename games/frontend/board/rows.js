/** The rows of a board: played, being thought about, or still to come. */

import { usesDigits } from "./colours.js";
import { blanks, keys, pegs, span } from "./pegs.js";

/** @typedef {import("./colours.js").Rules} Rules */
/** @typedef {{code: string | null, exact: number | null, misplaced: number | null}} Row */
/** @typedef {{status: string, rows: Row[]}} Board */

/** @param {number} number @param {string} kind @param {Node[]} cells */
export function row(number, kind, ...cells) {
  const element = document.createElement("div");
  element.className = `row ${kind}`;
  element.append(span("row-number", String(number)), ...cells);
  return element;
}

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
