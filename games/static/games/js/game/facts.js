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

/** What the viewer has to compose now. @param {State} state */
export function taskOf(state) {
  const round = state.rounds.at(-1);
  if (!round || state.you === null) return null;
  if (round.phase === "setting") return round.maker === state.you ? "set_code" : null;
  return boardOf(round, state.you)?.status === "open" ? "guess" : null;
}

/** Whether bots, hints and reviews cover this board. @param {import("../types.js").Rules} rules */
export function isSolvable({ pegs, colours, repeats }) {
  const choices = Array.from({ length: pegs }, (_, hole) => colours - (repeats ? 0 : hole));
  return choices.reduce((product, count) => product * count) <= LARGEST_SOLVABLE;
}

/** @param {State} state */
export const takesHints = (state) =>
  state.mode === "solo" && !state.shared && taskOf(state) !== null && isSolvable(state.options);

/** @param {State} state @param {Round} round */
export const isLastCall = ({ options }, round) =>
  round.phase === "breaking" &&
  round.boards.some((board) => board.status === "solved") &&
  (options.ranking === "fastest" || !options.clock);

/** The boards of a round, best first, as far as the viewer can tell. @param {Round} round */
export function standings(round) {
  /** @param {Board} board */
  const merits = ({ seat, status, rows }) => [
    round.points?.[seat] ?? 0,
    status === "solved" ? 100 - rows.length : Number(status === "open"),
    Math.max(0, ...rows.map((row) => 2 * (row.exact ?? 0) + (row.misplaced ?? 0))),
  ];
  return round.boards.toSorted((a, b) => {
    const ours = merits(a);
    const leads = merits(b).map((merit, index) => merit - ours[index]);
    return leads.find(Boolean) ?? 0;
  });
}
