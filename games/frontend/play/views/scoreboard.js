/** The large score above the board, and the line that says what is at stake. */

import { el } from "../../shared/dom.js";
import { gettext } from "../../shared/i18n.js";
import { matchPoint, needOf } from "../endings.js";
import { hasEnded } from "../facts.js";
import { nameOrYou } from "../names.js";
import { div, programTag } from "./parts.js";

/** Return the two seats to show: the viewer's or the leader's, and the best other. @param {State} state */
function pairOf({ seats, standings, you }) {
  const first = you ?? (seats.length === 2 ? 0 : standings[0]);
  return [first, standings.find((seat) => seat !== first) ?? first];
}

/**
 * Draw the score. A game of one round has none until it is over.
 * @param {State} state @param {boolean} tagged whether there is room to mark a program
 */
export function scoreboard(state, tagged = false) {
  if (state.options.rounds === 1) return null;
  const [first, second] = pairOf(state);
  const name = (/** @type {number} */ seat) =>
    el(
      "span",
      { class: "score-name clipped" },
      nameOrYou(state, seat),
      tagged && [" ", programTag(state.seats[seat])],
    );
  const points = (/** @type {number} */ seat) => el("b", {}, state.seats[seat].points);
  return el(
    "div",
    { class: "scoreboard", role: "group", "aria-label": gettext("Score") },
    name(first),
    div("score-figures", points(first), el("span", {}, "–"), points(second)),
    name(second),
  );
}

/**
 * Draw "Match point" and what the round needs of the viewer, or else of the board on show.
 * @param {Pick<Scene, "state" | "round" | "current" | "board">} scene
 */
export function stakeLine({ state, round, current, board }) {
  if (hasEnded(state) || current.phase === "judging") return null;
  const point = matchPoint(state);
  const seat = state.you !== null && state.needs.length === 1 ? state.needs[0].seat : board.seat;
  const shown = round === current && (state.seats.length === 2 || seat === board.seat);
  const need = shown && needOf(state, seat);
  if (!point && !need) return null;
  return el(
    "p",
    { class: "stake-line" },
    point && el("b", { class: "match-point" }, point),
    point && need && " ",
    need && el("span", { class: "need" }, need),
  );
}
