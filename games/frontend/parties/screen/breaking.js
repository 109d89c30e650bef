/** A round in play: the clock, and a tile for everyone. */

import { usesDigits } from "../../board/colours.js";
import { blanks, keys, pegs } from "../../board/pegs.js";
import { button, div } from "../../play/views/parts.js";
import { LOW_TIME } from "../../shared/clocks.js";
import { el, icon } from "../../shared/dom.js";
import { gettext, ngettext } from "../../shared/i18n.js";
import { roundOf, solvedCount, terms } from "../words.js";
import { controls, entry, named, pageOf, topBar } from "./parts.js";
import { standingsList } from "./standings.js";

/** @typedef {import("./big-screen.js").BigScreen} BigScreen */

const A_PAGE = 40;
/** The most tiles that each look holds, with its columns and lines. */
const LAYOUTS = [
  { most: 5, look: "tall", columns: 5, lines: 1 },
  { most: 12, look: "large", columns: 4, lines: 3 },
  { most: 25, look: "usual", columns: 5, lines: 5 },
  { most: Infinity, look: "compact", columns: 5, lines: 8 },
];

/** @param {Tile} tile */
function progress({ status, rows }) {
  if (status === "open") return [gettext("guess %(row)s", { row: rows + 1 })];
  if (status !== "solved") return [gettext("not solved")];
  // Translators: after a tick, how many rows a player needed.
  return [icon("check"), ngettext("in %(count)s", "in %(count)s", rows)];
}

/** @param {Rules} rules @param {Tile} tile */
function rowsOf(rules, { latest }) {
  if (!latest.length) return [div("tile-row", blanks("socket", rules.pegs))];
  return latest.map(({ code, exact, misplaced }) =>
    div(
      "tile-row",
      code ? pegs(code, usesDigits(rules)) : blanks("face-down", rules.pegs),
      exact !== rules.pegs && keys(exact, misplaced),
    ),
  );
}

/** @param {BigScreen} screen @param {Tile[]} boards */
function tiles(screen, boards) {
  const { options, standings } = screen.party.state;
  const { look, columns, lines } = LAYOUTS.find(({ most }) => boards.length <= most) ?? LAYOUTS[0];
  const names = new Map(standings.map((who) => [who.player, who]));
  const [shown, pager] = pageOf(screen, boards, A_PAGE);
  const drawn = shown.map((tile) =>
    entry(
      screen,
      "entrant",
      tile.player,
      `tile ${tile.status}`,
      div(
        "tile-head",
        named(names.get(tile.player) ?? { name: "" }),
        div("progress", progress(tile)),
      ),
      look !== "compact" && rowsOf(options, tile),
    ),
  );
  const sizes = { "--columns": columns, "--lines": lines, "--pegs": options.pegs };
  return [el("ul", { class: `tiles ${look}`, "data-paged": "", ...sizes }, drawn), pager];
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
  const { boards, deadline } = party.state;
  const low = (deadline ?? 0) - party.connection.now() <= LOW_TIME;
  const clock = el("p", { class: `big-clock${low ? " low" : ""}` }, party.timer());
  const [list, pager] = boards ? tiles(screen, boards) : standingsList(screen);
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
