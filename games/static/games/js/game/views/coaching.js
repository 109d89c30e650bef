/** The coach's switch, the question about a row that was held back, and the viewer's grade. */

import { usesDigits } from "../../board/colours.js";
import { markMatches, objectionOf } from "../../board/objection.js";
import { playedRow } from "../../board/rows.js";
import { el } from "../../dom.js";
import { gettext } from "../../i18n.js";
import { boardOf, takesHints } from "../facts.js";
import { button, div, note } from "./parts.js";

/** @typedef {import("../live-game.js").LiveGame} LiveGame */

/** @param {LiveGame} game */
export const coachSwitch = ({ state, coach }) =>
  takesHints(state) &&
  div(
    "coach-switch",
    button("coach", gettext("Coach"), "quiet switch", { role: "switch", "aria-checked": coach.on }),
    note(gettext("It warns you if a row cannot be the code. The game is marked as assisted.")),
  );

/** @param {LiveGame} game @returns {import("./dialogs.js").Sheet} */
export function heldRow({ state, coach }) {
  if (!coach.holding) return null;
  const { objection, repeated } = coach;
  const number = objection?.row ?? repeated;
  const played = boardOf(state.rounds.at(-1), state.you)?.rows[number - 1];
  const row = played && playedRow(state.options, number, played);
  if (row && objection) markMatches(row.children[1], objection.matches, "place");
  const why = objection
    ? objectionOf(objection, usesDigits(state.options))
    : [el("p", {}, gettext("It would get the same keys, and use up a row."))];
  return [
    objection
      ? gettext("Row %(row)s rules that out", { row: number })
      : gettext("You played this in row %(row)s", { row: number }),
    div("held-row", row && div("board", row), why),
    div(
      "tools even",
      button("close", gettext("Change my row"), "primary", { autofocus: true }),
      button("sendAnyway", gettext("Send it anyway")),
    ),
  ];
}

/** The line is kept from the start, so that nothing moves when the grade arrives. @param {LiveGame} game */
export const gradeLine = ({ grades }) =>
  grades.due && el("p", { class: "grade", "aria-live": "polite" }, grades.own?.text);
