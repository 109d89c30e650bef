import assert from "node:assert/strict";
import { test } from "node:test";
import { Refusal } from "../../../games/frontend/net/api.js";
import { Moves } from "../../../games/frontend/play/moves.js";
import { openPage } from "../browser.js";

const UNSENT = "mastermind:unsent:g:ada";
const guess = (row, code) => ({ type: "guess", round: 1, row, code });

/** Ada's game, in which the server has stored these guesses. */
function game(codes = [], round = {}, now = 0) {
  const boards = [{ seat: 0, maker: null, status: "open", rows: codes.map((code) => ({ code })) }];
  return {
    id: "g",
    now,
    you: 0,
    status: "playing",
    facts: {},
    seats: [{ player: "ada" }],
    options: { pegs: 4, colours: 6, rows: 3, repeats: true },
    rounds: [{ phase: "breaking", deadline: null, boards, ...round }],
  };
}

/** Start as a freshly loaded page does. No command is answered until a test refuses it. */
function load(state = game()) {
  const line = { status: "in-touch", sent: [], refusals: [] };
  line.command = (move) =>
    new Promise((_, reject) => {
      line.sent.push(move);
      line.refuse = (message) => reject(new Refusal({ code: "stale", message }));
    });
  const moves = new Moves(state, line, (...refusal) => line.refusals.push(refusal));
  moves.follow(state);
  const play = (code) => {
    moves.draft.set(code);
    return moves.submit();
  };
  return { moves, line, play };
}

test("guesses go one at a time, and each is kept until a state shows it", (context) => {
  const page = openPage(context);
  const { moves, line, play } = load();
  play("RRRR");
  play("GGGG");
  moves.follow(game());
  assert.deepEqual([line.sent, moves.row], [[guess(1, "RRRR")], 3]);
  moves.follow(game(["RRRR"]));
  assert.deepEqual(line.sent, [guess(1, "RRRR"), guess(2, "GGGG")]);
  assert.deepEqual(JSON.parse(page.storage.get(UNSENT)), [guess(2, "GGGG")]);
  moves.follow(game(["RRRR", "GGGG"]));
  assert.deepEqual([moves.unsent, page.storage.has(UNSENT)], [[], false]);
});

test("a reload keeps the draft, and sends only what the server lacks", (context) => {
  openPage(context);
  const { moves, play } = load();
  play("RRRR");
  play("GGGG");
  moves.draft.set("BBYY");
  moves.saveDraft();
  const reloaded = load(game(["RRRR"]));
  assert.deepEqual([reloaded.line.sent, reloaded.moves.draft.code], [[guess(2, "GGGG")], "BBYY"]);
});

test("an unsent guess is sent in the form in which every release has stored it", (context) => {
  const { storage } = openPage(context);
  storage.set(UNSENT, '[{"type":"guess","round":1,"row":1,"code":"ROGY"}]');
  assert.deepEqual(load().line.sent, [guess(1, "ROGY")]);
});

test("a refused guess comes back to the player, and those behind it are dropped", async (context) => {
  const page = openPage(context);
  const { moves, line, play } = load();
  play("RRRR");
  play("GGGG");
  line.refuse("Too late.");
  await page.wait();
  assert.deepEqual(line.refusals, [["That did not count. Too late.", "RRRR"]]);
  assert.deepEqual([moves.unsent, page.storage.has(UNSENT)], [[], false]);
});

test("a connection that has closed leaves the guess for the next page", async (context) => {
  const page = openPage(context);
  const { line, play } = load();
  play("RRRR");
  line.status = "stopped";
  line.refuse("Closed.");
  await page.wait();
  assert.deepEqual([line.refusals, load().line.sent], [[], [guess(1, "RRRR")]]);
});

test("nothing is queued in the countdown, with holes empty, or past the last row", (context) => {
  openPage(context);
  const { moves, play } = load(game([], { phase: "countdown" }));
  assert.equal(play("RRRR"), "Wait for the countdown to end.");
  moves.follow(game(["RRRR", "GGGG"]));
  moves.draft.clear(0);
  assert.equal(moves.submit(), "Fill 1 more hole first.");
  play("BBBB");
  play("YYYY");
  assert.deepEqual([moves.unsent, moves.spent], [[guess(3, "BBBB")], true]);
});

const SETTING = { phase: "setting", deadline: 60, boards: [{ seat: 1, maker: 0, secret: null }] };

test("the code that was set does not come back as the first guess", (context) => {
  openPage(context);
  const { moves, line, play } = load(game([], SETTING));
  play("GPOB");
  assert.deepEqual(line.sent, [{ type: "set_code", round: 1, row: undefined, code: "GPOB" }]);
  moves.follow(game([], {}, 59));
  assert.equal(moves.draft.isEmpty, true);
});

test("when the clock brings another task, there is no draft until the player resumes", (context) => {
  openPage(context);
  const { moves } = load(game([], SETTING));
  moves.follow(game([], {}, 60));
  assert.deepEqual([moves.interrupted, moves.draft], [true, null]);
  moves.resume();
  assert.equal(moves.draft.isEmpty, true);
});
