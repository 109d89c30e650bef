/** What the big screen is showing of its party. */

import { goTo } from "../../shared/taps.js";
import { LiveParty } from "../live-party.js";

const POINTER_MS = 4000;

/** @param {Party} party */
const momentOf = ({ status, round, phase }) => `${status} ${round} ${phase}`;

export class BigScreen {
  /** The page of a long list. It only counts up, and `pageOf` wraps it round. */
  page = 0;
  /** The open dialog's name and, after a colon, the player whom it is about. */
  dialog = "";
  /** Whether a finished party shows its standings in place of the podium. */
  allResults = false;
  /** @type {import("./teaching.js").Lesson | null} */
  lesson = null;
  /** When the party last moved on, by this page's clock. */
  movedAt = -Infinity;
  #pointedAt = -Infinity;

  /**
   * @param {{party: Party, address: string, local: boolean}} page
   * @param {() => void} draw
   */
  constructor({ party, address, local }, draw) {
    /** The address is shortened to what people need to type. */
    this.address = address.replace(/^https:\/\//, "").replace(/^http:\/\/(?=[\d.]+[:/])/, "");
    this.local = local;
    this.draw = draw;
    this.party = new LiveParty(party, (before) => this.#follow(before));
  }

  /** @param {Party} before */
  #follow(before) {
    const { state } = this.party;
    if (momentOf(state) !== momentOf(before)) {
      Object.assign(this, { page: 0, lesson: null, movedAt: performance.now() });
      if (!this.dialog.startsWith("entrant")) this.dialog = "";
    }
    if (state.next_party && !before.next_party) goTo(`/p/${state.next_party}${location.search}`);
    this.draw();
  }

  notePointer() {
    this.#pointedAt = performance.now();
  }

  get isPointedAt() {
    return performance.now() - this.#pointedAt < POINTER_MS;
  }

  /** @param {string} player */
  standingOf(player) {
    return this.party.state.standings.find((standing) => standing.player === player);
  }
}
