// Build a live game's item: its furthest board, its players and the number watching.

import { miniBoard } from "../../board/mini.js";
import { el, fill, icon } from "../../shared/dom.js";
import { gettext, ngettext, number } from "../../shared/i18n.js";
import { players, progress } from "./words.js";

/** @param {LiveSummary} first */
export function liveGame(first) {
  const board = el("div", { "aria-hidden": true });
  const caption = el("div");
  const element = el("li", {}, el("a", { href: `/g/${first.id}` }, board, caption));
  let drawn = "";

  /** @param {LiveSummary} game */
  function update(game) {
    fill(caption, describe(game));
    const position = JSON.stringify(game.board);
    if (position === drawn) return;
    fill(board, miniBoard(game.options, game.board));
    if (drawn) [...board.querySelectorAll(".played")].at(-1)?.classList.add("fresh");
    drawn = position;
  }

  return { element, update };
}

/** @param {LiveSummary} game */
function describe(game) {
  const watching = ngettext("%(count)s watching", "%(count)s watching", game.watchers);
  return [
    el(
      "p",
      { class: "players" },
      el("b", { class: "clipped" }, players(game)),
      game.seats.some(({ bot }) => bot) && el("span", { class: "tag" }, gettext("Bot")),
    ),
    el(
      "p",
      { class: "space-between note" },
      el("span", { class: "clipped" }, progress(game)),
      game.watchers > 0 &&
        el(
          "span",
          { class: "watchers" },
          icon("eye"),
          el("span", { "aria-hidden": true }, number(game.watchers)),
          el("span", { class: "visually-hidden" }, watching),
        ),
    ),
  ];
}
