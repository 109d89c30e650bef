/** What the big screen is showing of its party. */

import { play } from "../../play/sounds.js";
import { LOW_TIME } from "../../shared/clocks.js";
import { goTo } from "../../shared/taps.js";
import { LiveParty } from "../live-party.js";
import { tuneFor } from "./tunes.js";

const POINTER_MS = 4000;
/** These dialogs stay open when the party moves on. */
const LASTING_DIALOGS = ["entrant", "players", "phone"];

/** @param {Party} party */
const momentOf = ({ status, round, phase }) => `${status} ${round} ${phase}`;

/** Shorten an address to what people need to type. @param {string} address */
const shortened = (address) =>
  address.replace(/^https:\/\//, "").replace(/^http:\/\/(?=[\d.]+[:/])/, "");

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
   * @param {{party: Party, address: string, hostAddress: string, local: boolean, admits?: boolean}} page
   * @param {() => void} draw
   */
  constructor({ party, address, hostAddress, local, admits }, draw) {
    this.address = shortened(address);
    this.hostAddress = shortened(hostAddress);
    this.local = local;
    /** Whether the QR code lets newcomers into a private site, which the PIN never does. */
    this.admits = admits;
    this.draw = draw;
    this.party = new LiveParty(party, (before) => this.#follow(before));
  }

  /** @param {Party} before */
  #follow(before) {
    const { state } = this.party;
    if (momentOf(state) !== momentOf(before)) {
      Object.assign(this, { page: 0, lesson: null, movedAt: performance.now() });
      if (!LASTING_DIALOGS.includes(this.dialog.split(":")[0])) this.dialog = "";
    }
    const tune = tuneFor(before, state);
    if (tune) play(tune);
    if (state.next_party && !before.next_party) goTo(`/p/${state.next_party}${location.search}`);
    this.draw();
  }

  get isTimeLow() {
    const { state, connection } = this.party;
    return state.phase === "breaking" && (state.deadline ?? 0) - connection.now() <= LOW_TIME;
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
