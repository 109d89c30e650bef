// Reads [[frame, expected], …] for each socket, and fails where the feed gives anything else.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { DiffApplier } from "../../games/frontend/net/apply-diffs.js";

for (const frames of JSON.parse(readFileSync(0, "utf8"))) {
  const feed = new DiffApplier();
  const taken = frames.map(([frame]) => feed.apply(frame));
  // Compared only afterwards, which also shows that no later change altered an earlier state.
  assert.deepEqual(
    taken,
    frames.map(([, expected]) => expected),
  );
}
