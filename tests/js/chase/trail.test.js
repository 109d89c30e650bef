import assert from "node:assert/strict";
import { test } from "node:test";
import { storyOf } from "../../../games/frontend/play/views/trail.js";
import { prospectsOf, winningChances } from "../../../games/frontend/watching/chances.js";

const seats = [{ name: "Ana" }, { name: "Ben" }];
const board = {
  seat: 1,
  maker: 0,
  status: "solved",
  first_code: "PPPP",
  trail: ["GBYR", "GBYR", "OGYP", "OGYP"],
  rows: ["RROO", "YYGG", "GBYR", "OGYP"].map((code) => ({ code })),
};

const told = (you, changes = {}, fitted = undefined) =>
  storyOf({ you, seats }, { ...board, ...changes }, fitted).map(
    ({ row, text, code }) =>
      `${row}: ${text.replace("%(code)s", code).replace(/[\u2068\u2069]/g, "")}`,
  );

test("the trail is told to the breaker, the maker and a spectator in their own words", () => {
  assert.deepEqual(told(1, {}, 1), [
    "0: The code began as PPPP",
    "1: Before giving the keys of guess 1, Ana moved to GBYR",
    "3: You had it on guess 3! Before giving its keys, Ana moved to OGYP",
    "4: Caught! There was no way out.",
  ]);
  assert.equal(told(0)[2], "3: Ben had it on guess 3! Before giving its keys, you moved to OGYP");
  assert.equal(
    told(null)[2],
    "3: Ben had it on guess 3! Before giving its keys, Ana moved to OGYP",
  );
  assert.equal(told(0, {}, 3)[3], "4: Caught! 2 other codes still fitted.");
});

test("a hidden trail tells nothing, and a replay tells only as far as it has come", () => {
  assert.deepEqual(told(1, { trail: null, first_code: null }), []);
  const still = { first_code: "GBYR", rows: board.rows.slice(0, 2) };
  assert.deepEqual(told(null, { ...still, status: "open" }), []);
  assert.deepEqual(told(null, { ...still, status: "timed_out" }), ["2: The code never moved."]);
});

test("a chase's spectators get the codes left, and no chances", () => {
  const round = { phase: "breaking", boards: [{ ...board, status: "open" }] };
  const state = {
    facts: { makers: true, code_moves: true, scoring: "guesses" },
    options: { pegs: 4, colours: 6, repeats: true, rows: 12, rounds: 2 },
    seats: [{ points: 0 }, { points: 5 }],
    rounds: [{}, round],
  };
  const prospects = prospectsOf(state, round, { boards: [{ seat: 1, left: [256, 41, 5, 2] }] });
  assert.deepEqual([prospects[0].possible, prospects[0].finish], [2, []]);
  assert.equal(winningChances(state, round, prospects), null);
});
