/** Shows a duel's code maker a headline and a bar of the breaker's chances. */

import { finishBar } from "./bars.js";
import { headline, momentOf } from "./moment.js";
import { Outlooks } from "./outlook.js";

export class MakersView {
  /** @param {import("./outlook.js").Watched} game */
  constructor(game) {
    this.outlooks = new Outlooks(game);
  }

  /** @param {Scene} scene */
  draw({ state, round }) {
    const number = state.rounds.indexOf(round) + 1;
    this.outlooks.follow(number);
    const moment = momentOf(state, round, this.outlooks.of(number));
    const [prospect] = moment.prospects;
    if (!prospect) return null;
    const block = headline(moment, "h2");
    if (!moment.shares) block.firstElementChild?.after(finishBar(state, prospect));
    return block;
  }
}
