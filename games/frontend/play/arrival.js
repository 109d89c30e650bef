/** Gives a visitor their seat, when they press Join or send a first move made without one. */

import { api, explain, Refusal } from "../net/api.js";
import { ensureGuest } from "../net/guest.js";
import { hasEnded, roundNumber, taskOf } from "./facts.js";

/** @typedef {import("./facts.js").Task} Task */
/** @typedef {{task: string | null, code: string}} FirstMove */

/** Joining twice changes nothing, so a request whose answer is lost is sent again. */
const JOIN_TRIES = 3;

/** @param {unknown} error */
const isLost = (error) => error instanceof Refusal && error.code === "unavailable";

/** Return whether this visitor may take a seat. @param {State} state @param {string | null} player */
export const hasSeatFor = (state, player) =>
  state.open_seats > 0 || state.kept_for.includes(player ?? "");

/**
 * Return the move that a visitor could make as soon as they sat down, or null if play would not
 * begin at once or their rival moves first.
 * @param {State} state @param {string | null} player @returns {Task | null}
 */
export function firstMoveIn(state, player) {
  const { facts, options, seats, you } = state;
  const begins = facts.makers && !facts.needs_ready && seats.length === state.capacity - 1;
  if (you !== null || !begins || !hasSeatFor(state, player)) return null;
  const guessesFirst = !facts.own_codes || options.pace === "slow";
  if (seats[0].code_set && guessesFirst) return "guess";
  return facts.own_codes || options.role === "breaker" ? "set_code" : null;
}

export class Arrival {
  /** Whether a name or a seat has been asked for. The draft cannot change meanwhile. */
  sending = false;
  /** Whether somebody else took the seat while this visitor had the board open. */
  beaten = false;
  #watching = false;
  /**
   * While a seat is asked for, this holds the move to send once it is theirs, and the spectator's
   * state to show if it is refused.
   * @type {{move: FirstMove | null, heldBack: State | null} | null}
   */
  #joining = null;
  #game;

  /** @param {LiveGame} game */
  constructor(game) {
    this.#game = game;
  }

  /**
   * Keep a spectator's state off the screen while a seat is asked for. The old socket sends one as
   * soon as the seat is taken, and it would look as if somebody else had taken it.
   * @param {State} state
   */
  holdsBack(state) {
    if (!this.#joining || state.you !== null) return false;
    this.#joining.heldBack = state;
    return true;
  }

  /**
   * Return the state, adding `asked` if the page wants a move that the server's state does not.
   * A player who is composing a secret finishes it first, so that their draft is not replaced.
   * @param {State} state @returns {import("./facts.js").PageState}
   */
  withTask(state) {
    const { state: before, viewer } = this.#game;
    const composing = taskOf(before) === "set_code" && roundNumber(before) === roundNumber(state);
    if (state.you !== null) {
      const owed = taskOf(state) === "guess" && state.rounds.at(-1)?.phase === "setting";
      return composing && owed ? { ...state, asked: "set_code" } : state;
    }
    const offered = !this.#watching && !viewer.loss && before.you === null;
    const move = offered && firstMoveIn(state, viewer.player);
    return move ? { ...state, asked: composing ? "set_code" : move } : state;
  }

  /** Catch up with the game's state, after `Moves` has. @param {State} before */
  follow(before) {
    const game = this.#game;
    const { state } = game;
    const shutOut = state.you === null && !hasEnded(state) && !taskOf(state) && !this.#watching;
    const wasOffered = before.you === null && taskOf(before) !== null;
    this.beaten = shutOut && (this.beaten || wasOffered);
    if (this.beaten && wasOffered) {
      game.say("");
      // This browser may have taken the seat itself, in another tab. A new socket would know.
      game.connection.reconnect();
    }
    if (!this.#joining || state.you === null) return;
    const { move } = this.#joining;
    [this.#joining, this.sending] = [null, false];
    // The socket was opened before the visitor became a player, so it must be reopened.
    game.connection.reconnect();
    if (!move || move.task !== taskOf(state) || game.moves.row > 1) return;
    game.moves.draft?.set(move.code);
    game.coach.send();
  }

  watch() {
    if (this.sending) return;
    [this.#watching, this.beaten] = [true, false];
    const { asked: _, ...state } = /** @type {import("./facts.js").PageState} */ (this.#game.state);
    this.#game.connection.accept(state);
  }

  /** Take the name that was typed and the seat, without making a move. @param {string} name */
  async join(name) {
    if (this.sending) return;
    this.#game.say("");
    await this.#arrive(name, null);
  }

  /** Send the draft, after taking the name that was typed and, for a visitor, the seat. */
  async send(name = "") {
    const game = this.#game;
    const { draft } = game.moves;
    if (this.sending || !draft) return;
    game.say(draft.problem);
    if (!draft.problem) await this.#arrive(name, { task: taskOf(game.state), code: draft.code });
  }

  /** @param {string} name @param {FirstMove | null} move */
  async #arrive(name, move) {
    const game = this.#game;
    this.sending = true;
    try {
      if (name) {
        await api("PATCH", "/me", { name });
        game.viewer.unnamed = false;
      } else await ensureGuest();
      if (game.state.you === null) {
        this.#joining = { move, heldBack: null };
        return await this.#askForSeat();
      }
      this.sending = false;
      if (move) game.coach.submit();
    } catch (error) {
      const joining = this.#joining;
      [this.#joining, this.sending] = [null, false];
      game.say(explain(error));
      // The seat may be theirs even though no answer came. A new socket would know.
      if (joining && isLost(error)) game.connection.reconnect();
      else if (joining?.heldBack) game.connection.accept(joining.heldBack);
    }
  }

  /** @returns {Promise<void>} */
  async #askForSeat(tries = JOIN_TRIES) {
    const { state, connection } = this.#game;
    try {
      connection.accept(await api("POST", `/games/${state.id}/commands`, { type: "join" }));
    } catch (error) {
      if (!this.#joining) return;
      if (isLost(error) && tries > 1) return this.#askForSeat(tries - 1);
      throw error;
    }
  }
}
