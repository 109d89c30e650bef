/** Reading a typed key or a pasted code, in the spellings that the server's parser takes. */

import { DIGITS, LETTERS, lettersOf, NAMES, usesDigits } from "./colours.js";

/** @typedef {import("./colours.js").Rules} Rules */

const LONGEST_TEXT = 200;
const SEPARATORS = /[\s,;.:/|+\-\u2010-\u2015\u2212\u00b7\u3001\u3002\u200b-\u200f\ufeff]+/;
const PEG = new RegExp([...NAMES, "."].join("|"), "gu");

/** The colour that a letter, digit or name stands for, on any board. @param {string} spelling */
export function colourOf(spelling) {
  const word = spelling.normalize("NFKC").toLowerCase();
  const spellings = [[...LETTERS.toLowerCase()], [...DIGITS], NAMES];
  return LETTERS[Math.max(...spellings.map((known) => known.indexOf(word)))] ?? "";
}

/** @param {Rules} rules */
export const coloursInPlay = (rules) =>
  usesDigits(rules) ? "this board takes digits" : `this board has ${lettersOf(rules).join(" ")}`;

/** @param {string} text @param {Rules} rules @returns {{code: string} | {problem: string}} */
export function readCode(text, rules) {
  if (text.length > LONGEST_TEXT) return { problem: "That is too long for a code." };
  const words = text.normalize("NFKC").toLowerCase().split(SEPARATORS);
  const letters = words.flatMap((word) => word.match(PEG) ?? []).map(colourOf);
  if (!letters.every((letter) => lettersOf(rules).includes(letter))) {
    return { problem: `That is not a code: ${coloursInPlay(rules)}.` };
  }
  if (letters.length === rules.pegs) return { code: letters.join("") };
  const given = `${letters.length || "No"} ${letters.length === 1 ? "peg" : "pegs"}`;
  return { problem: `${given} given; this board has ${rules.pegs}.` };
}
