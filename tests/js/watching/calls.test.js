import assert from "node:assert/strict";
import { test } from "node:test";
import {
  pointsFor,
  ruledOutBy,
  totalOf,
  withCall,
} from "../../../games/frontend/watching/calls.js";

const board = {
  secret: "GPOB",
  rows: [
    { code: "RROO", exact: 1, misplaced: 0 },
    { code: "YYGG", exact: 0, misplaced: 1 },
    { code: "GPOB", exact: 4, misplaced: 0 },
  ],
};

test("the first guess whose keys a code contradicts rules it out", () => {
  assert.deepEqual(
    ["GPOB", "OOOO", "YYOY", "GBOP"].map((code) => ruledOutBy(board, code)),
    [0, 1, 2, 3],
  );
});

test("a right call earns a point for each later miss", () => {
  assert.equal(pointsFor(board, { code: "GPOB", after: 1 }), 1);
  assert.equal(pointsFor(board, { code: "GPOB", after: 2 }), 0);
  assert.equal(pointsFor(board, { code: "GPBO", after: 1 }), null);
});

test("only a different code replaces a call", () => {
  const first = { round: 1, seat: 0, code: "GPOB", after: 1 };
  const other = { ...first, code: "RRRR", after: 2 };
  assert.deepEqual(withCall([first], { ...first, after: 2 }), [first]);
  assert.deepEqual(withCall([first], other), [other]);
});

test("a caller's total keeps the earlier rounds, and leaves out the one in play", () => {
  const round = (phase) => ({ phase, boards: [{ ...board, seat: 0 }] });
  const state = { rounds: [round("over"), round("over"), round("breaking")] };
  const calls = [1, 3].map((number) => ({ round: number, seat: 0, code: "GPOB", after: 1 }));
  assert.equal(totalOf(calls, state), 1);
});
