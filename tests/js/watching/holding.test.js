import assert from "node:assert/strict";
import { test } from "node:test";
import { holdingResults } from "../../../games/frontend/watching/holding.js";

const stateOf = (...phases) => ({ rounds: phases.map((phase) => ({ phase })) });

test("a finished round stays on show when the next code is hidden at once", ({ mock }) => {
  mock.timers.enable({ apis: ["setTimeout"] });
  const shown = [];
  const receive = holdingResults(stateOf("breaking"), (state) => shown.push(state));
  const result = stateOf("over", "setting");
  const [begun, ended] = [stateOf("over", "breaking"), stateOf("over", "over")];
  receive(result);
  receive(begun);
  mock.timers.tick(3999);
  assert.deepEqual(shown, [result]);
  mock.timers.tick(1);
  receive(ended);
  assert.deepEqual(shown, [result, begun, ended]);
});
