/** The players' ratings in a rated game, and what the result did to them. */

import { api, explain } from "../api.js";

/** @typedef {{seat: number, rating: number, provisional: boolean, change: number | null}} Rating */

export class Ratings {
  /** @type {Rating[]} */
  #ratings = [];
  #asked = "";
  #game;

  /** @param {import("./live-game.js").LiveGame} game */
  constructor(game) {
    this.#game = game;
  }

  /** "1662? (+162)", where the question mark means provisional. @param {number} seat */
  of(seat) {
    const found = this.#ratings.find((rating) => rating.seat === seat);
    if (!found || this.#game.state.seats[seat].deleted) return "";
    const { rating, provisional, change } = found;
    const moved = change === null ? "" : ` (${change < 0 ? "−" : "+"}${Math.abs(change)})`;
    return `${rating}${provisional ? "?" : ""}${moved}`;
  }

  async follow() {
    const { id, options, status, voided, seats } = this.#game.state;
    const position = [status, voided, ...seats.map((seat) => [seat.player, seat.deleted])].join();
    if (!options.rated || position === this.#asked) return;
    this.#asked = position;
    try {
      const { ratings } = await api("GET", `/games/${id}/ratings`);
      if (position === this.#asked) this.#ratings = ratings;
      this.#game.changed();
    } catch (error) {
      explain(error);
    }
  }
}
