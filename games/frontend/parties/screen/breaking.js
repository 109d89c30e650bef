/** A round in play: the clock, and a tile for everyone. */

import { usesDigits } from "../../board/colours.js";
import { blanks, keys, pegs } from "../../board/pegs.js";
import { button, div } from "../../play/views/parts.js";
import { labels } from "../../play/words.js";
import { el, icon } from "../../shared/dom.js";
import { gettext, ngettext, number } from "../../shared/i18n.js";
import { roundOf, solvedCount, terms } from "../words.js";
import { gridFor, tilesAPage } from "./grid.js";
import { named } from "./names.js";
import { cell, controls, entry, pageOf, topBar } from "./parts.js";
import { leaderList } from "./standings.js";

/** Draw the number of guesses so far, with a mark if the board is finished. @param {Tile} tile */
function progress({ status, rows }) {
  const guesses = ngettext("%(count)s guess", "%(count)s guesses", rows);
  if (status === "open") return cell("progress", rows ? number(rows) : "", guesses);
  if (status !== "solved") return cell("progress", icon("close"), gettext("not solved"));
  return cell("progress", [icon("check"), number(rows)], labels(gettext("Solved"), guesses));
}

/** @param {Rules} rules @param {Tile} tile */
function rowsOf(rules, { latest }) {
  if (!latest.length) return [div("tile-row space-between", blanks("socket", rules.pegs))];
  return latest.map(({ code, exact, misplaced }) =>
    div(
      "tile-row space-between",
      code ? pegs(code, usesDigits(rules)) : blanks("face-down", rules.pegs),
      exact !== rules.pegs && keys(exact, misplaced),
    ),
  );
}

/** @param {BigScreen} screen @param {Tile[]} boards */
function tiles(screen, boards) {
  const { options, standings } = screen.party.state;
  const size = tilesAPage(boards.length);
  const { columns, lines } = gridFor(size);
  const names = new Map(standings.map((who) => [who.player, who]));
  const [shown, pager] = pageOf(screen, boards, size);
  const drawn = shown.map((tile) =>
    entry(
      screen,
      "entrant",
      tile.player,
      `tile ${tile.status}`,
      div("tile-head space-between", named(names.get(tile.player) ?? { name: "" }), progress(tile)),
      rowsOf(options, tile),
    ),
  );
  const sizes = { "--columns": columns, "--lines": lines, "--pegs": options.pegs };
  return [
    el("ul", { class: lines > 1 ? "tiles" : "tiles tall", "data-paged": "", ...sizes }, drawn),
    pager,
  ];
}

/** @param {BigScreen} screen */
export function countdown(screen) {
  const { party } = screen;
  return div(
    "countdown-scene scene",
    topBar(screen, roundOf(party.state), null),
    div(
      "get-ready",
      el("p", { class: "count" }, party.timer("seconds")),
      el("h2", {}, gettext("Get ready")),
      el("p", { class: "muted" }, terms(party.state)),
    ),
  );
}

/** @param {BigScreen} screen */
export function breaking(screen) {
  const { party } = screen;
  const { boards } = party.state;
  const clock = el("p", { class: `big-clock${screen.isTimeLow ? " low" : ""}` }, party.timer());
  const [list, pager] = boards ? tiles(screen, boards) : [leaderList(screen), null];
  return div(
    "breaking-scene scene",
    topBar(screen, roundOf(party.state), solvedCount(party.state), clock),
    list,
    div(
      "bottom-bar slim",
      pager,
      controls(screen, button("open:endRound", gettext("End the round"), "quiet")),
    ),
  );
}
