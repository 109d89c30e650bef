/** What a key press or a typed character means, on any keyboard. */

const DIGIT = /\p{Nd}/u;
const OTHER_SCRIPT = /[^\p{Script=Latin}\p{Script=Common}]/u;
// What an input method reports in place of a character.
const UNKNOWN = ["process", "unidentified"];

/** Unicode keeps each script's digits in a run from zero to nine. @param {string} digit */
function valueOfDigit(digit) {
  const point = digit.codePointAt(0) ?? 0;
  let zero = point;
  while (DIGIT.test(String.fromCodePoint(zero - 1))) zero--;
  return String((point - zero) % 10);
}

/** In lower case, with full-width letters and every script's digits as ASCII. @param {string} text */
export const plain = (text) =>
  text.normalize("NFKC").toLowerCase().replace(new RegExp(DIGIT, "gu"), valueOfDigit);

/**
 * The key in lower case. A Latin letter is itself wherever it lies. On another layout a key is the
 * letter that QWERTY has in its place, and the row of digits is digits whatever it types.
 * @param {{key: string, code: string}} event
 */
export function keyOf({ key, code }) {
  const typed = plain(key);
  if (typed === "?" || typed === "؟") return "?";
  if (/^[a-z\d]$/.test(typed)) return typed;
  const [, row, place] = code.match(/^(Digit|Key)(.)$/) ?? [];
  // Hebrew has an apostrophe for W, which no Latin layout has.
  const foreign = OTHER_SCRIPT.test(key) || UNKNOWN.includes(typed) || key + place === "'W";
  return row === "Digit" || (row && foreign) ? place.toLowerCase() : typed;
}
