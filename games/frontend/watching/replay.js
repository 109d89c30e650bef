/** A finished game played back row by row, with the time that each row really took. */

/** @typedef {{round: number, at: number, over: boolean, played?: {seat: number, row: number}}} Step */

const SPEEDS = [1, 2, 4, 16];
const BETWEEN_ROUNDS = 3;
/** A slow game's rows may be days apart, so a replay waits at most this many seconds. */
const SLOW_ROW = 5;

/** List a replay's steps: each round's start, rows, end. @param {State} state @returns {Step[]} */
function stepsOf(state) {
  return state.rounds.flatMap(({ started_at, ended_at, boards }, round) => {
    if (started_at === null) return [];
    const end = ended_at ?? started_at;
    const rows = boards.flatMap(({ seat, times }) =>
      (times ?? []).map((at, index) => ({
        round,
        at,
        over: false,
        played: { seat, row: index + 1 },
      })),
    );
    return [
      { round, at: started_at, over: false },
      ...rows.filter(({ at }) => at < end).sort((a, b) => a.at - b.at),
      { round, at: end, over: true },
    ];
  });
}

/** @param {Round} round @param {number} at @returns {Round} */
function roundAt(round, at) {
  const boards = round.boards.map((board) => {
    const rows = board.rows.filter((_, index) => (board.times?.[index] ?? at) <= at);
    const done = rows.length === board.rows.length && /solved|failed/.test(board.status);
    const unknown = { secret: null, loss: null, costliest_row: null };
    return { ...board, ...unknown, rows, status: done ? board.status : "open" };
  });
  // Solved boards keep the order in which they ended up. Open ones go by their best keys.
  const place = (/** @type {Board} */ { seat, status, rows }) => {
    if (status === "solved") return round.standings.indexOf(seat);
    const keys = rows.map(({ exact, misplaced }) => 2 * (exact ?? 0) + (misplaced ?? 0));
    return (status === "open" ? 100 : 200) - Math.max(0, ...keys);
  };
  const standings = boards.toSorted((a, b) => place(a) - place(b)).map(({ seat }) => seat);
  const unfinished = { secret: null, points: null, last_call: false, ranked_by: null };
  return { ...round, ...unfinished, boards, standings, phase: "breaking" };
}

/** Rewind a state to a replay's step. @param {State} state @param {Step} step @returns {State} */
export function stateAt(state, { round, at, over }) {
  const rounds = state.rounds.slice(0, round + 1);
  if (!over) rounds[round] = roundAt(rounds[round], at);
  const last = over && rounds.length === state.rounds.length;
  const seats = state.seats.map((seat, number) => {
    const own = rounds[round].boards.find((board) => board.seat === number);
    const gone = last || own?.status === "resigned";
    return {
      ...seat,
      ...(gone ? {} : { resigned: false, departure: null }),
      points: rounds.reduce((sum, { points }) => sum + (points?.[number] ?? 0), 0),
    };
  });
  const order = [...new Set([...rounds[round].standings, ...seats.keys()])];
  const standings = last
    ? state.standings
    : order.sort((a, b) => seats[b].points - seats[a].points);
  return { ...state, rounds, seats, standings, you: null, status: "playing", winners: null };
}

export class Replay {
  position = 0;
  speed = 1;
  playing = true;
  /** The index of the step at which the game turned, if there is one. @type {number | null} */
  turningPoint = null;
  #timer = 0;
  #game;
  #longest;

  /**
   * @param {{state: State, changed: () => void}} game
   * @param {number} longest the most seconds to wait for a row
   */
  constructor(game, longest = game.state.options.pace === "slow" ? SLOW_ROW : Infinity) {
    this.#longest = longest;
    this.#game = game;
    this.steps = stepsOf(game.state);
  }

  /** Return the seconds since the round began. */
  get elapsed() {
    const { round, at } = this.steps[this.position];
    return at - (this.#game.state.rounds[round].started_at ?? at);
  }

  /** Return the game as it stood at the current step. */
  get state() {
    return this.stateAt(this.steps[this.position]);
  }

  /** @param {Step} step */
  stateAt(step) {
    return stateAt(this.#game.state, step);
  }

  /** Return the turning point's row while it is on show, and otherwise null. */
  get marked() {
    return this.position === this.turningPoint ? (this.steps[this.position].played ?? null) : null;
  }

  /** Open paused on the turning point or, if there is none, play from the start. */
  open() {
    this.go(this.turningPoint ?? 0, this.turningPoint === null);
  }

  /** @param {number} position @param {boolean} playing */
  go(position, playing = false) {
    clearTimeout(this.#timer);
    this.position = Math.max(0, Math.min(position, this.steps.length - 1));
    const [step, next] = this.steps.slice(this.position);
    this.playing = playing && Boolean(next);
    if (this.playing) {
      const seconds = step.over ? BETWEEN_ROUNDS : Math.min(this.#longest, next.at - step.at);
      const wait = seconds / this.speed;
      this.#timer = setTimeout(() => this.go(this.position + 1, true), wait * 1000);
    }
    this.#game.changed();
  }

  toggle() {
    this.go(this.position === this.steps.length - 1 ? 0 : this.position, !this.playing);
  }

  nextSpeed() {
    this.speed = SPEEDS[(SPEEDS.indexOf(this.speed) + 1) % SPEEDS.length];
    this.go(this.position, this.playing);
  }
}
