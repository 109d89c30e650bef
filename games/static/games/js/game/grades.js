/** The viewer's grade, once their game has finished and its review is ready. */

import { api, explain } from "../api.js";
import { boardOf, isSolvable } from "./facts.js";

const RETRY_MS = 2000;
const MOST_TRIES = 20;

export class Grades {
  /** @type {import("../types.js").Grade | undefined} */
  own;
  #asked = false;
  #game;

  /** @param {import("./live-game.js").LiveGame} game */
  constructor(game) {
    this.#game = game;
  }

  /** Whether the viewer played a board to its end, and so has a grade or will get one. */
  get due() {
    const { status, options, rounds, you } = this.#game.state;
    const endings = rounds.map((round) => boardOf(round, you)?.status);
    const playedOut = endings.includes("solved") || endings.includes("failed");
    // A party's page has no place for a grade, and its round holds the review back.
    return !this.#game.party && status === "finished" && playedOut && isSolvable(options);
  }

  follow() {
    if (this.#asked || !this.due) return;
    this.#asked = true;
    this.#fetch(MOST_TRIES);
  }

  /** @param {number} tries */
  async #fetch(tries) {
    const { id, you } = this.#game.state;
    /** @type {{grades?: import("../types.js").Grade[]}} */
    const { grades } = await api("GET", `/games/${id}/grades`).catch(explain);
    this.own = grades?.find((grade) => grade.seat === you);
    if (grades) this.#game.changed();
    else if (tries > 1) setTimeout(() => this.#fetch(tries - 1), RETRY_MS);
  }
}
