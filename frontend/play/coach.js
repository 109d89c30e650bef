/**
 * A second look at a row before it is sent. One that was played already is asked about in every
 * mode. With the coach switched on, so is one that an earlier row rules out.
 */

import { api, explain } from "../net/api.js";
import { gettext } from "../shared/i18n.js";
import { keep, recall } from "../shared/storage.js";
import { boardOf, taskOf } from "./facts.js";

export class Coach {
  /** Why the row was held back. Null if it is a repeat. @type {import("../shared/types.js").Objection | null} */
  objection = null;
  #held = "";
  #asking = false;
  #switchedOn = recall("coach");
  #game;

  /** @param {import("./live-game.js").LiveGame} game */
  constructor(game) {
    this.#game = game;
  }

  get on() {
    return this.#switchedOn === this.#game.state.id;
  }

  /** Whether the row that was held back is still the one in the holes. */
  get holding() {
    return this.#held === this.#position;
  }

  /** The row, from 1, that the draft repeats, or 0. */
  get repeated() {
    const { state, moves } = this.#game;
    const played = boardOf(state.rounds.at(-1), state.you)?.rows ?? [];
    return [...played, ...moves.guesses].findIndex(({ code }) => code === moves.draft?.code) + 1;
  }

  get #position() {
    const { state, moves } = this.#game;
    return [state.rounds.length, moves.row, moves.draft?.code].join();
  }

  async toggle() {
    const { id } = this.#game.state;
    if (!this.on && !(await this.#game.ask("POST", `/games/${id}/coach`, {}))) return;
    this.#switchedOn = this.on ? null : id;
    keep("coach", this.#switchedOn);
    this.#game.say(this.on ? gettext("The coach is on.") : gettext("The coach is off."));
  }

  submit() {
    const { state, moves, inTouch } = this.#game;
    const guessing = taskOf(state) === "guess" && !moves.spent && !moves.draft?.problem;
    if (guessing && this.repeated) return this.#hold(null);
    return guessing && this.on && inTouch && moves.row > 1 ? this.#ask() : this.send();
  }

  send() {
    this.#game.say(this.#game.moves.submit());
  }

  async #ask() {
    if (this.#asking) return;
    this.#asking = true;
    const { state, moves } = this.#game;
    const position = this.#position;
    const { objection } = await api("POST", `/games/${state.id}/coach`, { code: moves.draft?.code })
      // A coach that cannot be reached must not hold up the game.
      .catch((error) => explain(error) && { objection: null })
      .finally(() => {
        this.#asking = false;
      });
    if (position !== this.#position) return;
    if (objection) this.#hold(objection);
    else this.send();
  }

  /** @param {import("../shared/types.js").Objection | null} objection */
  #hold(objection) {
    this.objection = objection;
    this.#held = this.#position;
    this.#game.dialog = "held";
    this.#game.changed();
  }
}
