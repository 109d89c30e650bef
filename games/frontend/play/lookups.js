/** Fetches optional extras for a game, such as ratings and grades. Play needs none of them. */

import { api, explain } from "../net/api.js";
import { boardMadeBy, boardOf, hasEnded, isSolvable } from "./facts.js";

/** @typedef {{round: number, left: number[], possible: number, codes?: string[] | null}} Counts */
/** @typedef {{seat: number, rating: number, provisional: boolean, change: number | null}} Rating */

const RETRY_MS = 2000;
const MOST_TRIES = 20;

/** @template Answer */
class Lookup {
  /** @type {Answer | null} */
  answer = null;
  #asked = "";

  /** @param {State} state @param {() => void} changed */
  constructor(state, changed) {
    this.state = state;
    this.changed = changed;
  }

  /**
   * Fetch once for each position of the game. After a failure, the next state retries.
   * @param {string} what under the game's path in the API @param {string} position
   */
  async ask(what, position) {
    if (position === this.#asked) return;
    this.#asked = position;
    const path = `/games/${this.state.id}/${what}`;
    const answer = await api("GET", path).catch((error) => explain(error) && null);
    if (position !== this.#asked) return;
    if (!answer) this.#asked = "";
    this.answer = answer;
    this.changed();
  }
}

/** How many codes the breaker has left, which only their maker is told. @extends {Lookup<Counts>} */
export class Insight extends Lookup {
  get offered() {
    const { rounds, you, options, facts } = this.state;
    const round = rounds.at(-1);
    const making = round?.phase === "breaking" && Boolean(boardMadeBy(round, you));
    // A chase's page counts the codes for itself.
    return facts.insight && !facts.code_moves && making && isSolvable(options);
  }

  get counts() {
    return this.answer?.round === this.state.rounds.length ? this.answer : null;
  }

  /** @param {State} state */
  follow(state) {
    this.state = state;
    const { rounds, you } = this.state;
    const position = `${rounds.length}:${boardMadeBy(rounds.at(-1), you)?.rows.length}`;
    if (this.offered) this.ask("insight", position);
  }
}

/** The players' ratings, and what the result did to them. @extends {Lookup<{ratings: Rating[]}>} */
export class Ratings extends Lookup {
  /** Format a rating as "1662? (+162)", where "?" means provisional. @param {number} seat */
  of(seat) {
    const found = this.answer?.ratings.find((rating) => rating.seat === seat);
    if (!found || this.state.seats[seat].deleted) return "";
    const { rating, provisional, change } = found;
    const moved = change === null ? "" : ` (${change < 0 ? "−" : "+"}${Math.abs(change)})`;
    return `${rating}${provisional ? "?" : ""}${moved}`;
  }

  /** @param {State} state */
  follow(state) {
    this.state = state;
    const { options, status, voided, seats } = this.state;
    const position = [status, voided, ...seats.map((seat) => [seat.player, seat.deleted])].join();
    if (options.rated) this.ask("ratings", position);
  }
}

/** The viewer's grade, once its review is ready. @extends {Lookup<{grades?: Grade[]}>} */
export class Grades extends Lookup {
  #tries = 0;

  get own() {
    return this.answer?.grades?.find((grade) => grade.seat === this.state.you);
  }

  /** Return whether the viewer played a board to its end, and so will get a grade. */
  get due() {
    const { status, options, rounds, you, facts } = this.state;
    const endings = rounds.map((round) => boardOf(round, you)?.status);
    const playedOut = endings.includes("solved") || endings.includes("failed");
    // Grades assume a fixed code, so a chase has none.
    return status === "finished" && playedOut && isSolvable(options) && !facts.code_moves;
  }

  /** @param {State} state */
  follow(state) {
    this.state = state;
    if (this.due && !this.#tries) this.#try();
  }

  async #try() {
    await this.ask("grades", String(++this.#tries));
    if (!this.answer?.grades && this.#tries < MOST_TRIES) setTimeout(() => this.#try(), RETRY_MS);
  }
}

/**
 * The result as text to share. A player's is fetched ahead, because a browser opens its share sheet
 * only straight after a tap.
 * @extends {Lookup<{text: string, link: string}>}
 */
export class SharedResult extends Lookup {
  #version = 0;

  /** @param {State} state */
  follow(state) {
    this.state = state;
    this.answer = state.version === this.#version ? this.answer : null;
    this.#version = state.version;
    if (hasEnded(state) && state.you !== null && !state.party)
      this.ask("share", `${state.version}`);
  }
}
