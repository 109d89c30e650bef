/** Tells the server what a visible page has shown, so that it sends no notification about it. */

import { api, explain } from "../net/api.js";
import { hasEnded, isFull, taskOf } from "./facts.js";

/**
 * Return a key for whatever in this state could cause a notification, or "" if nothing.
 * @param {State} state @param {string | null} player
 */
function newsIn(state, player) {
  if (state.facts.solo) return "";
  if (state.you === null) return state.kept_for.includes(player ?? "") ? "offer" : "";
  if (hasEnded(state)) return `result ${state.version}`;
  const asksReady = state.status === "waiting" && isFull(state) && !state.seats[state.you].ready;
  if (asksReady) return "ready";
  const task = state.rounds.length > 0 && taskOf(state);
  return task ? `${task} ${state.rounds.length}` : "";
}

export class Seen {
  /** The news in the latest state, and the news that the server was last told of. */
  #news = "";
  #told = "";
  #id = "";
  #version = 0;
  #closed = new AbortController();

  constructor() {
    const { signal } = this.#closed;
    document.addEventListener("visibilitychange", () => this.#tell(), { signal });
  }

  /** @param {State} state one that the page shows @param {string | null} player */
  follow(state, player) {
    const news = newsIn(state, player);
    [this.#id, this.#version, this.#news] = [state.id, state.version, news && state.id + news];
    this.#tell();
  }

  close() {
    this.#closed.abort();
  }

  async #tell() {
    if (document.hidden || this.#news === this.#told) return;
    this.#told = this.#news;
    if (!this.#news) return;
    try {
      await api("POST", `/games/${this.#id}/seen`, { version: this.#version });
    } catch (error) {
      // At worst the player gets a push about what they have seen. The next state tries again.
      explain(error);
      this.#told = "";
    }
  }
}
