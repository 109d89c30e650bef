import assert from "node:assert/strict";
import { test } from "node:test";
import { framesOf, Solving } from "../../games/static/games/js/puzzles/solving.js";

const line = (text, grid = ["ROY", "ROY"]) => ({ text, grid, rows: [], pegs: [], lines: [] });
const puzzle = (steps = []) => ({
  id: "p",
  options: { pegs: 2, colours: 3, repeats: true },
  rows: [],
  steps,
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
