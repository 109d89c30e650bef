/** The row being composed, with its locks and the player's crossed-off colours. */

import { gettext, ngettext } from "../shared/i18n.js";
import { EMPTY, lettersOf, nameOf, usesDigits } from "./colours.js";

/** @typedef {{holes: string[], locked: boolean[], crossed: string[]}} Saved */

export class Draft {
  /** @param {Rules} rules @param {Saved | null} saved */
  constructor(rules, saved = null) {
    this.rules = rules;
    /** @type {string[]} */
    this.holes = saved?.holes ?? Array(rules.pegs).fill(EMPTY);
    /** @type {boolean[]} */
    this.locked = saved?.locked ?? Array(rules.pegs).fill(false);
    this.crossed = saved?.crossed ?? [];
    /** The hole that takes the next peg, or -1 when the row is full and none is chosen. */
    this.cursor = this.holes.indexOf(EMPTY);
    /** While marking, taps lock pegs and cross colours off. */
    this.marking = false;
    /** Whether placing a peg in a full row clears the row first, for trying many codes. */
    this.restarts = false;
    /** The index of the hole that was filled last, or -1. */
    this.latest = -1;
  }

  get code() {
    return this.holes.join("");
  }

  get isEmpty() {
    return this.holes.every((letter) => letter === EMPTY);
  }

  /** @returns {Saved} */
  toJSON() {
    return { holes: this.holes, locked: this.locked, crossed: this.crossed };
  }

  /** Return the reason why the row cannot be sent, or "" if it can. */
  get problem() {
    const missing = this.holes.filter((letter) => letter === EMPTY).length;
    if (missing) {
      return ngettext(
        "Fill %(count)s more hole first.",
        "Fill %(count)s more holes first.",
        missing,
      );
    }
    const twice = this.holes.find((_, hole) => this.clashes(hole));
    if (!twice) return "";
    const peg = nameOf(twice, usesDigits(this.rules));
    return gettext("No repeats on this board: %(peg)s is used twice.", { peg });
  }

  /** Return whether a hole's peg breaks the rule against repeats. @param {number} hole */
  clashes(hole) {
    const letter = this.holes[hole];
    const repeated = this.holes.indexOf(letter) !== this.holes.lastIndexOf(letter);
    return !this.rules.repeats && letter !== EMPTY && repeated;
  }

  /** @param {string} letter @param {number} [chosen] the hole, if it is not the cursor's */
  place(letter, chosen) {
    if (this.restarts && chosen === undefined && this.cursor < 0) this.sweep();
    const hole = chosen ?? this.cursor;
    if (hole < 0) return;
    this.holes[hole] = letter;
    this.locked[hole] = false;
    this.latest = hole;
    const next = this.holes.indexOf(EMPTY, hole);
    this.cursor = next < 0 ? this.holes.indexOf(EMPTY) : next;
  }

  fill(letter = this.holes[this.latest] ?? EMPTY) {
    if (letter === EMPTY) return;
    this.holes = this.holes.map((held) => (held === EMPTY ? letter : held));
    this.cursor = -1;
  }

  /** Empty a hole and move the cursor to it. @param {number} hole */
  clear(hole) {
    if (hole < 0) return;
    this.holes[hole] = EMPTY;
    this.locked[hole] = false;
    this.cursor = hole;
  }

  /** Take back the nearest unlocked peg at or before the cursor, or else the last. */
  backspace() {
    const loose = this.holes.flatMap((letter, hole) =>
      letter === EMPTY || this.locked[hole] ? [] : [hole],
    );
    this.clear(loose.findLast((hole) => hole <= this.cursor) ?? loose.at(-1) ?? -1);
  }

  /** @param {-1 | 1} step */
  move(step) {
    const { pegs } = this.rules;
    const from = this.cursor < 0 && step < 0 ? pegs : this.cursor;
    this.cursor = (from + step + pegs) % pegs;
  }

  /** @param {number} from @param {number} to */
  swap(from, to) {
    [this.holes[from], this.holes[to]] = [this.holes[to], this.holes[from]];
    this.locked[from] = this.locked[to] = false;
    this.cursor = this.holes.indexOf(EMPTY);
  }

  /** Lock or unlock a peg: by default the chosen one, or else the one placed last. */
  toggleLock(
    hole = this.holes[this.cursor] === EMPTY || this.cursor < 0 ? this.latest : this.cursor,
  ) {
    if (hole >= 0 && this.holes[hole] !== EMPTY) this.locked[hole] = !this.locked[hole];
  }

  /** @param {string} letter */
  toggleCross(letter) {
    const others = this.crossed.filter((crossed) => crossed !== letter);
    this.crossed = others.length < this.crossed.length ? others : [...others, letter];
  }

  /**
   * Replace the whole row. A hole stays locked only if its colour is unchanged.
   * @param {string} code @returns {number} how many locks it undid
   */
  set(code) {
    const locks = this.locked.filter(Boolean).length;
    this.locked = this.locked.map((locked, hole) => locked && this.holes[hole] === code[hole]);
    this.holes = [...code];
    this.cursor = this.holes.indexOf(EMPTY);
    return locks - this.locked.filter(Boolean).length;
  }

  /** Empty every hole that is not locked. */
  sweep() {
    this.set(this.holes.map((letter, hole) => (this.locked[hole] ? letter : EMPTY)).join(""));
  }

  randomise() {
    const pool = lettersOf(this.rules);
    const draws = [...crypto.getRandomValues(new Uint32Array(this.rules.pegs))];
    const take = (/** @type {number} */ index) =>
      this.rules.repeats ? pool[index] : pool.splice(index, 1)[0];
    this.set(draws.map((draw) => take(draw % pool.length)).join(""));
  }
}
