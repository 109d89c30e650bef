/** The fixed phrases that players send one another. */

import { announce } from "./announcer.js";
import { preferences } from "./storage.js";
import { REACTIONS, who } from "./words.js";

/** @typedef {{id: number, seat: number, text: string, fresh: boolean}} Said */

const KEPT = 8;
const SHOWN_MS = 3350;

export class Reactions {
  /** Oldest first. @type {Said[]} */
  log = [];
  #table;

  /** @param {import("./table.js").Table} table */
  constructor(table) {
    this.#table = table;
  }

  /** @param {import("../types.js").ReactionFrame} frame */
  receive({ seat, reaction }) {
    const { state } = this.#table;
    const text = REACTIONS[reaction];
    if (!text || !state.seats[seat] || !(preferences.reactions || seat === state.you)) return;
    const said = { id: (this.log.at(-1)?.id ?? 0) + 1, seat, text, fresh: true };
    this.log = [...this.log, said].slice(-KEPT);
    announce(`${who(state, seat)}: ${text}`);
    setTimeout(() => {
      said.fresh = false;
      this.#table.changed();
    }, SHOWN_MS);
  }

  /** What a seat has just said. @param {number} seat */
  latest(seat) {
    return this.log.findLast((said) => said.fresh && said.seat === seat);
  }
}
