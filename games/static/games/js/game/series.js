/** The newest game of a run of rematches, and the score up to it, for a page of any other. */

import { api, explain } from "../api.js";

export class Series {
  /** @type {import("../types.js").Schemas["Series"] | null} */
  known = null;
  #asked = "";
  #game;

  /** @param {import("./live-game.js").LiveGame} game */
  constructor(game) {
    this.#game = game;
  }

  async follow() {
    const { state, rematch } = this.#game;
    // A game in play, or the last one played, holds the whole score itself.
    const needed = state.rounds.length ? rematch.offer?.rounds.length : state.previous;
    if (!needed) this.known = null;
    const position = `${state.status}:${rematch.offer?.id}`;
    if (!needed || position === this.#asked) return;
    this.#asked = position;
    try {
      const known = await api("GET", `/games/${state.id}/series`);
      if (this.#game.state.status === state.status) this.known = known;
      this.#game.changed();
    } catch (error) {
      // The next game's link still leads on, one game at a time.
      explain(error);
    }
  }
}
