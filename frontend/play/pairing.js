/** What a page does by itself while a quick match or a rematch waits to begin. */

import { goTo } from "../shared/taps.js";
import { isFull } from "./facts.js";

/** @typedef {import("./live-game.js").LiveGame} LiveGame */

const SEARCH_MS = 5000;
const SEARCHES_BEFORE_BOT = 2;

export class Pairing {
  #game;
  #searches = 0;
  #confirming = false;
  #leaving = false;
  /** The latest search. It gives the game in which the player then sits. */
  #search = Promise.resolve("");

  /** @param {LiveGame} game */
  constructor(game) {
    this.#game = game;
  }

  /** Whether a quick match has gone unanswered for long enough to offer a bot. */
  get offersBot() {
    return this.#searches >= SEARCHES_BEFORE_BOT;
  }

  /**
   * Saying ready as soon as the seats are full proves that the player is still here. Whoever asked
   * for a rematch a while ago may have walked away from the page, and has to press Ready.
   */
  async confirm() {
    const { state, connection } = this.#game;
    const eager = state.quick || connection.now() < (state.auto_ready_until ?? 0);
    const due = state.status === "waiting" && eager && isFull(state);
    if (!due || state.you === null || state.seats[state.you].ready) return;
    if (this.#confirming || this.#leaving) return;
    this.#confirming = true;
    await this.#game.command({ type: "ready", round: 1 });
    this.#confirming = false;
  }

  /** Keep a quick match's offer alive, and move to a better one. */
  keepSearching() {
    setTimeout(async () => {
      const { state } = this.#game;
      if (state.status !== "waiting" || state.you === null) return;
      if (!this.#leaving && !isFull(state)) {
        this.#searches++;
        this.#game.changed();
        this.#search = this.#seek(state.id);
        const found = await this.#search;
        if (found && found !== state.id && !this.#leaving)
          return goTo(`/g/${found}`, { replace: true });
      }
      this.keepSearching();
    }, SEARCH_MS);
  }

  async searchAgain() {
    const found = await this.#seek();
    if (found) await goTo(`/g/${found}`, { replace: true });
  }

  /** Give the seat up, wherever a search on its way takes it. @returns {Promise<boolean>} whether it is given up */
  async leave() {
    this.#leaving = true;
    const { id } = this.#game.state;
    const seatedIn = (await this.#search) || id;
    if (await this.#game.ask("POST", `/games/${seatedIn}/commands`, { type: "leave" })) return true;
    this.#leaving = false;
    if (seatedIn !== id) await goTo(`/g/${seatedIn}`, { replace: true });
    return false;
  }

  /** @param {string} [offer] @returns {Promise<string>} a game's id, or "" if the search failed */
  async #seek(offer) {
    const { state, preset } = this.#game;
    const wish = { preset, mode: state.mode, rated: state.options.rated, offer };
    return (await this.#game.ask("POST", "/quick-match", wish))?.id ?? "";
  }
}
