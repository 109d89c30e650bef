/** Loads the spectator's page and the maker's outlook, for those who need them. Play needs neither. */

import { boardMadeBy } from "./facts.js";

export class Watching {
  /** @type {import("../watching/spectator-page.js").WatchPage | null} */
  #page = null;
  /** @type {import("../watching/makers-view.js").MakersView | null} */
  #makersView = null;
  #failed = false;
  #game;

  /** @param {import("./live-game.js").LiveGame} game */
  constructor(game) {
    this.#game = game;
  }

  get #spectating() {
    const { state, viewer } = this.#game;
    return state.you === null && !viewer.loss && state.rounds.length > 0;
  }

  follow() {
    const { facts, rounds, you } = this.#game.state;
    const making = facts.insight && facts.outlook && boardMadeBy(rounds.at(-1), you);
    if (this.#spectating && !this.#page) this.load();
    if (making && !this.#makersView) this.#loadMakersView();
  }

  /** @returns null if it fails, and then the players' page serves */
  async load() {
    try {
      const { WatchPage } = await import("../watching/index.js");
      this.#page ??= new WatchPage(this.#game);
    } catch {
      this.#failed = true;
    }
    this.#game.changed();
    return this.#page;
  }

  async #loadMakersView() {
    const module = await import("../watching/index.js").catch(() => null);
    if (!module) return;
    this.#makersView ??= new module.MakersView(this.#game);
    this.#game.changed();
  }

  /** @param {import("./views/scene.js").Scene} scene */
  stakes(scene) {
    return scene.making && scene.state.facts.insight ? this.#makersView?.draw(scene) : null;
  }

  /** The whole page, or null where the players' is the right one. @param {boolean} wide */
  page(wide) {
    if (!this.#spectating && !this.#game.replay) return null;
    return this.#page?.draw(wide) ?? (this.#failed ? null : []);
  }
}
