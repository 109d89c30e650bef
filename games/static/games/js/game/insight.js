/** How many codes the breaker has left, which only the code's maker is told. */

import { api, explain } from "../api.js";
import { boardMadeBy, isSolvable } from "./facts.js";

/** @typedef {{round: number, left: number[], possible: number, codes?: string[] | null}} Counts */

export class Insight {
  /** @type {Counts | null} */
  #counts = null;
  #asked = "";
  #game;

  /** @param {import("./live-game.js").LiveGame} game */
  constructor(game) {
    this.#game = game;
  }

  get offered() {
    const { rounds, you, options, facts } = this.#game.state;
    const round = rounds.at(-1);
    const making = round?.phase === "breaking" && Boolean(boardMadeBy(round, you));
    return facts.insight && making && isSolvable(options);
  }

  get counts() {
    return this.#counts?.round === this.#game.state.rounds.length ? this.#counts : null;
  }

  async follow() {
    const { id, rounds, you } = this.#game.state;
    const position = `${rounds.length}:${boardMadeBy(rounds.at(-1), you)?.rows.length}`;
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
    this.#game.changed();
  }
}
