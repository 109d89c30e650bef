/** Follows a game for a page that only shows it: a big screen, or the watch page. */

import { api } from "../net/api.js";
import { Connection } from "../net/connection.js";
import { CallResults } from "../play/call-results.js";
import { Drafts } from "../play/drafts.js";
import { hasEnded } from "../play/facts.js";
import { holdingResults } from "./holding.js";
import { momentOf } from "./moment.js";
import { Outlooks } from "./outlook.js";

/** Fetch a game as a big screen may show it. @param {string} id @returns {Promise<State>} */
export const fetchForScreen = (id) => api("GET", `/games/${id}?tv=1`);

export class Spectating {
  /** Every request says `tv=1`, so that a player's browser is sent no secret of theirs. */
  tv = true;
  /** @type {PresenceFrame | undefined} */
  presence;
  /** @type {Schemas["OutlookFrame"] | undefined} */
  sent;
  #drafts = new Drafts();
  #outlooks;

  /** @param {State} state @param {() => void} changed called whenever the page should be redrawn */
  constructor(state, changed) {
    this.state = state;
    this.changed = changed;
    this.#outlooks = new Outlooks(this);
    this.callResults = new CallResults(() => this.changed());
    this.callResults.follow(state);
    this.connection = new Connection(`/ws/games/${state.id}?tv=1&outlook=1`, {
      onState: holdingResults(state, (next) => {
        this.state = next;
        this.callResults.follow(next);
        this.changed();
      }),
      onFrame: (frame) => this.#hear(frame),
      onStatus: () => this.changed(),
    });
  }

  close() {
    this.changed = () => {};
    this.connection.close();
  }

  get inTouch() {
    return ["in-touch", "connecting"].includes(this.connection.status);
  }

  /** Return the round on show. A result stays until the next round's codes have been hidden. */
  get round() {
    const { rounds } = this.state;
    const current = rounds[rounds.length - 1];
    const between = hasEnded(this.state) || current.phase === "setting";
    return (between && rounds.findLast(({ started_at }) => started_at !== null)) || current;
  }

  /** Wait a moment for the outlook of the round on show. */
  async waitForOutlook() {
    const { state, round } = this;
    if (round.started_at !== null) await this.#outlooks.waitFor(state.rounds.indexOf(round) + 1);
  }

  moment() {
    const { state, round } = this;
    const number = state.rounds.indexOf(round) + 1;
    if (round.started_at !== null) this.#outlooks.follow(number);
    const outlook = this.#outlooks.of(number);
    return { ...momentOf(state, round, outlook), outlook };
  }

  /** @param {number} seat */
  draftOf = (seat) => this.#drafts.of(this.state, seat);

  /** @param {Frame} frame */
  #hear(frame) {
    if (frame.type === "draft") this.#drafts.take(this.state, frame);
    else if (frame.type === "outlook") this.sent = frame;
    else if (frame.type === "presence") {
      this.presence = frame;
      this.callResults.notePresence(frame);
    }
    this.changed();
  }
}
