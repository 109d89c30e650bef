/** The fixed phrases that players send one another. */

import { gettext } from "../shared/i18n.js";
import { announce } from "./announcer.js";
import { nameOrYou } from "./names.js";
import { preferences } from "./preferences.js";
import { REACTIONS } from "./words.js";

/** @typedef {{id: number, seat: number, text: string, fresh: boolean}} Said */

const KEPT = 8;
const SHOWN_MS = 3350;

export class Reactions {
  /** The latest reactions, oldest first. @type {Said[]} */
  log = [];
  #state;
  #connection;
  #changed;

  /** @param {State} state @param {{polling: boolean}} connection @param {() => void} changed */
  constructor(state, connection, changed) {
    this.#state = state;
    this.#connection = connection;
    this.#changed = changed;
  }

  /** @param {State} state */
  follow(state) {
    this.#state = state;
  }

  /** Return whether the viewer can send reactions. They need a socket, so polling has none. */
  get offered() {
    const { you, facts } = this.#state;
    return you !== null && !facts.solo && !this.#connection.polling;
  }

  /** @param {ReactionFrame} frame */
  receive({ seat, reaction }) {
    const state = this.#state;
    const text = REACTIONS[reaction];
    if (!text || !state.seats[seat] || !(preferences.reactions || seat === state.you)) return;
    const said = { id: (this.log.at(-1)?.id ?? 0) + 1, seat, text, fresh: true };
    this.log = [...this.log, said].slice(-KEPT);
    announce(gettext("%(name)s: %(reaction)s", { name: nameOrYou(state, seat), reaction: text }));
    setTimeout(() => {
      said.fresh = false;
      this.#changed();
    }, SHOWN_MS);
  }

  /** Return the reaction that a seat has just sent, if it is still on show. @param {number} seat */
  latest(seat) {
    return this.log.findLast((said) => said.fresh && said.seat === seat);
  }
}
