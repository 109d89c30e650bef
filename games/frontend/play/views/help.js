/** How to read the keys, and how to play faster. */

import { labelsAreDigits } from "../../board/colours.js";
import { keys, pegs, span } from "../../board/pegs.js";
import { el } from "../../shared/dom.js";
import { gettext, ngettext, pgettext, sentence } from "../../shared/i18n.js";
import { boardOf, isSideBySide } from "../facts.js";
import { numberedResult } from "../outcome.js";
import { preferences } from "../preferences.js";
import { aim, sentences } from "../words.js";
import { howToStart } from "./first-board.js";
import { div, note, secretOf } from "./parts.js";

const SHORTCUTS = [
  [labelsAreDigits() ? "1 2 3…" : gettext("R O Y… or 1 2 3…"), gettext("Place a colour")],
  [pgettext("on the keyboard", "Enter"), gettext("Send the guess")],
  [pgettext("on the keyboard", "Backspace"), gettext("Take back a peg")],
  ["← →", gettext("Choose a hole")],
  [pgettext("on the keyboard", "Delete"), gettext("Empty the chosen hole")],
  [pgettext("on the keyboard", "Esc"), gettext("Clear your guess")],
  ["↑ ↓", gettext("Copy an earlier guess")],
  ["F", gettext("Fill the rest with the last colour")],
  ["L", gettext("Lock a peg for the next guess")],
  ["X", gettext("Then a colour, to cross it off")],
  ["S", gettext("In a chase, stay with your code")],
  ["?", gettext("Show these shortcuts")],
];
const GESTURES = [
  [gettext("Tap a peg"), gettext("Empty its hole")],
  [gettext("Drag a peg"), gettext("Place, swap or remove it")],
  [gettext("Hold a colour"), gettext("Fill the empty holes")],
  [gettext("Hold a peg"), gettext("Lock it for the next guess")],
  [gettext("Tap an old guess"), gettext("Copy it")],
  [gettext("Notes"), gettext("Cross colours off")],
  [gettext("Paste"), gettext("Enter a whole code")],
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
  meaning(keys(1, 0), gettext("One peg is right, and in the right place.")),
  meaning(keys(0, 1), gettext("One peg is in the code, but in another place.")),
];

export const keysHelp = () => [
  ...bothKeys(),
  note(gettext("Keys tell you how many pegs are right, but not which ones.")),
  div(
    "example",
    ...[note(gettext("If the code is")), pegs("RGBY"), el("span")],
    ...[note(gettext("this guess gets")), pegs("RYGG"), keys(1, 2)],
  ),
  note(gettext("Red is exact. Yellow and one green are misplaced. The other green gets nothing.")),
];

/** Draw a tip in the board's empty space, before the first guess. @param {Scene} scene */
export function tip({ game, state, board, wide }) {
  if (board.rows.length || board.pending || game.moves.guesses.length) return null;
  // A desktop shows help in the right-hand column unless a rival's board is there.
  if (wide && (!isSideBySide(state) || state.options.rows < 7)) return null;
  const before = state.rounds.at(-2);
  if (before) {
    const { secret } = boardOf(before, state.you) ?? before;
    return div("tip", note(numberedResult(state, before)), secretOf(state.options, secret));
  }
  if (preferences.explain)
    return wide ? div("tip plain", howToStart(state.options)) : howToStart(state.options);
  const repeats = state.options.repeats
    ? gettext("The code may repeat a peg.")
    : gettext("The code does not repeat a peg.");
  return !wide && div("tip plain", note(sentences(aim(state), repeats)));
}

/**
 * Draw a feedback key, followed by the words that explain it.
 * @param {string} kind @param {string} words
 */
const keyed = (kind, words) => el("b", {}, span(`key ${kind}`), words);

/** @param {number} exact @param {number} misplaced */
function keysInWords(exact, misplaced) {
  if (!exact && !misplaced) return [gettext("None of these pegs is in the code.")];
  const first = keyed(
    "exact",
    ngettext("%(count)s peg in the right place", "%(count)s pegs in the right place", exact),
  );
  const second = keyed(
    "misplaced",
    ngettext(
      "%(count)s right peg in the wrong place",
      "%(count)s right pegs in the wrong place",
      misplaced,
    ),
  );
  return exact && misplaced
    ? sentence(gettext("This guess has %(first)s and %(second)s."), { first, second })
    : sentence(gettext("This guess has %(pegs)s."), { pegs: exact ? first : second });
}

/** Return the sentence about a board's latest keys, if it has any. @param {Board} board */
export function keysSaid({ rows }) {
  const { exact = null, misplaced = null } = rows.at(-1) ?? {};
  if (exact === null || misplaced === null) return null;
  const attributes = { class: "keys-said", "data-key": `said${rows.length}` };
  return el("p", attributes, keysInWords(exact, misplaced));
}
