/**
 * The player's draft and the moves not yet stored. Both are kept in the browser, so they survive a
 * reload and other tabs share them. A move names its round and row, so a repeat counts once.
 */

import { Draft } from "../board/draft.js";
import { explain } from "../net/api.js";
import { gettext } from "../shared/i18n.js";
import { keep, recall } from "../shared/storage.js";
import {
  boardMadeBy,
  boardOf,
  guessCount,
  hasEnded,
  purposeOf,
  roundNumber,
  taskOf,
} from "./facts.js";
import { sentences } from "./words.js";

/** @typedef {{type: "guess" | "set_code" | "answer", round: number, row?: number, code: string}} Move */

/**
 * Return the name under which a browser keeps the viewer's draft or unsent moves.
 * @param {Pick<State, "id" | "seats" | "you">} state @param {string} kind
 */
export const storageKey = ({ id, seats, you }, kind) =>
  `${kind}:${id}:${you === null ? "" : seats[you].player}`;

export class Moves {
  /** Null when the player has nothing to compose. @type {Draft | null} */
  draft = null;
  /** @type {Move[]} */
  unsent = [];
  /**
   * Whether time ran out on one move and another is now due. The player may still be entering a
   * row for the old one, so there is no draft until they `resume`.
   */
  interrupted = false;
  /** Whether the player has yet to `resume` after seeing how the last round ended. */
  recapping = false;
  #state;
  #connection;
  #onRefused;
  /** The server time at which the current guess or code is due. */
  #deadline = Infinity;
  #place = "";
  #sending = "";

  /**
   * @param {State} state
   * @param {Pick<import("../net/connection.js").Connection, "command" | "status">} connection
   * @param {(message: string, code: string | null) => void} onRefused gets the refused code if the
   *   player can still use it
   */
  constructor(state, connection, onRefused) {
    this.#state = state;
    this.#connection = connection;
    this.#onRefused = onRefused;
  }

  /** Return the number of the row that the draft will become. */
  get row() {
    const { rounds, you } = this.#state;
    return guessCount(boardOf(rounds.at(-1), you)) + this.guesses.length + 1;
  }

  /** Return the unsent guesses of the current round. */
  get guesses() {
    const round = this.#state.rounds.length;
    return this.unsent.filter((move) => move.type === "guess" && move.round === round);
  }

  /** Return the answer that a chase's maker has given and the server has not yet stored. */
  get answer() {
    return this.unsent.find((move) => move.type === "answer");
  }

  /** Return whether a chase's breaker awaits keys. They may compose meanwhile, but not send. */
  get awaitsKeys() {
    const { rounds, you, facts } = this.#state;
    const unanswered = this.row - 1 > (boardOf(rounds.at(-1), you)?.rows.length ?? 0);
    return unanswered && facts.code_moves;
  }

  /** Return whether unsent moves have used up all that the player may send. */
  get spent() {
    const codeSent = this.unsent.some((move) => move.type === "set_code");
    return codeSent || this.row > this.#state.options.rows;
  }

