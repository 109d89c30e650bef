/** How to read the keys, and how to play faster. */

import { keys, pegs } from "../../board/pegs.js";
import { el } from "../../dom.js";
import { preferences } from "../storage.js";
import { aim, keysMeaning, roundResult } from "../words.js";
import { button, div, note, secretOf } from "./parts.js";

/** @typedef {import("./scene.js").Scene} Scene */

const SHORTCUTS = [
  ["R O Y… or 1 2 3…", "Place a colour"],
  ["Enter", "Submit the row"],
  ["Backspace", "Take back a peg"],
  ["← →", "Choose a hole"],
  ["Delete", "Empty the chosen hole"],
  ["Esc", "Empty the row"],
  ["↑ ↓", "Copy an earlier row"],
  ["F", "Fill the rest with the last colour"],
  ["L", "Lock a peg for the next row"],
  ["X", "Then a colour, to cross it off"],
  ["?", "Show these keys"],
];
const GESTURES = [
  ["Tap a peg", "Empty its hole"],
  ["Drag a peg", "Place, swap or remove it"],
  ["Hold a colour", "Fill the rest of the row"],
  ["Hold a peg", "Lock it for the next row"],
  ["Tap an old row", "Copy it"],
  ["Notes", "Cross colours off"],
  ["Paste", "Enter a whole code"],
];

/** @param {string[][]} pairs @param {"kbd" | "b"} tag */
const glossary = (pairs, tag) =>
  el(
    "dl",
    { class: "glossary" },
    pairs.flatMap(([term, meaning]) => [el("dt", {}, el(tag, {}, term)), el("dd", {}, meaning)]),
  );

export const shortcuts = () => glossary(SHORTCUTS, "kbd");
export const gestures = () => glossary(GESTURES, "b");

/** @param {Node} picture @param {string} text */
const meaning = (picture, text) => div("meaning", picture, el("p", {}, text));

const bothKeys = () => [
  meaning(keys(1, 0), "One peg is right, and in the right place."),
  meaning(keys(0, 1), "One peg is in the code, but in another place."),
];

export const keysHelp = () => [
  ...bothKeys(),
  note("Keys are only a count. They never say which pegs they mean."),
  div(
    "example",
    ...[note("If the code is"), pegs("RGBY"), el("span")],
    ...[note("this guess gets"), pegs("RYGG"), keys(1, 2)],
  ),
  note("Red is exact. Yellow and one green are misplaced. The other green gets nothing."),
];

/** A word to the breaker in the board's empty space. @param {Scene} scene */
export function coach({ state, board, wide }) {
  const last = board.rows.at(-1);
  const before = state.rounds.at(-2);
  const rowsFree = state.options.rows - board.rows.length;
  // Outside a race, a desktop already has these words beside the board.
  const repeated = !last && state.mode !== "race";
  if (wide && (repeated || rowsFree < 7 || board.rows.length > 3)) return null;
  if (!last && before && !wide && !preferences.explain) {
    const result = note(`Round ${state.rounds.length - 1}: ${roundResult(state, before)}`);
    return div("coach", result, secretOf(state.options, before.secret));
  }
  if (!preferences.explain) {
    const repeats = state.options.repeats ? "may" : "does not";
    return (
      !last && !wide && div("coach plain", note(`${aim(state)} The code ${repeats} repeat a peg.`))
    );
  }
  const [exact, misplaced] = [last?.exact ?? 0, last?.misplaced ?? 0];
  return div(
    "coach",
    last
      ? meaning(keys(exact, misplaced), keysMeaning(exact, misplaced))
      : [el("b", {}, "Guess the code. Keys tell you how close you are."), ...bothKeys()],
    div("spread", note("Keys never say which pegs."), button("toggle:explain", "Got it", "small")),
  );
}
