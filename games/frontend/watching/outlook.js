/** Fetches and keeps the server's forecast (outlook) for each round that is being looked at. */

import { api, Refusal } from "../net/api.js";

/**
 * The game being watched. Its owner keeps `state` and `presence` current, and redraws on `changed`.
 * @typedef {{state: State, changed: () => void, presence?: {watchers: number}}} Watched
 */

/** A page waits a random time of up to this per spectator, to spread out a crowd's requests. */
const MS_A_WATCHER = 10;
const RETRY_MS = 3000;
const MOST_TRIES = 4;

/** Return a cache key for the outlook, or null. @param {State} state @param {number} number */
function positionOf({ facts, rounds, shared }, number) {
  const { boards, secret } = rounds[number - 1];
  if (!facts.outlook || (shared && !secret)) return null;
  const seen = boards.map(({ rows }) => (rows[0]?.code ? rows.length : 0));
  return `${seen} ${boards.map(({ status }) => status)}`;
}

export class Outlooks {
  /** @type {Map<number, {position: string, outlook: Outlook | null, tries: number}>} */
  #rounds = new Map();
  /** @type {Promise<void> | null} */
  #asking = null;
  #game;
  #redraw = () => this.#game.changed();

  /** @param {Watched} game */
  constructor(game) {
    this.#game = game;
  }

  /** Return the latest outlook received, which may be a row behind. @param {number} number */
  of(number) {
    return this.#rounds.get(number)?.outlook ?? null;
  }

  /** Fetch a round's outlook unless the tab is hidden, and then redraw. @param {number} number */
  async follow(number) {
    const position = positionOf(this.#game.state, number);
    if (position === null || position === this.#rounds.get(number)?.position) return;
    if (document.hidden) {
      document.addEventListener("visibilitychange", this.#redraw, { once: true });
      return;
    }
    this.#asking ??= this.#ask(number).finally(() => {
      this.#asking = null;
      this.#redraw();
    });
    await this.#asking;
  }

  /** @param {number} number */
  async #ask(number) {
    const known = this.#rounds.get(number) ?? { position: "", outlook: null, tries: 0 };
    const crowd = this.#game.state.status === "playing" ? (this.#game.presence?.watchers ?? 0) : 0;
    const pause = known.tries * RETRY_MS + Math.random() * crowd * MS_A_WATCHER;
    if (pause) await new Promise((resolve) => setTimeout(resolve, pause));
    const { state } = this.#game;
    const position = positionOf(state, number) ?? "";
    try {
      const outlook = await api("GET", `/games/${state.id}/outlook?round=${number}&course=true`);
      this.#rounds.set(number, { position, outlook, tries: 0 });
    } catch (error) {
      // The game can be watched without it, and the next row asks again.
      const tries = (known.tries + 1) % MOST_TRIES;
      this.#rounds.set(number, { ...known, tries, position: tries ? "" : position });
      if (!(error instanceof Refusal)) throw error;
    }
  }
}
