/** Reading a key or a pasted code, on any keyboard and in the spellings that the server takes. */

import { gettext, ngettext } from "../shared/i18n.js";
import { DIGITS, LETTERS, labelsOf, lettersOf } from "./colours.js";

const LONGEST_TEXT = 200;
const SEPARATORS = /[\s,;.:/|+\-\u2010-\u2015\u2212\u00b7\u3001\u3002\u200b-\u200f\ufeff]+/;
const NAMES = "red orange yellow green blue purple white black cyan magenta".split(" ");
const PEG = new RegExp([...NAMES, "."].join("|"), "gu");
const DIGIT = /\p{Nd}/u;
const OTHER_SCRIPT = /[^\p{Script=Latin}\p{Script=Common}]/u;
// An input method reports these key names in place of a character.
const UNKNOWN = ["process", "unidentified"];

/** Convert any script's digit to 0–9. Unicode keeps each set in order. @param {string} digit */
function valueOfDigit(digit) {
  const point = digit.codePointAt(0) ?? 0;
  let zero = point;
  while (DIGIT.test(String.fromCodePoint(zero - 1))) zero--;
  return String((point - zero) % 10);
}

/** Return the text in lower case, with wide letters and digits as ASCII. @param {string} text */
export const plain = (text) =>
  text.normalize("NFKC").toLowerCase().replace(new RegExp(DIGIT, "gu"), valueOfDigit);

/**
 * Return the pressed key in lower case. A Latin letter is taken as typed. On other layouts, or with
 * an input method, a key counts as the QWERTY letter in its place. The top row gives digits.
 * @param {{key: string, code: string}} event
 */
export function keyOf({ key, code }) {
  const typed = plain(key);
  if (typed === "?" || typed === "؟") return "?";
  if (/^[a-z\d]$/.test(typed)) return typed;
  const [, row, place] = code.match(/^(Digit|Key)(.)$/) ?? [];
  // The Hebrew layout types an apostrophe on the W key, which no Latin layout does.
  const foreign = OTHER_SCRIPT.test(key) || UNKNOWN.includes(typed) || key + place === "'W";
  return row === "Digit" || (row && foreign) ? place.toLowerCase() : typed;
}

/** Return the colour that a lower-case letter, digit or name means, or "". @param {string} word */
export function colourOf(word) {
  const spellings = [[...LETTERS.toLowerCase()], [...DIGITS], NAMES];
  return LETTERS[Math.max(...spellings.map((known) => known.indexOf(word)))] ?? "";
}

/** What the editing keys do to a draft. @type {Record<string, ((draft: Draft) => void) | undefined>} */
export const EDITS = {
  backspace: (draft) => draft.backspace(),
  delete: (draft) => draft.clear(draft.cursor),
  arrowleft: (draft) => draft.move(-1),
  arrowright: (draft) => draft.move(1),
};

/** @param {string} text @param {Rules} rules @returns {{code: string} | {problem: string}} */
export function readCode(text, rules) {
  if (text.length > LONGEST_TEXT) return { problem: gettext("That is too long for a code.") };
  const words = plain(text).split(SEPARATORS);
  const letters = words.flatMap((word) => word.match(PEG) ?? []).map(colourOf);
  if (!letters.every((letter) => lettersOf(rules).includes(letter))) {
    const labels = labelsOf(rules);
    return { problem: gettext("That is not a code: this board has %(labels)s.", { labels }) };
  }
  if (letters.length === rules.pegs) return { code: letters.join("") };
  const problem = ngettext(
    "%(count)s peg given; this board has %(pegs)s.",
    "%(count)s pegs given; this board has %(pegs)s.",
    letters.length,
    { pegs: rules.pegs },
  );
  return { problem };
}
