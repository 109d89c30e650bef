// How a game is described in a list.

import { usesDigits } from "../board/colours.js";
import { plural } from "../plural.js";

/** @typedef {import("../types.js").Summary} Summary */

const MODES = { solo: "Solo", duel: "Duel", race: "Race" };

/** @param {Summary} game */
export function players({ seats }) {
  const names = seats.map(({ name }) => isolated(name));
  return names.length > 2 ? `${names[0]} and ${names.length - 1} others` : names.join(" v ");
}

/** What someone must know before sitting down. @param {Summary} game */
export function terms({ mode, options }) {
  const { clock, rounds, rows } = options;
  const usualRounds = mode === "duel" ? 2 : 1;
  return listed(
    MODES[mode],
    board(options),
    clock !== null && (clock % 60 ? `${clock}\u00a0s` : `${clock / 60}\u00a0min`),
    rounds !== usualRounds && plural(rounds, "round"),
    rows !== 12 && plural(rows, "row"),
  );
}

/** @param {Summary} game */
export function progress({ mode, options, round }) {
  return listed(
    MODES[mode],
    options.rounds > 1 ? `round ${round} of ${options.rounds}` : board(options),
  );
}

/** @param {import("../types.js").Rules} rules */
function board(rules) {
  if (usesDigits(rules)) return "Bulls and Cows";
  return `${rules.pegs} pegs, ${rules.colours} colours${rules.repeats ? "" : ", no repeats"}`;
}

/** @param {(string | false)[]} parts */
const listed = (...parts) => parts.filter(Boolean).join("\u00a0· ");

/** Keeps a right-to-left name from reordering the words around it. @param {string} name */
const isolated = (name) => `\u2068${name}\u2069`;
