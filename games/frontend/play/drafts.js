/** The guesses that players are composing, as a spectator is sent them. */

/** Return a key for a seat's current round and row. @param {State} state @param {number} seat */
const placeOf = ({ rounds }, seat) =>
  `${rounds.length} ${rounds.at(-1)?.boards.find((board) => board.seat === seat)?.rows.length}`;

export class Drafts {
  /** @type {Map<number, {place: string, code: string}>} */
  #latest = new Map();

  /** @param {State} state @param {{seat: number, code: string}} frame */
  take(state, { seat, code }) {
    this.#latest.set(seat, { place: placeOf(state, seat), code });
  }

  /** Return a seat's draft, unless it is empty or has been played. @param {State} state @param {number} seat */
  of(state, seat) {
    const draft = this.#latest.get(seat);
    return draft?.place === placeOf(state, seat) && /[^_]/.test(draft.code) ? draft.code : "";
  }
}
