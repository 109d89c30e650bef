/** Loads the spectator's page and the maker's outlook for those who need them. Play needs neither. */

import { CallResults } from "./call-results.js";
import { Drafts } from "./drafts.js";
import { boardMadeBy } from "./facts.js";

export class Watching {
  /** @type {import("../watching/spectator-page.js").WatchPage | null} */
  #page = null;
  /** @type {import("../watching/makers-view.js").MakersView | null} */
  #makersView = null;
  #failed = false;
  #spectating = false;
  /** @type {import("../watching/outlook.js").Watched} */
  #watched;

  /** @param {State} state @param {() => void} changed */
  constructor(state, changed) {
    this.#watched = { state, changed };
    this.callResults = new CallResults(changed);
    this.drafts = new Drafts();
  }

  /** @param {State} state @param {boolean} lostSeat whether the viewer had a seat and lost it */
  follow(state, lostSeat) {
    const { facts, rounds, you } = state;
    this.#watched.state = state;
    this.callResults.follow(state);
    this.#spectating = you === null && !lostSeat && rounds.length > 0;
    const making =
      facts.insight && facts.outlook && !facts.code_moves && boardMadeBy(rounds.at(-1), you);
    if (this.#spectating && !this.#page) this.load();
    if (making && !this.#makersView) this.#loadMakersView();
  }

  /** @param {PresenceFrame} presence */
  notePresence(presence) {
    this.#watched.presence = presence;
    this.callResults.notePresence(presence);
  }

  /** Keep a spectator's drafts and outlooks, which may come before their page. @param {Frame} frame */
  hear(frame) {
    if (frame.type === "draft") this.drafts.take(this.#watched.state, frame);
    else if (frame.type === "outlook") this.#watched.sent = frame;
  }

  /** @returns the spectator's page, or null if its script did not come */
  async load() {
    try {
      const { WatchPage } = await import("../watching/index.js");
      this.#page ??= new WatchPage(this.#watched);
    } catch {
      this.#failed = true;
    }
    this.#watched.changed();
    return this.#page;
  }

  async #loadMakersView() {
    const module = await import("../watching/index.js").catch(() => null);
    if (!module) return;
    this.#makersView ??= new module.MakersView(this.#watched);
    this.#watched.changed();
  }

  /** @param {Scene} scene */
  stakes(scene) {
    return scene.making && scene.state.facts.insight ? this.#makersView?.draw(scene) : null;
  }

  /**
   * Draw the spectator's page.
   * @param {LiveGame} game @param {boolean} wide
   * @returns null if the players' page should be drawn instead
   */
  page(game, wide) {
    if (!this.#spectating && !game.replay) return game.chase.loading ? [] : null;
    return this.#page?.draw(game, wide) ?? (this.#failed ? null : []);
  }
}
