// How long a chase's page takes to count the codes that fit, and the longest that a key press could
// wait for it. Run: node benchmarks/chase_count.js

import { Counter } from "../games/frontend/chase/counter.js";

const BOARDS = [
  [{ pegs: 4, colours: 6, repeats: true }, "RROO"],
  [{ pegs: 5, colours: 8, repeats: true }, "RROOY"],
  [{ pegs: 6, colours: 10, repeats: true }, "RROOYY"],
];

const nextTurn = () => new Promise((resolve) => setImmediate(resolve));

for (const [rules, guess] of BOARDS) {
  const counter = new Counter(() => {});
  const began = performance.now();
  let [longest, counts] = [0, null];
  while (!counts) {
    const before = performance.now();
    counts = counter.of(rules, [], guess);
    await nextTurn();
    longest = Math.max(longest, performance.now() - before);
  }
  const whole = performance.now() - began;
  console.log(`${counts.total} codes: ${whole.toFixed(0)} ms, longest wait ${longest.toFixed(1)} ms`);
}
