/** Follows the offer of a rematch, which is a game of its own, and goes there when it can be played. */

import { api, explain } from "../net/api.js";
import { Connection } from "../net/connection.js";
import { gettext } from "../shared/i18n.js";
import { goTo } from "../shared/taps.js";
import { announce } from "./announcer.js";
import { isFull, taskOf } from "./facts.js";
import { nameAt } from "./names.js";
import { Seen } from "./seen.js";
import { play } from "./sounds.js";

export class Rematch {
  /** @type {State | null} */
  offer = null;
  /** The series' newest game and score, if this game is older. @type {Schemas["Series"] | null} */
  series = null;
  #seriesAt = "";
  #id = "";
  /** Whether the player waited for the rematch here. Otherwise the page must not jump to it. */
  #waiting = false;
  /** Whether the player has just asked for the rematch on this page. */
  #asked = false;
  /** @type {Connection | undefined} */
  #connection;
  /** @type {Seen | undefined} */
  #seen;
  /** @type {string | null} */
  #player = null;
  #state;
  #requests;
  #changed;

  /**
   * @param {State} state
   * @param {import("./live-game.js").Requests} requests @param {() => void} changed
   */
  constructor(state, requests, changed) {
    this.#state = state;
    this.#requests = requests;
    this.#changed = changed;
  }

  /** @param {State} state @param {string | null} player who is looking at the page */
  follow(state, player) {
    this.#state = state;
    this.#player = player;
    this.#followSeries();
    const id = state.rematch;
    if (!id || id === this.#id) return;
    this.close();
    this.#id = id;
    this.offer = null;
    this.#seen = new Seen();
    this.#connection = new Connection(`/ws/games/${id}`, {
      onState: (offer) => this.#take(offer),
    });
  }

  close() {
    this.#connection?.close();
    this.#seen?.close();
  }

  async accept() {
    this.#waiting = this.#asked = true;
    await this.#requests.command({ type: "rematch" });
  }

  async withdraw() {
    // A withdrawal that comes too late leaves the player in the game.
    const left = await this.#requests.ask("POST", `/games/${this.#id}/commands`, { type: "leave" });
    if (left) this.#waiting = false;
  }

  decline() {
    return this.#requests.ask("POST", `/games/${this.#id}/commands`, { type: "decline" });
  }

  async #followSeries() {
    const { id, rounds, previous } = this.#state;
    const position = (rounds.length ? this.offer?.rounds.length && this.offer.id : previous) || "";
    if (position === this.#seriesAt) return;
    [this.#seriesAt, this.series] = [position, null];
    if (!position) return;
    try {
      const series = await api("GET", `/games/${id}/series`);
      if (position === this.#seriesAt) this.series = series;
      this.#changed();
    } catch (error) {
      // The failure is harmless: the link to the next game still works.
      explain(error);
    }
  }

  /** @param {State} offer */
  #take(offer) {
    const seated = offer.you !== null;
    const open = offer.status === "waiting";
    const filled = offer.rounds.length > 0 || isFull(offer);
    if (seated && open && !filled) this.#waiting = true;
    const due = (filled && this.#waiting) || (this.#asked && taskOf(offer));
    if (seated && due && offer.status !== "aborted") {
      this.#waiting = this.#asked = false;
      goTo(`/g/${offer.id}`);
    }
    if (!this.offer && open && !seated) {
      announce(gettext("%(name)s offers a rematch.", { name: nameAt(offer, offer.host ?? 0) }));
      play("turn");
    }
    // The page reports the offer as seen, but not the rematch's moves, which it does not show.
    if (!filled) this.#seen?.follow(offer, this.#player);
    // Once the rematch has begun or been called off, its connection is not needed.
    if (!open) this.close();
    this.offer = offer;
    this.#followSeries();
    this.#changed();
  }
}
