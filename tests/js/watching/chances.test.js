import assert from "node:assert/strict";
import { test } from "node:test";
import { winningChances } from "../../../games/frontend/watching/chances.js";
import { stateAt } from "../../../games/frontend/watching/replay.js";

const prospect = (seat, next, possible, finish) => ({
  seat,
  next,
  possible,
  finish: Object.entries(finish).map(([row, chance]) => [Number(row), chance]),
});

/** The chances of seat 0, a draw and seat 1, in the second round of a game. */
function chances(facts, prospects, { points = [0, 0], ...options } = {}) {
  const round = { phase: "breaking", boards: prospects.map(({ seat }) => ({ seat, rows: [] })) };
  const state = {
    facts,
    options: { rows: 12, rounds: 2, ranking: "fewest", ...options },
    seats: points.map((points) => ({ points })),
    rounds: options.rounds === 1 ? [round] : [{}, round],
  };
  return winningChances(state, round, prospects)?.map(({ chance }) => chance) ?? null;
}

const SWAP = { makers: true, own_codes: true, scoring: "rounds" };
const DUEL = { makers: true, scoring: "guesses" };

test("a swap goes to fewer rows, and two misses are a draw", () => {
  const boards = [prospect(0, 3, 4, { 3: 0.25, 4: 0.5 }), prospect(1, 3, 4, { 4: 0.5 })];
  assert.deepEqual(chances(SWAP, boards), [0.5, 0.375, 0.125]);
  assert.equal(chances(SWAP, boards, { ranking: "skill" }), null);
});

test("a duel has chances in its last round only, against the points so far", () => {
  const board = [prospect(0, 3, 4, { 3: 0.25, 4: 0.25, 5: 0.5 })];
  assert.deepEqual(chances(DUEL, board, { points: [4, 0] }), [0.25, 0.25, 0.5]);
  assert.equal(chances(DUEL, board, { rounds: 4 }), null);
  const single = { makers: true, scoring: "solve" };
  const short = [prospect(1, 3, 4, { 3: 0.25, 4: 0.5 })];
  assert.deepEqual(chances(single, short, { rounds: 1, rows: 4 }), [0.25, 0, 0.75]);
});

test("on the last row that counts, a player tries a code that may be the secret", () => {
  const board = [prospect(0, 4, 4, { 5: 1 })];
  assert.deepEqual(chances(DUEL, board, { points: [4, 0] }), [0, 0.25, 0.75]);
});

test("a replay shows the standings as they stood", () => {
  const board = (seat, exacts, times) => ({
    seat,
    status: "solved",
    rows: exacts.map((exact) => ({ exact, misplaced: 0 })),
    times,
  });
  const boards = [board(0, [0, 4], [1, 5]), board(1, [2, 3, 4], [2, 3, 6])];
  const state = {
    seats: [{}, { resigned: true }],
    standings: [0, 1],
    rounds: [{ boards, standings: [0, 1], points: [1, 0] }],
  };
  const early = stateAt(state, { round: 0, at: 3, over: false });
  assert.deepEqual(early.standings, [1, 0]);
  assert.deepEqual(early.rounds[0].standings, [1, 0]);
  assert.deepEqual(early.seats[1], { resigned: false, departure: null, points: 0 });
  assert.deepEqual(stateAt(state, { round: 0, at: 6, over: true }).standings, [0, 1]);
});
