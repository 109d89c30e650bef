/** One board of the round that is over, stepped through row by row. */

import { api, explain } from "../../net/api.js";
import { isSolvable } from "../../play/facts.js";

/** @typedef {Schemas["RowReview"]} RowReview */

const RETRY_MS = 1000;

export class Lesson {
  /** How many rows are on show. */
  step = 0;
  /** @type {Board | null} */
  board = null;
  /** The review's rows. It is empty while loading, or on too large a board. @type {RowReview[]} */
  reviewed = [];
  #screen;

  /**
   * @param {import("./big-screen.js").BigScreen} screen
   * @param {Tile} tile
   */
  constructor(screen, tile) {
    this.#screen = screen;
    this.tile = tile;
  }

  async load() {
    const { party, draw } = this.#screen;
    const path = `/games/${this.tile.game}`;
    try {
      this.board ??= (await api("GET", path)).rounds[0].boards[0];
      draw();
      if (!this.tile.rows || !isSolvable(party.state.options)) return;
      const { rounds } = await api("GET", `${path}/review`);
      if (rounds) this.reviewed = rounds[0].boards[0].rows;
      else setTimeout(() => this.#screen.lesson === this && this.load(), RETRY_MS);
      draw();
    } catch (error) {
      party.say(explain(error));
    }
  }
}
