import assert from "node:assert/strict";
import { test } from "node:test";
import { inFinalOrder, standingsOf } from "../../../games/frontend/play/facts.js";
import { lossFigure } from "../../../games/frontend/play/words.js";
import { stakes } from "../../../games/frontend/watching/stakes.js";

test("a race is listed by its standings, not by its last round", () => {
  const round = { standings: [1, 2, 0], boards: [{ seat: 0 }, { seat: 1 }, { seat: 2 }] };
  const state = {
    status: "finished",
    options: { rounds: 3 },
    standings: [0, 1, 2],
    rounds: [round],
  };
  const seats = (game) => inFinalOrder(game, round).map(({ seat }) => seat);
  assert.deepEqual(standingsOf(state), [0, 1, 2]);
  assert.deepEqual(seats(state), [0, 1, 2]);
  const playing = { ...state, status: "playing" };
  assert.deepEqual(standingsOf(playing), [0, 1, 2]);
  assert.deepEqual(seats(playing), [1, 2, 0]);
});

test("the first solve is no lead where the best reasoning wins", () => {
  const boards = [
    { seat: 0, status: "solved", rows: [{}, {}] },
    { seat: 1, status: "open", rows: [{}, {}] },
  ];
  const round = { phase: "breaking", boards, standings: [0, 1] };
  const state = {
    you: null,
    facts: { makers: true, own_codes: true, scoring: "rounds" },
    options: { rows: 12, ranking: "skill" },
    seats: [{ name: "Ada" }, { name: "Bo" }],
    rounds: [round],
  };
  for (const possible of [1, 9]) {
    const chaser = { seat: 1, next: 3, possible, finish: [[4, 1]] };
    assert.equal(
      stakes(state, round, [chaser]).replace(/[\u2068\u2069]/g, ""),
      "Ada solved it in 2 guesses. But the best reasoning wins the round, not the first solve.",
    );
  }
});

test("a loss is rounded as the server rounds it", () => {
  const shown = [0.125, 1.155, 1.1549999999, 1.154].map((loss) => lossFigure(loss));
  assert.deepEqual(shown, ["0.13", "1.16", "1.16", "1.15"]);
});
