/** Follows the offer of a rematch, which is a game of its own, and goes there when it fills. */

import { Connection } from "../connection.js";
import { announce } from "./announcer.js";
import { play } from "./sounds.js";

/** @typedef {import("../types.js").State} State */

export class Rematch {
  /** @type {State | null} */
  offer = null;
  /** Whether anyone who has accepted is following the offer. */
  attended = true;
  #id = "";
  /** Whether this page has been waiting in the offer. An old game's page must not jump ahead. */
  #waiting = false;
  /** @type {Connection | undefined} */
  #connection;
  #table;

  /** @param {import("./table.js").Table} table */
  constructor(table) {
    this.#table = table;
  }

  follow() {
    const id = this.#table.state.rematch;
    if (!id || id === this.#id) return;
    this.close();
    this.#id = id;
    this.offer = null;
    this.#connection = new Connection(`/ws/games/${id}`, {
      onState: (offer) => this.#take(offer),
      onFrame: (frame) => {
        if (frame.type !== "presence") return;
        this.attended = frame.online.some((seat) => !this.offer?.seats[seat]?.bot);
        this.#table.changed();
      },
    });
  }

  close() {
    this.#connection?.close();
  }

  async accept() {
    this.#waiting = true;
    await this.#table.command({ type: "rematch" });
  }

  async withdraw() {
    this.#waiting = false;
    await this.#table.ask("POST", `/games/${this.#id}/commands`, { type: "resign" });
  }

  /** @param {State} offer */
  #take(offer) {
    const seated = offer.you !== null;
    const open = offer.status === "waiting";
    const filled = offer.rounds.length > 0 || offer.seats.length === offer.capacity;
    if (seated && open && !filled) this.#waiting = true;
    if (seated && filled && this.#waiting) {
      this.#waiting = false;
      location.assign(`/g/${offer.id}`);
    }
    if (!this.offer && open && !seated) {
      announce(`${offer.seats[0].name} offers a rematch.`);
      play("turn");
    }
    // An offer that has begun or fallen through has nothing more to tell.
    if (!open) this.close();
    this.offer = offer;
    this.#table.changed();
  }
}