  /** Catch up with the game's state. @param {State} state */
  follow(state) {
    this.#state = state;
    const place = `${this.#key("draft")}:${roundNumber(state)}:${purposeOf(state)}`;
    const task = taskOf(state);
    if (place !== this.#place) {
      this.interrupted = Boolean(task) && task !== "answer" && state.now >= this.#deadline;
      this.recapping = Boolean(task) && task !== "answer" && this.#isNewRound();
      this.restore();
    }
    const { phase, deadline } = state.rounds.at(-1) ?? {};
    this.#deadline = task && phase !== "countdown" ? (deadline ?? Infinity) : Infinity;
    this.#place = place;
    if (hasEnded(state)) keep(this.#key("draft"), null);
    this.#send();
  }

  resume() {
    this.interrupted = false;
    this.recapping = false;
    this.restore();
    // The stored draft tells a reloaded page that the player has begun this round.
    this.saveDraft();
  }

  /** Return whether a round has followed another with no pause, and the player has not begun it. */
  #isNewRound() {
    const { facts, options, rounds, you } = this.#state;
    if (!options.tiebreak || !facts.makers || rounds.length < 2) return false;
    const moved =
      boardOf(rounds.at(-1), you)?.rows.length || boardMadeBy(rounds.at(-1), you)?.secret;
    return !moved && recall(this.#key("draft"))?.round !== rounds.length;
  }

  /** Load the draft and the unsent moves that an earlier page or another tab stored. */
  restore() {
    const state = this.#state;
    const kept = recall(this.#key("draft")) ?? recall(this.#visitorsKey);
    // In a swap, the code that was set must not come back as the first guess.
    const same = kept?.round === roundNumber(state) && kept.task === purposeOf(state);
    const saved = same ? kept.draft : null;
    const held = this.interrupted || this.recapping;
    this.draft = purposeOf(state) && !held ? new Draft(state.options, saved) : null;
    if (this.draft) this.draft.restarts = purposeOf(state) === "answer";
    this.unsent = recall(this.#key("unsent")) ?? this.unsent;
  }

  saveDraft() {
    const state = this.#state;
    if (state.you !== null) keep(this.#visitorsKey, null);
    keep(this.#key("draft"), {
      round: roundNumber(state),
      task: purposeOf(state),
      draft: this.draft,
    });
  }

  /** Send the draft. @returns {string} why it cannot be sent, or "" */
  submit() {
    const state = this.#state;
    const type = taskOf(state);
    if (!this.draft || !type || this.spent) return "";
    if (state.rounds.at(-1)?.phase === "countdown")
      return gettext("Wait for the countdown to end.");
    if (this.awaitsKeys) return gettext("Wait for the keys of your last guess.");
    if (this.draft.problem) return this.draft.problem;
    if (type === "answer") return this.sendAnswer(this.draft.code);
    const row = type === "guess" ? this.row : undefined;
    this.#keepUnsent([
      ...this.unsent,
      { type, round: roundNumber(state), row, code: this.draft.code },
    ]);
    if (type === "guess") this.draft.sweep();
    this.draft.marking = false;
    this.saveDraft();
    this.#send();
    return "";
  }

  /** Answer a chase's waiting guess with the code now held. @param {string} code */
  sendAnswer(code) {
    const state = this.#state;
    const board = boardMadeBy(state.rounds.at(-1), state.you);
    if (!board?.pending || this.answer) return "";
    const place = { round: roundNumber(state), row: board.rows.length + 1 };
    this.#keepUnsent([...this.unsent, { type: "answer", ...place, code }]);
    if (this.draft?.code === code) this.draft.sweep();
    this.saveDraft();
    this.#send();
    return "";
  }

  /** Send the first unsent move. Moves go one at a time, and are kept until a state shows them. */
  async #send() {
    const waiting = this.unsent.filter((move) => !this.#isStored(move));
    if (waiting.length < this.unsent.length) this.#keepUnsent(waiting);
    const [move] = this.unsent;
    // Forget the last move sent: after a restore from backup, the player may make it again.
    if (!move) this.#sending = "";
    if (!move || JSON.stringify(move) === this.#sending) return;
    this.#sending = JSON.stringify(move);
    try {
      await this.#connection.command(move);
    } catch (error) {
      if (this.#connection.status !== "stopped") this.#refused(move, explain(error));
    }
  }

  /** @param {Move} move */
  #isStored({ type, round, row, code }) {
    const { rounds, you, early_code } = this.#state;
    const played = rounds[round - 1];
    if (row && type === "answer") return boardMadeBy(played, you)?.trail?.[row - 1] === code;
    const own = boardOf(played, you);
    if (row)
      return (row > guessCount(own) ? null : (own?.rows[row - 1]?.code ?? own?.pending)) === code;
    return (boardMadeBy(played, you)?.secret ?? early_code) === code;
  }

  /** Drop a refused move and the moves queued after it. @param {Move} move @param {string} why */
  #refused(move, why) {
    const state = this.#state;
    const { rounds, you } = state;
    this.#keepUnsent([]);
    this.#sending = "";
    const needless = you === null || boardOf(rounds[move.round - 1], you)?.status === "solved";
    const usable = move.round === roundNumber(state) && move.type === purposeOf(state);
    const message = needless ? "" : sentences(gettext("That did not count."), why);
    this.#onRefused(message, usable ? move.code : null);
  }

  /** @param {Move[]} moves */
  #keepUnsent(moves) {
    this.unsent = moves;
    keep(this.#key("unsent"), moves.length ? moves : null);
  }

  /** @param {string} kind */
  #key(kind) {
    return storageKey(this.#state, kind);
  }

  /** The key of the draft that the viewer made before they had a seat. */
  get #visitorsKey() {
    return storageKey({ ...this.#state, you: null }, "draft");
  }
}
