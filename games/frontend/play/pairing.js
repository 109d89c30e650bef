/** What a page does by itself while a quick match or a rematch waits to begin. */

import { goTo } from "../shared/taps.js";
import { isFull } from "./facts.js";

const SEARCH_MS = 5000;
const SEARCHES_BEFORE_BOT = 2;

export class Pairing {
  #state;
  #preset;
  #requests;
  #changed;
  #searches = 0;
  #confirming = false;
  #leaving = false;
  /** The latest search. It resolves to the id of the game in which the player is then seated. */
  #search = Promise.resolve("");

  /**
   * @param {State} state @param {string | null} preset the board, as a quick match names it
   * @param {import("./live-game.js").Requests} requests @param {() => void} changed
   */
  constructor(state, preset, requests, changed) {
    this.#state = state;
    this.#preset = preset;
    this.#requests = requests;
    this.#changed = changed;
  }

  /** @param {State} state */
  follow(state) {
    this.#state = state;
  }

  /** Return whether a quick match has gone unanswered for long enough to offer a bot. */
  get offersBot() {
    return this.#searches >= SEARCHES_BEFORE_BOT;
  }

  /**
   * Send "ready" automatically once the seats are full, which proves that the player is here.
   * Someone who asked for a rematch a while ago may have walked away, and must press Ready.
   * @param {number} now by the server's clock
   */
  async confirm(now) {
    const state = this.#state;
    const eager = state.quick || now < (state.auto_ready_until ?? 0);
    const due = state.status === "waiting" && eager && isFull(state);
    if (!due || state.you === null || state.seats[state.you].ready) return;
    if (this.#confirming || this.#leaving) return;
    this.#confirming = true;
    await this.#requests.command({ type: "ready", round: 1 });
    this.#confirming = false;
  }

  /** Repeat the quick match search every few seconds, and go to another game if it finds one. */
  keepSearching() {
    setTimeout(async () => {
      const state = this.#state;
      if (state.status !== "waiting" || state.you === null) return;
      if (!this.#leaving && !isFull(state)) {
        this.#searches++;
        this.#changed();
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

  /** Leave whichever game the last search chose. @returns {Promise<boolean>} whether it worked */
  async leave() {
    this.#leaving = true;
    const { id } = this.#state;
    const seatedIn = (await this.#search) || id;
    if (await this.#requests.ask("POST", `/games/${seatedIn}/commands`, { type: "leave" }))
      return true;
    this.#leaving = false;
    if (seatedIn !== id) await goTo(`/g/${seatedIn}`, { replace: true });
    return false;
  }

  /** @param {string} [offer] @returns {Promise<string>} a game's id, or "" if the search failed */
  async #seek(offer) {
    const { mode, options } = this.#state;
    const wish = {
      preset: this.#preset,
      mode,
      rated: options.rated,
      tiebreak: options.tiebreak,
      offer,
    };
    return (await this.#requests.ask("POST", "/quick-match", wish))?.id ?? "";
  }
}
