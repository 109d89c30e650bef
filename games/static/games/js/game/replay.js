/** A finished game played back row by row, with the time that each row really took. */

/** @typedef {import("../types.js").State} State */
/** @typedef {{round: number, at: number, over: boolean}} Step */

const SPEEDS = [1, 2, 4, 16];
const BETWEEN_ROUNDS = 3;

/** Each round's start, rows and end. @param {State} state @returns {Step[]} */
function stepsOf(state) {
  return state.rounds.flatMap(({ started_at, ended_at, boards }, round) => {
    if (started_at === null) return [];
    const end = ended_at ?? started_at;
    const rows = boards.flatMap((board) => board.times ?? []).filter((at) => at < end);
    const moments = [started_at, ...rows.sort((a, b) => a - b)];
    return [...moments.map((at) => ({ round, at, over: false })), { round, at: end, over: true }];
  });
}

export class Replay {
  position = 0;
  speed = 1;
  playing = true;
  #timer = 0;
  #game;

  /** @param {import("./live-game.js").LiveGame} game */
  constructor(game) {
    this.#game = game;
    this.steps = stepsOf(game.state);
  }

  /** Seconds since the round began. */
  get elapsed() {
    const { round, at } = this.steps[this.position];
    return at - (this.#game.state.rounds[round].started_at ?? at);
  }

  /** The game as it stood at this step. @returns {State} */
  get state() {
    const { state } = this.#game;
    const { round, at, over } = this.steps[this.position];
    const rounds = state.rounds.slice(0, round + 1);
    if (!over) {
      const boards = rounds[round].boards.map((board) => {
        const rows = board.rows.filter((_, index) => (board.times?.[index] ?? at) <= at);
        const done = rows.length === board.rows.length && /solved|failed/.test(board.status);
        return { ...board, rows, secret: null, status: done ? board.status : "open" };
      });
      const unfinished = { secret: null, points: null, last_call: false };
      rounds[round] = { ...rounds[round], ...unfinished, boards, phase: "breaking" };
    }
    const seats = state.seats.map((seat, number) => ({
      ...seat,
      points: rounds.reduce((sum, { points }) => sum + (points?.[number] ?? 0), 0),
    }));
    return { ...state, rounds, seats, you: null, status: "playing", winners: null };
  }

  /** @param {number} position @param {boolean} playing */
  go(position, playing = false) {
    clearTimeout(this.#timer);
    this.position = Math.max(0, Math.min(position, this.steps.length - 1));
    const [step, next] = this.steps.slice(this.position);
    this.playing = playing && Boolean(next);
    if (this.playing) {
      const wait = (step.over ? BETWEEN_ROUNDS : next.at - step.at) / this.speed;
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
