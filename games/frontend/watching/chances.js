/** Works out each player's chances from an outlook, the server's forecast for a round's boards. */

import { codeCount } from "../play/facts.js";

/**
 * @typedef {object} Prospect One board's outlook at the moment on show.
 * @property {number} seat
 * @property {number[]} left
 * @property {number} possible
 * @property {number} next the row to be played, or 0 on a closed board
 * @property {[row: number, chance: number][]} finish
 * @property {boolean} proven
 */

/** @typedef {{seat: number | null, chance: number}} Share A null seat is a draw. */

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** @param {State} state @param {Round} round @param {Outlook | null} outlook @returns {Prospect[]} */
export function prospectsOf(state, round, outlook) {
  return round.boards.flatMap(({ seat, rows, status }) => {
    const known = outlook?.boards.find((board) => board.seat === seat);
    if (!known || !(known.course || state.facts.code_moves)) return [];
    const left = known.left.slice(0, rows.length);
    // Chances assume a fixed code, so a chase has none.
    const course = state.facts.code_moves ? null : known.course?.[left.length];
    const { finish, proven } = course ?? { finish: {}, proven: true };
    const open = status === "open" || left.length < rows.length;
    const chances = Object.entries(open || status === "solved" ? finish : {});
    return {
      seat,
      left,
      possible: left.at(-1) ?? codeCount(state.options),
      next: open ? left.length + 1 : 0,
      finish: chances.map(([row, chance]) => /** @type {[number, number]} */ ([+row, chance])),
      proven,
    };
  });
}

/** Return the mean final row (unsolved: last+1). @param {State} state @param {Prospect} prospect */
export const expectedRow = (state, prospect) =>
  sum(endings(state, prospect).map(([row, chance]) => row * chance));

/** @param {State} state @param {Prospect} prospect @returns {[row: number, chance: number][]} */
export function endings({ options }, { finish }) {
  const unsolved = 1 - sum(finish.map(([, chance]) => chance));
  return unsolved > 1e-9 ? [...finish, [options.rows + 1, unsolved]] : finish;
}

/** Return whether this round is the last of a duel. @param {State} state @param {Round} round */
export const decidesDuel = ({ facts, rounds, options }, round) =>
  facts.makers && !facts.own_codes && rounds.indexOf(round) === options.rounds - 1;

/** Return a duel player's lead in points. @param {State} state @param {number} seat */
const leadOf = ({ seats }, seat) => seats[seat].points - seats[1 - seat].points;

/**
 * Return the last row on which a solve keeps this seat from being beaten.
 * @param {State} state @param {Round} round @param {number} seat
 */
export function lastUsefulRow(state, round, seat) {
  const { facts, options } = state;
  if (facts.scoring === "guesses" && decidesDuel(state, round)) {
    return Math.min(options.rows, leadOf(state, seat));
  }
  if (facts.scoring !== "rounds" || options.ranking !== "fewest") return options.rows;
  // In a race, equal rows go to the earlier solve.
  const marks = round.boards
    .filter((board) => board.status === "solved" && board.seat !== seat)
    .filter((board) => !state.seats[board.seat].resigned)
    .map((board) => board.rows.length - Number(!facts.own_codes));
  return Math.min(options.rows, ...marks);
}

/**
 * Return a board's likely endings. On their last useful row, a player guesses a code that fits.
 * @param {State} state @param {Round} round @param {Prospect} prospect
 */
function endingsUnderPressure(state, round, prospect) {
  const { next, possible, seat } = prospect;
  const saved = state.facts.scoring === "guesses" && leadOf(state, seat) > state.options.rows;
  if (saved || next !== lastUsefulRow(state, round, seat)) return endings(state, prospect);
  return endings(state, { ...prospect, finish: [[next, 1 / possible]] });
}

/**
 * Return the winning chances in a swap ranked by rows or a duel's last round, or else null.
 * @param {State} state @param {Round} round @param {Prospect[]} prospects @returns {Share[] | null}
 */
export function winningChances(state, round, prospects) {
  if (state.facts.code_moves) return null;
  const { facts, options } = state;
  if (round.phase !== "breaking" || prospects.length < round.boards.length) return null;
  const [own, rival] = prospects.map((each) => endingsUnderPressure(state, round, each));
  const { seat } = prospects[0];
  /** The first breaker's possible winning margins. @type {[margin: number, chance: number][]} */
  let margins;
  if (facts.own_codes && options.ranking === "fewest") {
    margins = own.flatMap(([a, p]) =>
      rival.map(([b, q]) => /** @type {[number, number]} */ ([b - a, p * q])),
    );
  } else if (decidesDuel(state, round)) {
    const par = facts.scoring === "solve" ? options.rows + 0.5 : leadOf(state, seat);
    margins = own.map(([row, chance]) => [par - row, chance]);
  } else return null;
  const chanceOf = (/** @type {number} */ winner) =>
    sum(margins.map(([by, chance]) => (Math.sign(by) === (winner === seat ? 1 : -1) ? chance : 0)));
  return [
    { seat: 0, chance: chanceOf(0) },
    { seat: null, chance: sum(margins.map(([by, chance]) => (by ? 0 : chance))) },
    { seat: 1, chance: chanceOf(1) },
  ];
}

/**
 * Find the state whose row moved the winning chances most. If they hardly moved, find the one whose
 * row moved its own board's expected finish most.
 * @param {State[]} states @param {Outlook | null} outlook @returns {number} its index, or 0
 */
export function turningPoint(states, outlook) {
  const readings = states.map((state) => {
    const round = state.rounds[state.rounds.length - 1];
    const prospects = prospectsOf(state, round, outlook);
    const shares = winningChances(state, round, prospects);
    return {
      edge: shares ? shares[0].chance - shares[2].chance : 0,
      rows: prospects.map((prospect) => expectedRow(state, prospect)),
    };
  });
  const byEdge = readings.some(({ edge }) => Math.abs(edge - readings[0].edge) > 0.05);
  const swings = readings.map(({ edge, rows }, index) => {
    const before = readings[Math.max(0, index - 1)];
    if (byEdge) return Math.abs(edge - before.edge);
    return sum(rows.map((row, board) => Math.abs(row - before.rows[board])));
  });
  const most = Math.max(...swings);
  return most > 0 ? swings.lastIndexOf(most) : 0;
}
