/** Counts the codes that fit, a few milliseconds at a time, so that typing never waits for it. */

import { isSolvable } from "../play/facts.js";
import { tally } from "./fitting.js";

const SLICE_MS = 4;

export class Counter {
  /** @type {import("./fitting.js").Tally | null} */
  #counts = null;
  #position = "";
  #timer = 0;
  #changed;

  /** @param {() => void} changed called when a count that took a while is ready */
  constructor(changed) {
    this.#changed = changed;
  }

  /**
   * Return the count for this position, or null if it is under way or the board is too large.
   * @param {Rules} rules @param {import("./fitting.js").Row[]} rows @param {string | null} guess
   */
  of(rules, rows, guess) {
    const position = JSON.stringify([rows, guess]);
    if (position !== this.#position && isSolvable(rules)) {
      clearTimeout(this.#timer);
      this.#position = position;
      this.#counts = null;
      this.#work(tally(rules, rows, guess));
    }
    return this.#counts;
  }

  /** @param {ReturnType<typeof tally>} steps */
  #work(steps) {
    const until = performance.now() + SLICE_MS;
    let step = steps.next();
    while (!step.done && performance.now() < until) step = steps.next();
    if (step.done) this.#counts = step.value;
    else {
      this.#timer = setTimeout(() => {
        this.#work(steps);
        if (this.#counts) this.#changed();
      });
    }
  }
}
