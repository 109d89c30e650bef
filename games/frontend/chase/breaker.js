/** Draws a breaker's guess while the maker decides. It looks the same whatever the maker does. */

import { usesDigits } from "../board/colours.js";
import { pegs, span } from "../board/pegs.js";
import { row } from "../board/rows.js";
import { timer } from "../play/views/parts.js";
import { el } from "../shared/dom.js";
import { gettext } from "../shared/i18n.js";
import { suspense } from "./words.js";

/** The bar's running time is fixed when it is first drawn, or every redraw would make it jump. */
let fuse = { until: 0, seconds: 0 };

/** @param {Scene} scene @param {Board} board */
export function awaitedRows({ game, state }, board) {
  const { pending, answer_by: until } = board;
  if (!pending || !until) return [];
  if (fuse.until !== until) fuse = { until, seconds: until - game.connection.now() };
  const code = pegs(pending, usesDigits(state.options));
  for (const [place, peg] of [...code.querySelectorAll("span")].entries()) {
    peg.style.setProperty("--place", String(place));
  }
  const label = { role: "img", "aria-label": gettext("Waiting for the keys") };
  const well = el("span", { class: "keys sealed", ...label }, "?");
  return [
    row(board.rows.length + 1, "awaited", code, well),
    el(
      "div",
      { class: "row suspense", "data-key": until, "--seconds": `${fuse.seconds}s` },
      span("question", suspense(state, board)),
      timer(game, until, "seconds"),
    ),
  ];
}
