import assert from "node:assert/strict";
import { test } from "node:test";
import { Refusal } from "../../../games/frontend/net/api.js";
import { Moves } from "../../../games/frontend/play/moves.js";
import { openPage } from "../browser.js";

const [MAKER, BREAKER] = [0, 1];
const answer = (row, code) => ({ type: "answer", round: 1, row, code });

/** A chase as one player sees it. Each scored guess was RRRR, and `trail` answered it. */
function chase(you, pending, trail = []) {
  const rows = trail.map(() => ({ code: "RRRR" }));
  const hidden = you === MAKER ? { secret: trail.at(-1) ?? "GPOB", trail } : {};
  const boards = [{ seat: BREAKER, maker: MAKER, status: "open", rows, pending, ...hidden }];
  return {
    id: "g",
    now: 0,
    you,
    status: "playing",
    facts: { code_moves: true },
    seats: [{ player: "ada" }, { player: "bo" }],
    options: { pegs: 4, colours: 6, rows: 12, repeats: true },
    rounds: [{ phase: "breaking", deadline: null, boards }],
  };
}

function load(state) {
  const line = { status: "in-touch", sent: [], refusals: [] };
  line.command = (move) =>
    new Promise((_, reject) => {
      line.sent.push(move);
      line.refuse = (message) => reject(new Refusal({ code: "stale", message }));
    });
  const moves = new Moves(state, line, (...refusal) => line.refusals.push(refusal));
  moves.follow(state);
  return { moves, line };
}

test("a prepared move waits in the holes, and is sent only when the maker says so", (context) => {
  openPage(context);
  const { moves, line } = load(chase(MAKER, null));
  moves.draft.set("YYYY");
  moves.submit();
  moves.follow(chase(MAKER, "RRRR"));
  assert.deepEqual([line.sent, moves.draft.code], [[], "YYYY"]);
  moves.submit();
  assert.deepEqual([line.sent, moves.draft.code], [[answer(1, "YYYY")], "____"]);
});

test("a second tap sends nothing, and a reload sends the same answer again", (context) => {
  openPage(context);
  const { moves, line } = load(chase(MAKER, "RRRR"));
  moves.sendAnswer("GPOB");
  moves.sendAnswer("YYYY");
  assert.deepEqual(moves.unsent, [answer(1, "GPOB")]);
  const reloaded = load(chase(MAKER, "RRRR"));
  assert.deepEqual(reloaded.line.sent, line.sent);
  reloaded.moves.follow(chase(MAKER, "OOOO", ["GPOB"]));
  assert.deepEqual([reloaded.moves.unsent, reloaded.line.sent.length], [[], 1]);
});

test("a move that came too late goes back into the holes", async (context) => {
  const page = openPage(context);
  const { moves, line } = load(chase(MAKER, "RRRR"));
  moves.sendAnswer("YYYY");
  moves.follow(chase(MAKER, null, ["GPOB"]));
  line.refuse("Too late.");
  await page.wait();
  assert.deepEqual(line.refusals, [["That did not count. Too late.", "YYYY"]]);
});

test("the breaker may compose while a guess waits, but not send", (context) => {
  openPage(context);
  const { moves, line } = load(chase(BREAKER, null));
  moves.draft.set("RRRR");
  moves.submit();
  moves.draft.set("OOOO");
  assert.match(moves.submit(), /Wait for the keys/);
  moves.follow(chase(BREAKER, "RRRR"));
  assert.deepEqual([moves.unsent, moves.row], [[], 2]);
  assert.match(moves.submit(), /Wait for the keys/);
  moves.follow(chase(BREAKER, null, ["GPOB"]));
  moves.submit();
  assert.deepEqual(line.sent.at(-1), { type: "guess", round: 1, row: 2, code: "OOOO" });
});
