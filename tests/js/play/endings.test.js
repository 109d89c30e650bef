import assert from "node:assert/strict";
import { test } from "node:test";
import { decidingGuess, matchPoint, needOf, reason } from "../../../games/frontend/play/endings.js";

const plain = (text) => text.replace(/[\u2068\u2069]/g, "");

/** A duel as Ada sees it, in which Bo stands first. */
const duel = (changes) => ({
  id: "g",
  you: 0,
  facts: { scoring: "guesses" },
  options: { tiebreak: true, pegs: 4, colours: 6, repeats: true },
  seats: [{ name: "Ada" }, { name: "Bo" }],
  standings: [1, 0],
  ...changes,
});

test("the reason names the winner and the measure", () => {
  const said = (decided_by, ...figures) =>
    plain(reason(duel({ decided_by, decision: { figures } })));
  assert.equal(said("points", 5, 4), "Bo scored more points: 5 to 4.");
  assert.equal(said("rows", 9, 11), "Level on points, but Bo took fewer guesses: 9 to 11.");
  assert.equal(said("time", 161, 195.5), "Level on points, but Bo was quicker: 2:41 to 3:15.");
  assert.match(said("time", 41.21, 41.24), /41\.21\D+41\.24/);
});

test("a need and a match point are worded for their player and for others", () => {
  const state = duel({ needs: [{ seat: 1, goal: "survive", within: 4 }], match_point: [0] });
  assert.deepEqual([needOf(state, 0), needOf(state, 1), matchPoint(state)].map(plain), [
    "",
    "Bo must solve it in 4 to stay in the game",
    "Your match point",
  ]);
  assert.equal(needOf({ ...state, you: 1 }, 1), "Solve it in 4 to stay in the game");
});

test("the deciding guess is linked only if the game counts and has a review", () => {
  const state = duel({ decided_by: "rows", decision: { guess: { round: 2, seat: 1, row: 3 } } });
  assert.equal(decidingGuess(state), "/g/g/review?round=2&seat=1#guess-3");
  assert.equal(decidingGuess({ ...state, voided: true }), "");
  const huge = { ...state.options, pegs: 8, colours: 10 };
  assert.equal(decidingGuess({ ...state, options: huge }), "");
});
