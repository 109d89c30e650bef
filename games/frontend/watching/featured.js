/** Fills the watch page's main panel with the best live game, or else with a replay. */

import { hasEnded } from "../play/facts.js";
import { link } from "../play/views/parts.js";
import { runClocks } from "../shared/clocks.js";
import { gettext, pgettext } from "../shared/i18n.js";
import { patch } from "../shared/patch.js";
import { bestGame } from "./best-game.js";
import { callPanel } from "./call-panel.js";
import { Calling } from "./calling.js";
import { liveClock } from "./clock.js";
import { Rerun } from "./rerun.js";
import { drawShowcase } from "./showcase.js";
import { fetchForScreen, Spectating } from "./spectating.js";

const RESULT_MS = 8000;
const RETRY_MS = 5000;

class LiveShow {
  #root;
  /** Nothing is drawn before the outlook, since its caption and bar would push the board down. */
  #waiting = true;

  /** @param {HTMLElement} root @param {State} state */
  constructor(root, state) {
    this.#root = root;
    this.game = new Spectating(state, () => this.draw());
    this.calling = new Calling(state, () => this.game.changed());
    this.game.connection.accept(state);
    this.game.waitForOutlook().finally(() => {
      this.#waiting = false;
      this.game.changed();
    });
  }

  stop() {
    this.game.close();
  }

  draw() {
    if (this.#waiting) return;
    const { game, calling } = this;
    const { state, callResults, draftOf } = game;
    calling.follow(state, callResults.latest.yours);
    const seated = state.seats.some((s) => s.player === document.documentElement.dataset.player);
    drawShowcase(this.#root, game.moment(), {
      kind: hasEnded(state) ? gettext("Just finished") : pgettext("a game in play", "Live"),
      tools: [liveClock(game), link(`/g/${state.id}`, gettext("Open"), "small")],
      calls: !seated && callPanel(calling, state, callResults.line(state)),
      live: { draftOf, called: calling.open?.seat },
    });
  }
}

export class Featured {
  /** @type {LiveShow | Rerun | null} */
  #show = null;
  /** @type {Summary[]} */
  #live = [];
  /** This is true while a game is fetched, a result is held, or a failure waits for its retry. */
  #busy = false;
  #resultHeld = false;
  /** How many replays have ended, and whether the one on show has. */
  #turn = 0;
  #rerunEnded = false;
  #root;
  #chose;

  /** @param {HTMLElement} root @param {(id: string) => void} chose told the live game's id, or "" */
  constructor(root, chose) {
    this.#root = root;
    this.#chose = chose;
    const redraw = () => this.#current?.draw();
    runClocks(root, () => this.#current?.game.connection.now() ?? 0, redraw);
  }

  get #current() {
    return this.#show instanceof LiveShow ? this.#show : null;
  }

  /** @param {Summary[]} live */
  follow(live) {
    this.#live = live;
    if (this.#busy) return;
    const current = this.#current;
    const id = current?.game.state.id;
    const best = bestGame(live, id);
    if (this.#show && best?.id === id && !this.#rerunEnded) return;
    if (current && !this.#resultHeld && !live.some((game) => game.id === id)) {
      this.#resultHeld = true;
      this.#pause(RESULT_MS);
    } else if (this.#hasCaller) this.#pause(RETRY_MS);
    else this.#open(best?.id ?? "");
  }

  /** Return whether the viewer is composing a call, or waits to hear how one did. */
  get #hasCaller() {
    const current = this.#current;
    if (!current) return Boolean(this.#show?.calling.open);
    const listed = this.#live.some(({ id }) => id === current.game.state.id);
    return listed && Boolean(current.calling.open || current.calling.calls.length);
  }

  /** @param {number} ms */
  #pause(ms) {
    this.#busy = true;
    setTimeout(() => this.#resume(), ms);
  }

  #nextRerun = () => {
    this.#turn += 1;
    this.#rerunEnded = this.#show instanceof Rerun;
    this.follow(this.#live);
  };

  #resume() {
    this.#busy = false;
    this.follow(this.#live);
  }

  /** @param {string} id of a live game, or "" for a replay */
  async #open(id) {
    this.#busy = true;
    const asking = id
      ? fetchForScreen(id)
      : fetch(`/watch/rerun?turn=${this.#turn}`).then((sent) => sent.json());
    const answer = await asking.catch(() => null);
    if (!answer) return this.#pause(RETRY_MS);
    this.#show?.stop();
    // A redraw would keep the old game's listeners on any button that looks the same.
    patch(this.#root, []);
    this.#show = id
      ? new LiveShow(this.#root, answer)
      : new Rerun(this.#root, answer, this.#nextRerun);
    this.#rerunEnded = false;
    this.#resultHeld = false;
    this.#chose(id);
    this.#resume();
  }
}
