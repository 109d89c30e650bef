/** Helpers that read facts from a game's state. The rules themselves stay on the server. */

/** @typedef {"guess" | "set_code"} Task */
/** A state, with any move that the page itself asks for. @typedef {State & {asked?: Task}} PageState */

const LARGEST_SOLVABLE = 1_000_000;

/** @param {State} state */
export const hasEnded = (state) => state.status === "finished" || state.status === "aborted";

/** Return whether the viewer holds a seat and has not given it up. @param {State} state */
export const isPlaying = (state) => state.you !== null && !state.seats[state.you].resigned;

/** @param {Round | undefined} round @param {number | null} seat */
export const boardOf = (round, seat) => round?.boards.find((board) => board.seat === seat);

/** Return a code maker's board. @param {Round | undefined} round @param {number | null} seat */
export const boardMadeBy = (round, seat) =>
  round?.boards.find((board) => seat !== null && board.maker === seat);

/** Return a round's boards, best first. @param {Round} round */
export const inOrder = (round) => round.standings.flatMap((seat) => boardOf(round, seat) ?? []);

/**
 * Return a round's boards in the order to list them. Once the game has ended they follow its
 * standings, so that the winner comes first whoever took the last round.
 * @param {State} state @param {Round} round
 */
export const inFinalOrder = (state, round) =>
  hasEnded(state) ? state.standings.flatMap((seat) => boardOf(round, seat) ?? []) : inOrder(round);

/**
 * Return every seat, best first. A game of one round has no points until it ends, so until then the
 * round's own order is used.
 * @param {State} state
 */
export const standingsOf = (state) =>
  state.options.rounds === 1 && !hasEnded(state) ? state.rounds[0].standings : state.standings;

/** Return whether every seat is taken. @param {State} state */
export const isFull = (state) => state.seats.length >= state.capacity;

/** Return whether several players break the same code side by side. @param {State} state */
export const sharesCode = ({ facts }) => !facts.solo && !facts.makers;

/** Return whether a round has several boards, sharing a code or not. @param {State} state */
export const isSideBySide = (state) => sharesCode(state) || state.facts.own_codes;

/** @param {State} state */
export const isSlow = (state) => state.options.pace === "slow";

/** Return the number of the round that a move made now belongs to. @param {State} state */
export const roundNumber = (state) => Math.max(1, state.rounds.length);

/**
 * Return whether this board is breaking a code that the viewer set.
 * @param {State} state @param {Round} round @param {Board} board
 */
export const breaksYours = ({ you }, round, board) =>
  round.phase === "breaking" && you !== null && board.maker === you;

/** Return the seats that the current round is waiting for. @param {State} state */
export function toMove({ rounds, seats }) {
  const { phase, boards } = rounds[rounds.length - 1];
  if (phase !== "setting") return boards.flatMap((b) => (b.status === "open" ? [b.seat] : []));
  return boards.flatMap(({ maker }) => (maker === null || seats[maker].code_set ? [] : [maker]));
}

/**
 * Return the board of a slow swap whose code is set while the other code is not. Its player may
 * guess already.
 * @param {State} state
 */
export function earlyBoard(state) {
  const round = state.rounds.at(-1);
  if (round?.phase !== "setting" || !isSlow(state)) return undefined;
  return round.boards.find(({ maker }) => maker !== null && state.seats[maker].code_set);
}

/** Return what the viewer must send: "guess", "set_code", "answer" or null. @param {PageState} state */
export function taskOf(state) {
  if (state.asked) return state.asked;
  const round = state.rounds.at(-1);
  if (state.you === null) return null;
  if (!round) {
    // Only a slow game asks for the code early. In a live one, sharing the link comes first.
    const { sets_first, code_set } = state.seats[state.you];
    return state.status === "waiting" && isSlow(state) && sets_first && !code_set
      ? "set_code"
      : null;
  }
  const early = earlyBoard(state);
  if (early?.seat === state.you && early.status === "open") return "guess";
  if (round.phase === "setting")
    return boardMadeBy(round, state.you)?.secret === null ? "set_code" : null;
  if (boardMadeBy(round, state.you)?.pending) return "answer";
  return boardOf(round, state.you)?.status === "open" ? "guess" : null;
}

/** Return what the viewer's draft is for. A chase's maker may prepare an answer. @param {State} state */
export function purposeOf(state) {
  const round = state.rounds.at(-1);
  const chased = round?.phase === "breaking" && boardMadeBy(round, state.you)?.trail;
  return chased ? "answer" : taskOf(state);
}

/** Count a board's guesses, with one that waits for its keys. @param {Board | undefined} board */
export const guessCount = (board) => (board?.rows.length ?? 0) + (board?.pending ? 1 : 0);

/** Count the codes that a board allows. @param {Rules} rules */
export const codeCount = ({ pegs, colours, repeats }) =>
  Array.from({ length: pegs }, (_, hole) => colours - (repeats ? 0 : hole)).reduce((a, b) => a * b);

/** Return whether there are few enough codes for bots, hints and reviews. @param {Rules} rules */
export const isSolvable = (rules) => codeCount(rules) <= LARGEST_SOLVABLE;

/** @param {State} state */
export const takesHints = (state) =>
  state.facts.hints && !state.shared && taskOf(state) !== null && isSolvable(state.options);
