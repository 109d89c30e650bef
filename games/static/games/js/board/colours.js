/** The colours of the game, and how they are written and spoken. */

/** @typedef {{pegs: number, colours: number, rows: number, repeats: boolean}} Rules */

export const LETTERS = "ROYGBPWKCM";
export const DIGITS = "1234567890";
export const NAMES = "red orange yellow green blue purple white black cyan magenta".split(" ");
/** Stands for an empty hole in a code. */
export const EMPTY = "_";

/** Bulls and Cows is drawn as digits. @param {Rules} rules */
export const usesDigits = (rules) => rules.pegs === 4 && rules.colours === 10 && !rules.repeats;

/** @param {Rules} rules */
export const lettersOf = (rules) => [...LETTERS.slice(0, rules.colours)];

/** @param {string} letter */
export const digitOf = (letter) => DIGITS[LETTERS.indexOf(letter)];

/** @param {string} letter */
export function nameOf(letter, digits = false) {
  if (letter === EMPTY) return "empty";
  return digits ? digitOf(letter) : NAMES[LETTERS.indexOf(letter)];
}

/** @param {string} code */
export const spokenCode = (code, digits = false) =>
  [...code].map((letter) => nameOf(letter, digits)).join(", ");

/** @param {number} exact @param {number} misplaced */
export const spokenKeys = (exact, misplaced) => `${exact} exact, ${misplaced} misplaced`;
