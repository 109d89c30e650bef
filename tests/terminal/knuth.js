// Knuth's strategy, as an outside program that shares no code with the site.
import { createInterface } from "node:readline";

const digits = [..."123456"];
const every = [0, 1, 2].reduce((codes) => codes.flatMap((c) => digits.map((d) => c + d)), digits);

function keys(code, guess) {
  const exact = [...code].filter((peg, place) => peg === guess[place]).length;
  const uses = (text, digit) => text.split(digit).length - 1;
  const shared = digits.reduce((sum, d) => sum + Math.min(uses(code, d), uses(guess, d)), 0);
  return `${exact} ${shared - exact}`;
}

const table = Object.fromEntries(every.map((guess) => [guess, {}]));
const keysOf = (code, guess) => (table[guess][code] ??= keys(code, guess));

function choose(codes) {
  let best,
    smallest = Infinity;
  for (const guess of [...codes, ...every]) {
    const parts = {};
    for (const code of codes) parts[keysOf(code, guess)] = (parts[keysOf(code, guess)] ?? 0) + 1;
    const largest = Math.max(...Object.values(parts));
    if (largest < smallest) [best, smallest] = [guess, largest];
  }
  return best;
}

const opening = { codes: every, guess: "1122", next: {} };
let position;
for await (const line of createInterface({ input: process.stdin })) {
  if (line === "4 0") continue;
  if (line.startsWith("new")) position = opening;
  else {
    if (!position.next[line]) {
      const codes = position.codes.filter((code) => keysOf(code, position.guess) === line);
      position.next[line] = { codes, guess: choose(codes), next: {} };
    }
    position = position.next[line];
  }
  console.log(position.guess);
}
