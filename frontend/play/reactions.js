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
  /** Oldest first. @type {Said[]} */
  log = [];
  #game;

  /** @param {import("./live-game.js").LiveGame} game */
  constructor(game) {
    this.#game = game;
  }

  /** Reactions pass between the players' sockets, and have no other way. */
  get offered() {
    const { state, connection } = this.#game;
    return state.you !== null && !state.facts.solo && !connection.polling;
  }

  /** @param {import("../shared/types.js").ReactionFrame} frame */
  receive({ seat, reaction }) {
    const { state } = this.#game;
    const text = REACTIONS[reaction];
    if (!text || !state.seats[seat] || !(preferences.reactions || seat === state.you)) return;
    const said = { id: (this.log.at(-1)?.id ?? 0) + 1, seat, text, fresh: true };
    this.log = [...this.log, said].slice(-KEPT);
    announce(gettext("%(name)s: %(reaction)s", { name: nameOrYou(state, seat), reaction: text }));
    setTimeout(() => {
      said.fresh = false;
      this.#game.changed();
    }, SHOWN_MS);
  }

  /** What a seat has just said. @param {number} seat */
  latest(seat) {
    return this.log.findLast((said) => said.fresh && said.seat === seat);
  }
}
