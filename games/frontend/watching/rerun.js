/** Replays a finished game on the watch page while nobody is playing. */

import { markNames } from "../play/names.js";
import { div, link, nameOf, note } from "../play/views/parts.js";
import { labels, progress } from "../play/words.js";
import { el } from "../shared/dom.js";
import { gettext, pgettext } from "../shared/i18n.js";
import { patch } from "../shared/patch.js";
import { boardsOf, situation } from "./boards.js";
import { callPanel } from "./call-panel.js";
import { Calling } from "./calling.js";
import { headline, momentOf } from "./moment.js";
import { Outlooks } from "./outlook.js";
import { Replay } from "./replay.js";

/** @typedef {{state: State, outlooks: Outlook[] | null}} Showing */

const SECONDS_A_ROW = 2.5;
const RESULT_MS = 8000;

export class Rerun {
  #root;
  #generated;
  #outlooks = new Outlooks(this);
  #again = 0;
  #stopped = false;

  /** @param {HTMLElement} root @param {Showing} showing only a generated game brings its outlooks */
  constructor(root, { state, outlooks }) {
    this.state = state;
    this.#root = root;
    this.#generated = outlooks;
    this.replay = new Replay(this, SECONDS_A_ROW);
    this.calling = new Calling(state, () => this.changed(), this.replay);
    root.onclick = ({ target }) => {
      if (target instanceof Element && target.closest(".watch-bar button")) this.replay.toggle();
    };
    const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
    this.replay.go(still ? 2 : 1, !still);
  }

  stop() {
    this.#stopped = true;
    clearTimeout(this.#again);
    this.replay.go(0);
    patch(this.#root, []);
  }

  changed() {
    if (this.#stopped) return;
    const { position, steps } = this.replay;
    clearTimeout(this.#again);
    const ended = position === steps.length - 1;
    if (ended) this.#again = setTimeout(() => this.replay.go(0, true), RESULT_MS);
    patch(this.#root, this.#draw(ended ? this.state : this.replay.state).map(markNames));
    for (const rows of this.#root.querySelectorAll(".rows")) rows.scrollTop = rows.scrollHeight;
  }

  /** @param {State} state */
  #draw(state) {
    const number = state.rounds.length;
    const round = state.rounds[number - 1];
    if (!this.#generated) this.#outlooks.follow(number);
    const outlook = this.#generated?.[number - 1] ?? this.#outlooks.of(number);
    const who = (/** @type {number} */ seat) => {
      const board = round.boards.find((each) => each.seat === seat);
      const doing = labels(board && progress(state, board));
      return div("identity", nameOf(state.seats[seat]), note(doing));
    };
    const moment = momentOf(state, round, outlook);
    this.calling.follow(state);
    const kind = this.#generated
      ? gettext("A generated game of two bots")
      : gettext("Replay of a recent game");
    const toggle = this.replay.playing
      ? pgettext("a replay", "Pause")
      : pgettext("a replay", "Play");
    return [
      el(
        "div",
        { class: "watching", "--pegs": state.options.pegs, "--rows": state.options.rows },
        div(
          "watch-bar",
          el("h2", { class: "tag" }, kind),
          el("p", { class: "eyebrow" }, situation(moment)),
          !this.#generated && link(`/g/${state.id}`, gettext("Open"), "small"),
          el("button", { class: "button small", type: "button" }, toggle),
        ),
        headline(moment, "h3"),
        div("stage", boardsOf(moment, who, { called: this.calling.open?.seat })),
        callPanel(this.calling, state),
      ),
    ];
  }
}
