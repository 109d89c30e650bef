import assert from "node:assert/strict";
import { test } from "node:test";
import { Draft } from "../../../games/frontend/board/draft.js";
import { Counter } from "../../../games/frontend/chase/counter.js";
import {
  firstBroken,
  fits,
  keysFor,
  leftAfter,
  tally,
} from "../../../games/frontend/chase/fitting.js";

const CLASSIC = { pegs: 4, colours: 6, repeats: true };
const row = (code, exact, misplaced) => ({ code, exact, misplaced });

function count(...position) {
  const steps = tally(...position);
  for (;;) {
    const { done, value } = steps.next();
    if (done) return value;
  }
}

const codesOf = (letters, pegs) =>
  pegs ? codesOf(letters, pegs - 1).flatMap((code) => [...letters].map((peg) => code + peg)) : [""];

test("a repeated colour earns no more keys than the code has pegs of it", () => {
  assert.deepEqual(keysFor("RGBY", "RYGG"), { exact: 1, misplaced: 2 });
  assert.deepEqual(keysFor("RROO", "OORR"), { exact: 0, misplaced: 4 });
  assert.deepEqual(keysFor("RRRO", "ROOO"), { exact: 2, misplaced: 0 });
  assert.deepEqual(keysFor("ROYGBPWK", "ROYGBPWK"), { exact: 8, misplaced: 0 });
});

test("the first row that a code breaks is named", () => {
  const rows = [row("RROO", 0, 1), row("YYGG", 0, 2), row("OBGY", 1, 2)];
  const broken = ["GBYR", "GBBR", "PPPP"].map((code) => firstBroken(code, rows));
  assert.deepEqual(broken, [0, 2, 1]);
});

test("an unfinished code is marked wrong early, but never while it could still fit", () => {
  assert.equal(fits("RR__", row("RROO", 1, 0)), false);
  assert.equal(fits("PPP_", row("RROO", 1, 1)), false);
  assert.equal(fits("R___", row("RROO", 1, 0)), null);
  const codes = codesOf("ROY", 3);
  for (const guess of codes) {
    for (const code of codes) {
      const played = { code: guess, ...keysFor(code, guess) };
      for (const mask of codesOf("x_", 3)) {
        const part = [...code].map((peg, hole) => (mask[hole] === "x" ? peg : "_")).join("");
        assert.notEqual(fits(part, played), false, `${part} against ${guess}`);
      }
    }
  }
});

test("codes are counted by the keys that they would give the waiting guess", () => {
  const opening = count(CLASSIC, [], "RROO");
  const left = (exact, misplaced) => leftAfter(opening, { exact, misplaced });
  assert.deepEqual(
    [opening.total, left(0, 0), left(1, 1), left(0, 4), left(3, 1)],
    [1296, 256, 208, 1, 0],
  );
  assert.equal(count(CLASSIC, [row("RROO", 1, 1)], null).total, 208);
  const noRepeats = { pegs: 4, colours: 10, repeats: false };
  assert.equal(count(noRepeats, [], null).total, 5040);
  assert.equal(count(noRepeats, [row("ROYG", 0, 1)], null).total, 1440);
});

test("a long count is done in slices, and a newer position replaces it", async (context) => {
  let now = 0;
  context.mock.method(performance, "now", () => now++);
  const rules = { pegs: 5, colours: 8, repeats: true };
  const rows = [row("RRRRR", 0, 0)];
  let counter;
  await new Promise((ready) => {
    counter = new Counter(ready);
    assert.equal(counter.of(rules, [], null), null);
    assert.equal(counter.of(rules, rows, null), null);
  });
  assert.equal(counter.of(rules, rows, null).total, 7 ** 5);
});

test("a board too large for the solver has no count", () => {
  const counter = new Counter(assert.fail);
  assert.equal(counter.of({ pegs: 8, colours: 10, repeats: true }, [], null), null);
});

test("a colour that finds the maker's row full begins a new code, around any locked peg", () => {
  const draft = Object.assign(new Draft(CLASSIC), { restarts: true });
  draft.set("ROYG");
  draft.toggleLock(0);
  draft.place("P", -1);
  assert.equal(draft.code, "ROYG");
  draft.place("B");
  assert.equal(draft.code, "RB__");
});
