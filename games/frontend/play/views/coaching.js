/** The coach's switch and its objections, for the games that take hints. */

import { usesDigits } from "../../board/colours.js";
import { markMatches, objectionOf } from "../../board/objection.js";
import { gettext } from "../../shared/i18n.js";
import { takesHints } from "../facts.js";
import { button, div, note } from "./parts.js";

/** @typedef {import("../live-game.js").LiveGame} LiveGame */

/** @param {LiveGame} game */
export const toggle = ({ state, coach }) =>
  takesHints(state) &&
  div(
    "coach-switch",
    button("coach", gettext("Coach"), "quiet switch", { role: "switch", "aria-checked": coach.on }),
    note(gettext("It warns you if a guess cannot be the code. The game is marked as assisted.")),
  );

/**
 * @param {LiveGame} game @param {Objection} objection
 * @param {Element} [row] the one that rules the code out, whose matching pegs are marked
 */
export function explain({ state }, objection, row) {
  if (row) markMatches(row.children[1], objection.matches, "place");
  return objectionOf(objection, usesDigits(state.options));
}
