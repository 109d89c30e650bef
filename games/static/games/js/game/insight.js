/** How many codes the breaker has left, which only a duel's maker is told. */

import { api, explain } from "../api.js";
import { isSolvable } from "./facts.js";

/** @typedef {{round: number, left: number[], possible: number, codes?: string[] | null}} Counts */

export class Insight {
  /** @type {Counts | null} */
  #counts = null;
  #asked = "";
  #table;

  /** @param {import("./table.js").Table} table */
  constructor(table) {
    this.#table = table;
  }

  get offered() {
    const { rounds, you, options } = this.#table.state;
    const round = rounds.at(-1);
    return (
      you !== null && round?.maker === you && round.phase === "breaking" && isSolvable(options)
    );
  }

  get counts() {
    return this.#counts?.round === this.#table.state.rounds.length ? this.#counts : null;
  }

  async follow() {
    const { id, rounds } = this.#table.state;
    const position = `${rounds.length}:${rounds.at(-1)?.boards[0].rows.length}`;
    if (!this.offered || position === this.#asked) return;
    this.#asked = position;
    /** @type {Counts | null} */
    let counts = null;
    try {
      counts = await api("GET", `/games/${id}/insight`);
    } catch (error) {
      // The game goes on without the count, and the next state asks again.
      explain(error);
    }
    if (position !== this.#asked) return;
    if (!counts) this.#asked = "";
    this.#counts = counts;
    this.#table.changed();
  }
}
