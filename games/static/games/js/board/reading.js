/** Reading a typed key or a pasted code, in the spellings that the server's parser takes. */

import { gettext, ngettext } from "../i18n.js";
import { DIGITS, LETTERS, labelsOf, lettersOf } from "./colours.js";
import { plain } from "./typing.js";

/** @typedef {import("./colours.js").Rules} Rules */

const LONGEST_TEXT = 200;
const SEPARATORS = /[\s,;.:/|+\-\u2010-\u2015\u2212\u00b7\u3001\u3002\u200b-\u200f\ufeff]+/;
const NAMES = "red orange yellow green blue purple white black cyan magenta".split(" ");
const PEG = new RegExp([...NAMES, "."].join("|"), "gu");

/** The colour that a plain letter, digit or name stands for, on any board. @param {string} word */
export function colourOf(word) {
  const spellings = [[...LETTERS.toLowerCase()], [...DIGITS], NAMES];
  return LETTERS[Math.max(...spellings.map((known) => known.indexOf(word)))] ?? "";
}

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
