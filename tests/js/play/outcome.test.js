import assert from "node:assert/strict";
import { test } from "node:test";
import * as judging from "../../../games/frontend/play/judging.js";
import { hasWon, outcome } from "../../../games/frontend/play/outcome.js";
import { lossOf } from "../../../games/frontend/play/viewer.js";
import { progress } from "../../../games/frontend/play/words.js";

const NAMES = ["Ada", "Bo", "Cy", "Di"];

/** A finished race as Ada sees it. Each player is the rows of their solve, or their way of leaving. */
function race(players, changes = {}) {
  const left = (result) => (typeof result === "string" ? result : null);
  const standings = changes.standings ?? [...players.keys()];
  const boards = players.map((result, seat) => ({
    seat,
    status: left(result) ? "resigned" : "solved",
    rows: Array(left(result) ? 0 : result).fill({}),
  }));
  return {
    status: "finished",
    end_reason: "completed",
    you: 0,
    facts: { solo: players.length === 1, scoring: "rounds" },
    options: { rounds: 1 },
    seats: players.map((result, seat) => ({
      player: NAMES[seat],
      name: NAMES[seat],
      departure: left(result),
      resigned: Boolean(left(result)),
    })),
    rounds: [{ boards, standings }],
    standings,
    winners: standings.slice(0, 1),
    ...changes,
  };
}

const said = (state) => outcome(state).map((text) => text.replace(/[\u2068\u2069]/g, ""));

test("each player who left has their own reason", () => {
  const state = race(["resigned", "claimed", "banned", 3], { end_reason: "claimed", winners: [3] });
  assert.deepEqual(said(state), ["Di wins", "You resigned. Bo stayed away. Cy was banned."]);
  assert.deepEqual(
    state.rounds[0].boards.map((board) => progress(state, board)),
    ["resigned", "stayed away", "banned", "solved in 3"],
  );
});

test("a banned solo player did not give up", () => {
  const state = race(["banned"], { end_reason: "banned", winners: [] });
  assert.deepEqual(said(state), ["The code got away", "You were banned."]);
});

test("a game that is called off says who left it", () => {
  const state = race([1, "claimed"], { status: "aborted", end_reason: "left" });
  assert.deepEqual(said(state), ["Game called off", "Bo stayed away."]);
});

test("the result follows the standings, not the seats or the rows", () => {
  const options = { rounds: 1, ranking: "fastest" };
  const state = race([4, 5, 5], { standings: [2, 0, 1], options });
  assert.deepEqual(said(state), ["Cy wins", "Cy cracked it first, in 5 guesses."]);
});

test("the quickest of those with the fewest guesses is not said to have been first", () => {
  const options = { rounds: 1, ranking: "fewest" };
  assert.equal(
    said(race([5, 3, 3, 4], { standings: [2, 1, 3, 0], options }))[1],
    "Cy cracked it in 3 guesses. 2 players took that many, and the quickest wins.",
  );
});

test("a void game has no winner", () => {
  const state = race([2, 3], { voided: true });
  assert.equal(said(state)[0], "This game does not count");
  assert.equal(hasWon(state), false);
});

test("a viewer who loses their seat is told how", () => {
  const state = race([2, "banned"]);
  assert.equal(lossOf(state, "Ada"), "signed-out");
  assert.equal(lossOf(state, "Bo"), "banned");
  assert.equal(lossOf({ ...state, rounds: [] }, "Cy"), "unseated");
});

/** A finished round ranked by reasoning. Each board is [rows, loss], and the first of `order` won. */
function judged(boards, order, changes = {}) {
  const state = race(
    boards.map(([rows]) => rows),
    { id: "g", standings: order, ...changes },
  );
  const [round] = state.rounds;
  for (const board of round.boards) board.loss = boards[board.seat][1];
  round.points = boards.map((_, seat) => Number(seat === state.winners[0]));
  round.ranked_by = boards[0][1] === null ? "rows" : "loss";
  return state;
}
const SWAP = { facts: { own_codes: true, scoring: "rounds" } };

test("luck is named only for fewer rows with more loss", () => {
  const state = judged(
    [
      [5, 0.9],
      [4, 0.1],
      [6, 0.2],
      [3, 0.7],
    ],
    [1, 2, 3, 0],
  );
  assert.equal(said(state)[1], "Di had more luck, but Bo made the smarter guesses.");
  assert.equal(judging.decidingRow(state), "/g/g/review?round=1&seat=3#costliest");
  assert.equal(
    said(
      judged(
        [
          [4, 0.101],
          [4, 0.103],
        ],
        [0, 1],
      ),
    )[1],
    "You made the smarter guesses.",
  );
});

test("a round that loss did not decide says what did", () => {
  const level = judged(
    [
      [4, 0],
      [3, 0],
    ],
    [1, 0],
    SWAP,
  );
  assert.equal(
    said(level)[1],
    "The guesses were equally smart. Bo took 3 guesses. You took 4 guesses.",
  );
  assert.equal(judging.decidingRow(level), "");
  assert.equal(
    said(
      judged(
        [
          [4, null],
          [3, null],
        ],
        [1, 0],
      ),
    )[1],
    "Bo cracked it in 3 guesses. The computer could not judge this round, so fewer guesses wins.",
  );
});

test("a level swap is a draw, however early a solve was", () => {
  assert.deepEqual(said(race([4, 4], { ...SWAP, winners: [] })), [
    "A draw",
    "Both took 4 guesses.",
  ]);
});

test("a draw is not celebrated, though a win shared among more players is", () => {
  const drawn = race([4, 4], { winners: [0, 1] });
  assert.deepEqual([said(drawn)[0], hasWon(drawn)], ["A draw", false]);
  assert.equal(hasWon(race([4, 4, 5], { winners: [0, 1] })), true);
});
