import assert from "node:assert/strict";
import { test } from "node:test";
import { framesOf, Solving } from "../../../games/frontend/puzzles/solving.js";

const line = (text, grid = ["ROY", "ROY"]) => ({ text, grid, rows: [], pegs: [], lines: [] });
const puzzle = (steps = []) => ({
  id: "p",
  options: { pegs: 2, colours: 3, repeats: true },
  rows: [],
  steps,
  player: {},
});

test("a case is shown a line at a time, under what it supposes", () => {
  const lines = [line("What if?"), line("Then this."), line("But no.")];
  const frames = framesOf([{ ...line("We try."), kind: "case", lines, conclusion: "So not." }]);
  assert.deepEqual(
    frames.map(({ lead, text, supposing }) => [lead, text, supposing]),
    [
      ["We try.", "What if?", true],
      ["What if?", "Then this.", true],
      ["What if?", "But no.", true],
      ["But no.", "So not.", false],
    ],
  );
});

test("a hint adds to the notes, and mends a place where they had crossed off the truth", () => {
  const solving = new Solving(puzzle());
  solving.toggleNote(0, "R");
  solving.toggleNote(1, "Y");
  solving.takeHint(puzzle([line("A hint.", ["RO", "Y"])]));
  assert.deepEqual(solving.notes, ["O", "Y"]);
});

test("what was kept belongs to one puzzle", () => {
  const solving = new Solving(puzzle());
  solving.toggleNote(0, "R");
  const kept = JSON.parse(JSON.stringify(solving));
  assert.deepEqual(new Solving(puzzle(), kept).notes, ["OY", "ROY"]);
  assert.deepEqual(new Solving({ ...puzzle(), id: "q" }, kept).notes, ["ROY", "ROY"]);
});

const result = (more) => ({ objection: null, player: {}, steps: [], missed: true, ...more });

test("an answer to a puzzle that another tab gave up does not solve it", () => {
  for (const solved of [true, false]) {
    const solving = new Solving(puzzle());
    solving.take(result({ solved, secret: "RO", outcome: "gave_up" }));
    assert.deepEqual([solving.puzzle.outcome, solving.puzzle.missed], ["gave_up", true]);
  }
});

test("a wrong answer is not offered for sending again", () => {
  const solving = new Solving(puzzle());
  solving.draft.set("RO");
  solving.take(result({ solved: false, outcome: null, objection: { code: "RO" } }));
  assert.ok(solving.holdsRefused);
  solving.startOver();
  assert.ok(solving.draft.isEmpty && solving.objection && !solving.holdsRefused);
});
