/** A spectator's calls, and the code that they are composing. In a replay, nothing is sent. */

import { lettersOf } from "../board/colours.js";
import { Draft } from "../board/draft.js";
import { colourOf, EDITS } from "../board/typing.js";
import { api, explain } from "../net/api.js";
import { callable, madeBy, withCall } from "./calls.js";

/** @typedef {import("./calls.js").Call} Call */

export class Calling {
  /** @type {Call[]} */
  calls = [];
  /** The call being composed. @type {{round: number, seat: number, draft: Draft} | null} */
  open = null;
  /** Why the last call could not be made. */
  problem = "";
  /** The round in which a board closed while its call was being composed, or 0. */
  missed = 0;
  /** The drafts of this round's boards, by "round seat". @type {Map<string, Draft>} */
  #drafts = new Map();
  #resumes = false;
  #state;
  #changed;

  /**
   * @param {State} state @param {() => void} changed
   * @param {import("./replay.js").Replay | null} replay the replay that is being played, if any
   */
  constructor(state, changed, replay = null) {
    this.#state = state;
    this.#changed = changed;
    this.replay = replay;
  }

  /** Take the state on show, and the calls that the server has stored. @param {State} state @param {Call[]} stored */
  follow(state, stored = []) {
    this.#state = state;
    if (this.replay) this.calls = madeBy(this.calls, state);
    // A call made on this page is newer than any that the server reported.
    this.calls = [...stored.filter(({ round, seat }) => !this.on(round, seat)), ...this.calls];
    if (this.open && !this.board) {
      this.missed = this.replay ? 0 : this.open.round;
      this.open = null;
      this.problem = "";
    }
  }

  /** Return the board being called, while it still can be. */
  get board() {
    const round = this.open && this.#state.rounds[this.open.round - 1];
    return round ? callable(round).find(({ seat }) => seat === this.open?.seat) : undefined;
  }

  /** Return the call on a board, if there is one. @param {number} round @param {number} seat */
  on(round, seat) {
    return this.calls.find((call) => call.round === round && call.seat === seat);
  }

  /** Begin to compose a call. A replay waits meanwhile. @param {number} seat */
  begin(seat) {
    const round = this.#state.rounds.length;
    const draft = this.#drafts.get(`${round} ${seat}`) ?? new Draft(this.#state.options);
    // The holes may still hold the last call, so placing a peg in a full row clears the row first.
    draft.restarts = true;
    this.#drafts.set(`${round} ${seat}`, draft);
    if (!this.open) this.#resumes = Boolean(this.replay?.playing);
    this.open = { round, seat, draft };
    this.missed = 0;
    this.problem = "";
    this.replay?.go(this.replay.position);
    this.#changed();
  }

  close(resume = this.#resumes) {
    this.open = null;
    this.problem = "";
    if (resume) this.replay?.go(this.replay.position, true);
    this.#changed();
  }

  /** @type {import("../board/gestures.js").Edit} */
  edit(change) {
    if (!this.open) return;
    const { draft } = this.open;
    change(draft);
    // A call has no use for the locks and notes that a long press makes.
    draft.locked.fill(false);
    draft.crossed = [];
    this.problem = "";
    this.#changed();
  }

  /** Return what a key does to the draft, if anything. @param {string} key */
  editFor(key) {
    const letter = key.length === 1 && colourOf(key);
    if (!letter || !lettersOf(this.#state.options).includes(letter)) return EDITS[key];
    return (/** @type {Draft} */ draft) => draft.place(letter);
  }

  async send() {
    const { open, board } = this;
    if (!open || !board) return;
    const wish = { round: open.round, seat: open.seat, code: open.draft.code };
    this.problem = open.draft.problem;
    if (this.problem) return this.#changed();
    try {
      const call = this.replay
        ? { ...wish, after: board.rows.length }
        : await api("POST", `/games/${this.#state.id}/calls`, wish);
      this.calls = withCall(this.calls, call);
      // The spectator may have gone on to the other board while this was on its way.
      if (this.open === open) return this.close(true);
    } catch (error) {
      this.problem = explain(error);
    }
    this.#changed();
  }
}
