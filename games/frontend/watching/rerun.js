/** Replays a finished game on the watch page while nobody is playing. */

import { link } from "../play/views/parts.js";
import { el } from "../shared/dom.js";
import { gettext, pgettext } from "../shared/i18n.js";
import { callPanel } from "./call-panel.js";
import { Calling } from "./calling.js";
import { momentOf } from "./moment.js";
import { Outlooks } from "./outlook.js";
import { Replay } from "./replay.js";
import { drawShowcase } from "./showcase.js";

/** @typedef {{state: State, outlooks: Outlook[] | null}} Showing */

const SECONDS_A_ROW = 2.5;
const RESULT_MS = 8000;

export class Rerun {
  #root;
  #generated;
  #outlooks;
  #done;
  #again = 0;
  #stopped = false;

  /**
   * @param {HTMLElement} root @param {Showing} showing has outlooks only for a generated game
   * @param {() => void} done called once the result has been on show for long enough
   */
  constructor(root, { state, outlooks }, done) {
    this.#done = done;
    this.state = state;
    this.#root = root;
    this.#outlooks = new Outlooks(this);
    this.#generated = outlooks;
    this.replay = new Replay(this, SECONDS_A_ROW);
    this.calling = new Calling(state, () => this.changed(), this.replay);
    const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
    this.replay.go(still ? 2 : 1, !still);
  }

  stop() {
    this.#stopped = true;
    clearTimeout(this.#again);
    this.replay.go(0);
  }

  changed() {
    if (this.#stopped) return;
    const { position, steps } = this.replay;
    clearTimeout(this.#again);
    const ended = position === steps.length - 1;
    // A hidden tab gets no animation frame, so it fetches no more games until it is looked at.
    if (ended) this.#again = setTimeout(() => requestAnimationFrame(this.#done), RESULT_MS);
    this.#draw(ended ? this.state : this.replay.state);
  }

  /** @param {State} state */
  #draw(state) {
    const number = state.rounds.length;
    const round = state.rounds[number - 1];
    if (!this.#generated) this.#outlooks.follow(number);
    const outlook = this.#generated?.[number - 1] ?? this.#outlooks.of(number);
    const moment = momentOf(state, round, outlook);
    this.calling.follow(state);
    const kind = this.#generated
      ? gettext("A generated game of two bots")
      : gettext("Replay of a recent game");
    const toggle = this.replay.playing
      ? pgettext("a replay", "Pause")
      : pgettext("a replay", "Play");
    const onclick = () => this.replay.toggle();
    const wiring = { class: "button small", type: "button", onclick };
    drawShowcase(this.#root, moment, {
      kind,
      tools: [
        !this.#generated && link(`/g/${state.id}`, gettext("Open"), "small"),
        el("button", wiring, toggle),
      ],
      calls: callPanel(this.calling, state),
      live: { called: this.calling.open?.seat },
    });
  }
}
