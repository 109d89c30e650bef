/** Tries codes against a board's guesses. The server checks every answer again. */

import { EMPTY, LETTERS } from "../board/colours.js";

/** @typedef {{exact: number, misplaced: number}} Keys */
/** @typedef {{code: string | null, exact: number | null, misplaced: number | null}} Row */
/** @typedef {{total: number, byKeys: Map<number, number>}} Tally */

const CODES_A_STEP = 2048;
const unmatched = new Uint8Array(LETTERS.length);

/** Return a code's colours as numbers, with -1 for an empty hole. @param {string} code */
const numbersOf = (code) => [...code].map((letter) => LETTERS.indexOf(letter));

/** Keys are packed into one number, so that counting a million codes makes no objects. */
const pack = (/** @type {Omit<Row, "code">} */ { exact, misplaced }) =>
  16 * (exact ?? 0) + (misplaced ?? 0);

/** @param {number[]} code @param {number[]} guess @returns {number} the packed keys */
function score(code, guess) {
  let keys = 0;
  for (let colour = 0; colour < unmatched.length; colour++) unmatched[colour] = 0;
  for (let hole = 0; hole < code.length; hole++) {
    if (code[hole] === guess[hole]) keys += 16;
    else unmatched[guess[hole]]++;
  }
  for (let hole = 0; hole < code.length; hole++) {
    if (code[hole] !== guess[hole] && unmatched[code[hole]] > 0) {
      unmatched[code[hole]]--;
      keys++;
    }
  }
  return keys;
}

/** Return the keys that a code gives a guess. @param {string} code @param {string} guess */
export function keysFor(code, guess) {
  const keys = score(numbersOf(code), numbersOf(guess));
  return { exact: keys >> 4, misplaced: keys & 15 };
}

/**
 * Return whether a code would give a row the keys that it has. An unfinished code gives false once
 * it has too many keys or too few holes left to earn them, and otherwise null.
 * @param {string} code @param {Row} row
 */
export function fits(code, row) {
  const { exact, misplaced } = keysFor(code, row.code ?? "");
  const empty = code.split(EMPTY).length - 1;
  const exactOwed = (row.exact ?? 0) - exact;
  const keysOwed = exactOwed + (row.misplaced ?? 0) - misplaced;
  if ([exactOwed, keysOwed].some((owed) => owed < 0 || owed > empty)) return false;
  return empty ? null : true;
}

/** Return the first row to rule a code out, or 0. @param {string} code @param {Row[]} rows */
export const firstBroken = (code, rows) => rows.findIndex((row) => fits(code, row) === false) + 1;

/**
 * Count the codes that fit the rows, by the keys that they would give a guess. It yields often, so
 * that its caller can stop for the player's typing.
 * @param {Rules} rules @param {Row[]} rows @param {string | null} guess
 * @returns {Generator<void, Tally>}
 */
export function* tally({ pegs, colours, repeats }, rows, guess) {
  const played = rows.map((row) => ({ guess: numbersOf(row.code ?? ""), keys: pack(row) }));
  const waiting = guess && numbersOf(guess);
  const code = Array(pegs).fill(0);
  const found = { total: 0, byKeys: new Map() };

  /** Step to the next code, from the given hole. @param {number} last */
  const advance = (last) => {
    let hole = last;
    while (hole >= 0 && ++code[hole] === colours) hole--;
    code.fill(0, hole + 1);
    return hole >= 0;
  };
  for (let step = 1, more = true; more; step++) {
    // All the codes that begin with a forbidden repeat are skipped together.
    const repeat = repeats ? -1 : code.findIndex((colour, hole) => code.indexOf(colour) < hole);
    if (repeat < 0 && played.every((row) => score(code, row.guess) === row.keys)) {
      found.total++;
      const keys = waiting ? score(code, waiting) : 0;
      found.byKeys.set(keys, (found.byKeys.get(keys) ?? 0) + 1);
    }
    more = advance(repeat < 0 ? pegs - 1 : repeat);
    if (step % CODES_A_STEP === 0) yield;
  }
  return found;
}

/** Return how many codes would be left by giving these keys. @param {Tally} counts @param {Keys} keys */
export const leftAfter = (counts, keys) => counts.byKeys.get(pack(keys)) ?? 0;
