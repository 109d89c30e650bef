import assert from "node:assert/strict";
import { test } from "node:test";
import { gridFor, tilesAPage } from "../../../games/frontend/parties/screen/grid.js";
import { bestClimber, leadersOf } from "../../../games/frontend/parties/screen/leaders.js";
import { tuneFor } from "../../../games/frontend/parties/screen/tunes.js";

/** Each entrant is their points, then their place before the round. */
const partyOf = (...entrants) => ({
  standings: entrants.map(([points], index) => ({ player: `p${index}`, points, place: index + 1 })),
  boards: entrants.map(([, was], index) => ({ player: `p${index}`, was })),
});

test("up to 40 tiles share one page, with no empty line", () => {
  for (let count = 1; count <= 40; count++) {
    const { columns, lines } = gridFor(tilesAPage(count));
    assert.equal(lines, Math.ceil(count / columns));
    assert.ok(columns <= 5 && lines <= 8);
  }
  assert.deepEqual([0, 41, 200].map(tilesAPage), [1, 21, 40]);
});

test("five leaders are named at most, and nobody without points", () => {
  assert.equal(leadersOf(partyOf([9], [8], [7], [6], [5], [4])).length, 5);
  assert.equal(leadersOf(partyOf([9], [0], [0])).length, 1);
});

test("the best climber gained the most places, even from having none", () => {
  const climb = (...entrants) => {
    const best = bestClimber(partyOf(...entrants));
    return best && [best.who.player, best.by];
  };
  assert.deepEqual(climb([20, 2], [19, 4], [9, 1], [8, 3]), ["p1", 2]);
  assert.deepEqual(climb([12, null], [9, 1], [8, 2], [0, null]), ["p0", 2]);
  assert.equal(climb([9, null], [8, null], [0, null]), null);
  assert.equal(climb([0, null]), null);
});

test("the room hears a start, a solve and the end, but not every guess", () => {
  const round = { status: "playing", round: 1, phase: "breaking", solved: 0, entrants: 3 };
  const over = { ...round, status: "finished", phase: "over" };
  assert.equal(tuneFor({ ...round, phase: "countdown" }, round), "turn");
  assert.equal(tuneFor(round, { ...round }), null);
  assert.equal(tuneFor(round, { ...round, solved: 1 }), "keys");
  assert.equal(tuneFor(round, over), "win");
  assert.equal(tuneFor(over, over), null);
});
