/** The rules of calling a code, for warnings and for replays. The server has its own copy. */

/** @typedef {Schemas["CallView"]} Call */

/** @param {string} secret @param {string} guess @returns {[exact: number, misplaced: number]} */
function score(secret, guess) {
  const count = (/** @type {string} */ code, /** @type {string} */ peg) =>
    code.split(peg).length - 1;
  const exact = [...guess].filter((peg, hole) => peg === secret[hole]).length;
  const shared = [...new Set(guess)].reduce(
    (sum, peg) => sum + Math.min(count(secret, peg), count(guess, peg)),
    0,
  );
  return [exact, shared - exact];
}

/**
 * Return the number of the first guess whose keys rule a code out, or 0 if none does.
 * @param {Board} board @param {string} secret
 */
export const ruledOutBy = ({ rows }, secret) =>
  1 +
  rows.findIndex(
    ({ code, exact, misplaced }) => code && `${score(secret, code)}` !== `${exact},${misplaced}`,
  );

/** Return the boards whose code can be called at this moment. @param {Round} round */
export const callable = ({ boards, phase }) =>
  phase === "over" ? [] : boards.filter(({ status, rows }) => status === "open" && rows.length);

/**
 * Return what a call earns once its round is over, or null if it was wrong.
 * @param {Board} board @param {Call} call
 */
export const pointsFor = ({ secret, rows }, { code, after }) =>
  code === secret ? rows.slice(after).filter((row) => row.code !== secret).length : null;

/** Add up what calls have earned in the rounds that are over. @param {Call[]} calls @param {State} state */
export const totalOf = (calls, { rounds }) =>
  calls.reduce((sum, call) => {
    const round = rounds[call.round - 1];
    const board = round?.phase === "over" && round.boards.find(({ seat }) => seat === call.seat);
    return sum + ((board && pointsFor(board, call)) || 0);
  }, 0);

/** Replace a board's call, unless the code is the same. @param {Call[]} calls @param {Call} call */
export function withCall(calls, call) {
  const earlier = calls.find(({ round, seat }) => round === call.round && seat === call.seat);
  return earlier?.code === call.code ? calls : [...calls.filter((each) => each !== earlier), call];
}

/** Drop the calls that a replay has been wound back past. @param {Call[]} calls @param {State} state */
export const madeBy = (calls, { rounds }) =>
  calls.filter(({ round, seat, after }) =>
    rounds[round - 1]?.boards.some((board) => board.seat === seat && board.rows.length >= after),
  );
