/**
 * Checks a row before it is sent. It asks the player to confirm a row that was already played and,
 * if the coach is switched on, a row that earlier feedback rules out.
 */

import { api, explain } from "../net/api.js";
import { gettext } from "../shared/i18n.js";
import { keep, recall } from "../shared/storage.js";
import { boardOf, taskOf } from "./facts.js";

export class Coach {
  /** Why the row needs confirming. Null for a repeated guess. @type {Objection | null} */
  objection = null;
  #held = "";
  #asking = false;
  #switchedOn = recall("coach");
  #state;
  #moves;
  #page;

  /**
   * @param {State} state
   * @param {import("./moves.js").Moves} moves
   * @param {object} page
   * @param {import("./live-game.js").Requests["ask"]} page.ask
   * @param {(message: string) => void} page.say
   * @param {() => boolean} page.inTouch
   * @param {() => void} page.onHold called to ask the player to confirm a row before it is sent
   */
  constructor(state, moves, page) {
    this.#state = state;
    this.#moves = moves;
    this.#page = page;
  }

  /** @param {State} state */
  follow(state) {
    this.#state = state;
  }

  get on() {
    return this.#switchedOn === this.#state.id;
  }

  /** Return whether the draft is still the row that the player was asked to confirm. */
  get holding() {
    return this.#held === this.#position;
  }

  /** Return the number (from 1) of the earlier row that the draft repeats, or 0. */
  get repeated() {
    const [state, moves] = [this.#state, this.#moves];
    const played = boardOf(state.rounds.at(-1), state.you)?.rows ?? [];
    return [...played, ...moves.guesses].findIndex(({ code }) => code === moves.draft?.code) + 1;
  }

  get #position() {
    const [state, moves] = [this.#state, this.#moves];
    return [state.rounds.length, moves.row, moves.draft?.code].join();
  }

  async toggle() {
    const { id } = this.#state;
    if (!this.on && !(await this.#page.ask("POST", `/games/${id}/coach`, {}))) return;
    this.#switchedOn = this.on ? null : id;
    keep("coach", this.#switchedOn);
    this.#page.say(this.on ? gettext("The coach is on.") : gettext("The coach is off."));
  }

  submit() {
    const [state, moves] = [this.#state, this.#moves];
    const guessing = taskOf(state) === "guess" && !moves.spent && !moves.draft?.problem;
    if (moves.awaitsKeys) return this.send();
    if (guessing && this.repeated) return this.#hold(null);
    return guessing && this.on && this.#page.inTouch() && moves.row > 1 ? this.#ask() : this.send();
  }

  send() {
    this.#page.say(this.#moves.submit());
  }

  async #ask() {
    if (this.#asking) return;
    this.#asking = true;
    const [state, moves] = [this.#state, this.#moves];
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

  /** @param {Objection | null} objection */
  #hold(objection) {
    this.objection = objection;
    this.#held = this.#position;
    this.#page.onHold();
  }
}
