import assert from "node:assert/strict";
import { test } from "node:test";
import { resultOf } from "../../../games/frontend/parties/words.js";
import { progress } from "../../../games/frontend/play/words.js";

test("an entrant is told that staff stopped their board", () => {
  const said = (status) => resultOf({ status, rows: 2, points: 0 });
  assert.equal(said("cancelled"), "Stopped by staff: no points");
  assert.equal(said("timed_out"), "Not solved: no points");
});

test("a party's board is not called out of time, since the host may have ended the round", () => {
  const board = { seat: 0, status: "timed_out", rows: [] };
  assert.equal(progress({ party: { id: "p" } }, board), "unfinished");
  assert.equal(progress({ party: null }, board), "out of time");
});
