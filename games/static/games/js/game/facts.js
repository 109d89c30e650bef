/** Questions that the page asks of a state. The rules themselves stay on the server. */

/** @typedef {import("../types.js").State} State */
/** @typedef {import("../types.js").RoundView} Round */
/** @typedef {import("../types.js").BoardView} Board */

const LARGEST_SOLVABLE = 1_000_000;

/** @param {State} state */
export const hasEnded = (state) => state.status === "finished" || state.status === "aborted";

/** Whether the viewer holds a seat and has not given it up. @param {State} state */
export const isPlaying = (state) => state.you !== null && !state.seats[state.you].resigned;

/** @param {Round | undefined} round @param {number | null} seat */
export const boardOf = (round, seat) => round?.boards.find((board) => board.seat === seat);

/** The board whose code a seat sets. @param {Round | undefined} round @param {number | null} seat */
export const boardMadeBy = (round, seat) =>
  round?.boards.find((board) => seat !== null && board.maker === seat);

/** A round's boards, best first. @param {Round} round */
export const inOrder = (round) => round.standings.flatMap((seat) => boardOf(round, seat) ?? []);

/** Whether everyone whom the game waits for is seated. @param {State} state */
export const isFull = (state) => state.seats.length >= state.capacity;

/** Whether several players break one code side by side. @param {State} state */
export const sharesCode = ({ facts }) => !facts.solo && !facts.makers;

/** What the viewer has to compose now. @param {State} state */
export function taskOf(state) {
  const round = state.rounds.at(-1);
  if (!round || state.you === null) return null;
  if (round.phase === "setting")
    return boardMadeBy(round, state.you)?.secret === null ? "set_code" : null;
  return boardOf(round, state.you)?.status === "open" ? "guess" : null;
}

/** Whether bots, hints and reviews cover this board. @param {import("../types.js").Rules} rules */
export function isSolvable({ pegs, colours, repeats }) {
  const choices = Array.from({ length: pegs }, (_, hole) => colours - (repeats ? 0 : hole));
  return choices.reduce((product, count) => product * count) <= LARGEST_SOLVABLE;
}

/** @param {State} state */
export const takesHints = (state) =>
  state.facts.hints && !state.shared && taskOf(state) !== null && isSolvable(state.options);
