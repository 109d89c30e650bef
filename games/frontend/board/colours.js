/** The colours of the game, and how they are written and spoken. */

import { gettext, pgettext } from "../shared/i18n.js";

export const LETTERS = "ROYGBPWKCM";
export const DIGITS = "1234567890";
const NAMES = [
  gettext("red"),
  gettext("orange"),
  gettext("yellow"),
  gettext("green"),
  gettext("blue"),
  gettext("purple"),
  gettext("white"),
  gettext("black"),
  gettext("cyan"),
  gettext("magenta"),
];
/** This character stands for an empty hole in a code. */
export const EMPTY = "_";

/** Return whether the game is Bulls and Cows, whose pegs are digits. @param {Rules} rules */
export const usesDigits = (rules) => rules.pegs === 4 && rules.colours === 10 && !rules.repeats;

/** @param {Rules} rules */
export const lettersOf = (rules) => [...LETTERS.slice(0, rules.colours)];

/** @param {string} letter */
export const digitOf = (letter) => DIGITS[LETTERS.indexOf(letter)];

/** Return whether the viewer has chosen the labels 1, 2, 3 in place of R, O, Y. */
export const labelsAreDigits = () =>
  globalThis.document?.documentElement.dataset.labels === "digits";

/** Return the labels that the viewer sees on a board's pegs, as one string. @param {Rules} rules */
export function labelsOf(rules) {
  const all = usesDigits(rules) || labelsAreDigits() ? DIGITS : LETTERS;
  return [...all.slice(0, rules.colours)].join("\u00a0");
}

/** @param {string} letter */
export function nameOf(letter, digits = false) {
  if (letter === EMPTY) return gettext("empty");
  return digits ? digitOf(letter) : NAMES[LETTERS.indexOf(letter)];
}

/** @param {string} code */
export const spokenCode = (code, digits = false) =>
  [...code]
    .map((letter) => nameOf(letter, digits))
    .join(pgettext("between the items of a list", ", "));

/** @param {number} exact @param {number} misplaced */
export const spokenKeys = (exact, misplaced) =>
  gettext("%(exact)s exact, %(misplaced)s misplaced", { exact, misplaced });
