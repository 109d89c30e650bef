import assert from "node:assert/strict";
import { test } from "node:test";
import { bestGame } from "../../../games/frontend/watching/best-game.js";

const game = (id, bots, facts, more = {}) => ({
  id,
  facts,
  seats: bots.map((bot) => ({ bot })),
  options: {},
  watchers: 0,
  ...more,
});
const duel = (id, more) => game(id, [false, false], { makers: true }, more);

test("guesses that can be seen, between people, come before a crowd of spectators", () => {
  const games = [
    duel("slow", { options: { pace: "slow" }, watchers: 9 }),
    game("race", [false, false], {}, { watchers: 5 }),
    game("solo", [false], { solo: true }),
    game("bot", [false, true], { makers: true }),
    duel("duel"),
  ];
  const best = games.map((_, index) => bestGame(games.slice(0, index + 1), "slow").id);
  assert.deepEqual(best, ["slow", "race", "solo", "bot", "duel"]);
});

test("among equals the most watched is chosen, and then it stays", () => {
  const games = [duel("quiet"), duel("busy", { watchers: 3 })];
  assert.deepEqual([bestGame(games).id, bestGame(games, "quiet").id], ["busy", "quiet"]);
});
