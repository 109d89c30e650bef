/** Draws the game that the watch page shows large, whether it is live or a replay. */

import { markNames } from "../play/names.js";
import { div } from "../play/views/parts.js";
import { scoreboard } from "../play/views/scoreboard.js";
import { el } from "../shared/dom.js";
import { patch } from "../shared/patch.js";
import { boardsOf, plainName, showLatestGuesses, situation } from "./boards.js";
import { headline } from "./moment.js";

/**
 * @param {HTMLElement} root @param {Moment} moment
 * @param {object} parts
 * @param {string} parts.kind says whether this is live
 * @param {Child[]} parts.tools @param {Child} parts.calls
 * @param {import("./boards.js").Live} parts.live
 */
export function drawShowcase(root, moment, { kind, tools, calls, live }) {
  const { id, options } = moment.state;
  const showcase = el(
    "div",
    { class: "watching", "data-key": id, "--pegs": options.pegs, "--rows": options.rows },
    div(
      "watch-bar",
      el("h2", { class: "tag" }, kind),
      el("p", { class: "eyebrow" }, situation(moment)),
      tools,
    ),
    scoreboard(moment.state),
    headline(moment, "h3"),
    div(
      "stage",
      boardsOf(moment, (seat) => plainName(moment, seat), live),
    ),
    calls,
  );
  const wasComposing = root.querySelector(".call-composer");
  patch(root, [markNames(showcase)]);
  // The palette would otherwise cover the guesses that a call is worked out from.
  if (!wasComposing && root.querySelector(".call-composer")) root.scrollIntoView({ block: "end" });
  showLatestGuesses(root);
}
