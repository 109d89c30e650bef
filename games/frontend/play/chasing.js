/** Loads a chase's own page for its two players. No other game needs it. */

import { gettext } from "../shared/i18n.js";
import { purposeOf } from "./facts.js";

export class Chasing {
  /** @type {import("../chase/index.js").ChasePage | null} */
  page = null;
  #failed = false;
  #game;

  /** @param {LiveGame} game */
  constructor(game) {
    this.#game = game;
  }

  get #wanted() {
    const { facts, you } = this.#game.state;
    return facts.code_moves && you !== null && !this.page;
  }

  /** Return whether the viewer is a maker whose board cannot be drawn until the script comes. */
  get loading() {
    return this.#wanted && !this.#failed && purposeOf(this.#game.state) === "answer";
  }

  /** Return the page while the viewer is the one being chased, and otherwise null. */
  get maker() {
    return purposeOf(this.#game.state) === "answer" ? this.page : null;
  }

  /** @param {State} state */
  follow(state) {
    this.page?.follow(state);
    if (this.#wanted) this.#load();
  }

  async #load() {
    try {
      const { ChasePage } = await import("../chase/index.js");
      this.page ??= new ChasePage(this.#game);
    } catch {
      this.#failed = true;
      this.#game.say(gettext("Part of this page did not load. Please reload it."));
    }
    this.#game.changed();
  }
}
