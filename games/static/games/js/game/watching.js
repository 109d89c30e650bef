/** Loads the spectator's page and the outlook, for those who need them. */

import { boardMadeBy } from "./facts.js";

export class Watching {
  /** @type {import("../watch/page.js").WatchPage | null} */
  part = null;
  #failed = false;
  /** @type {Promise<void> | null} */
  #loading = null;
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
    if (this.#spectating || making) this.load();
  }

  /** If it fails, the players' page serves until the next try. */
  load() {
    this.#loading ??= import("../watch/page.js")
      .then(async ({ WatchPage, styled }) => {
        await styled();
        this.part = new WatchPage(this.#game);
      })
      .catch(() => {
        this.#failed = true;
        this.#loading = null;
      })
      .then(() => this.#game.changed());
    return this.#loading;
  }

  /** The sentence and the bar, for a duel's maker. @param {import("./views/scene.js").Scene} scene */
  stakes(scene) {
    return scene.making && scene.state.facts.insight ? this.part?.stakes(scene) : null;
  }

  /** The whole page, or null where the players' is the right one. @param {boolean} wide */
  page(wide) {
    if (!this.#spectating && !this.#game.replay) return null;
    return this.part?.draw(wide) ?? (this.#failed ? null : []);
  }
}
