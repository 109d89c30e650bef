/** After a round: the leaders, the best climber, and how many guesses the room needed. */

import { button, div, link, secretOf } from "../../play/views/parts.js";
import { el } from "../../shared/dom.js";
import { gettext, ngettext, number, sentence } from "../../shared/i18n.js";
import { headline, isPlaced, pointCount, solvedCount, terms } from "../words.js";
import { bestClimber, climbsOf, leadersOf } from "./leaders.js";
import { named } from "./names.js";
import { cell, controls, entry, pageOf, startButtons, topBar } from "./parts.js";

const A_PAGE = 42;
const MOST_BARS = 9;
const LAYOUTS = [
  { most: 5, look: "leaders", columns: 1, lines: 5 },
  { most: 8, look: "large", columns: 1, lines: 8 },
  { most: 26, look: "usual", columns: 2, lines: 13 },
  { most: Infinity, look: "compact", columns: 3, lines: 14 },
];

/** @param {number} count */
const placesUp = (count) => ngettext("up %(count)s place", "up %(count)s places", count);

/** @param {number} by places gained */
function movement(by) {
  const count = Math.abs(by);
  if (by > 0) return cell("move up", `▲${count}`, placesUp(count));
  const down = ngettext("down %(count)s place", "down %(count)s places", count);
  return by ? cell("move down", `▼${count}`, down) : el("span", { class: "move" });
}

/**
 * @param {BigScreen} screen @param {Party["standings"]} shown
 * @param {number} all how many there are on all pages
 */
function placings(screen, shown, all) {
  const { state } = screen.party;
  const { look, columns, lines } = LAYOUTS.find(({ most }) => all <= most) ?? LAYOUTS[0];
  const tiles = new Map(state.boards?.map((tile) => [tile.player, tile]));
  const climbs = climbsOf(state);
  const drawn = shown.map((who) => {
    const tile = tiles.get(who.player);
    const gained = tile?.points ?? 0;
    const spoken = gettext("%(points)s this round", { points: pointCount(gained) });
    return entry(
      screen,
      tile ? "teach" : "entrant",
      who.player,
      `placing${who.place === 1 ? " leader" : ""}`,
      el("span", { class: "place" }, number(who.place)),
      named(who),
      movement(climbs.get(who.player) ?? 0),
      gained ? cell("gained", `+${gained}`, spoken) : el("span", { class: "gained" }),
      cell("total", number(who.points), pointCount(who.points)),
    );
  });
  const sizes = { "--columns": columns, "--lines": lines };
  return el("ol", { class: `placings ${look}`, "data-paged": "", ...sizes }, drawn);
}

/** @param {BigScreen} screen */
export function leaderList(screen) {
  const { state } = screen.party;
  const leaders = leadersOf(state);
  if (leaders.length) return placings(screen, leaders, leaders.length);
  const instead = state.phase === "over" ? gettext("Nobody scored.") : terms(state);
  return el("h2", { class: "unplayed muted" }, instead);
}

/** List everyone who scored, for a party that is over. @param {BigScreen} screen */
function allResults(screen) {
  const placed = screen.party.state.standings.filter(isPlaced);
  const [shown, pager] = pageOf(screen, placed, A_PAGE);
  return [placed.length ? placings(screen, shown, placed.length) : leaderList(screen), pager];
}

/** @param {Party} party */
function climberCard(party) {
  const best = bestClimber(party);
  if (!best) return null;
  const title = el("h2", {}, gettext("Best climber"));
  return div("card award climber", title, named(best.who), el("p", {}, placesUp(best.by)));
}

/** @param {Tile[]} boards */
function distribution(boards) {
  const used = boards.filter(({ status }) => status === "solved").map(({ rows }) => rows);
  const first = Math.min(...used);
  const last = Math.min(Math.max(...used), first + MOST_BARS - 1);
  const bars = Array.from({ length: used.length && last - first + 1 }, (_, index) => {
    const rows = first + index;
    const count = used.filter((each) => Math.min(each, last) === rows).length;
    const more = rows === last && used.some((each) => each > last);
    const spoken = ngettext("%(count)s guess", "%(count)s guesses", rows);
    return { label: cell("rows", `${rows}${more ? "+" : ""}`, spoken), count, look: "" };
  });
  const unsolved = boards.length - used.length;
  if (unsolved) {
    bars.push({ label: cell("rows", "✕", gettext("not solved")), count: unsolved, look: "missed" });
  }
  const most = Math.max(...bars.map(({ count }) => count));
  const drawn = bars.map(({ label, count, look }) =>
    el("li", { class: look }, label, el("i", { "--share": count / most }), number(count)),
  );
  return div("card rows-needed", el("h2", {}, gettext("Guesses needed")), el("ul", {}, drawn));
}

/** @param {BigScreen} screen @returns {Child[]} */
function nextSteps(screen) {
  const { id, status, boards } = screen.party.state;
  const teach = Boolean(boards?.length) && button("teach", gettext("Teach from a board"));
  if (status !== "finished") return [teach, ...startButtons(screen, gettext("Next round"))];
  return [
    teach,
    link(`/api/v1/parties/${id}/results.csv?separator=auto`, gettext("Download")),
    button("allResults", gettext("The podium"), "primary"),
  ];
}

/** @param {BigScreen} screen */
export function roundOver(screen) {
  const { state } = screen.party;
  const { boards, secret, options, deadline, round, status } = state;
  const [list, pager] = status === "finished" ? allResults(screen) : [leaderList(screen), null];
  const climber = status !== "finished" && climberCard(state);
  const values = { number: round + 1, seconds: screen.party.timer("seconds") };
  const soon = deadline && sentence(gettext("Round %(number)s begins in %(seconds)s s."), values);
  const lastRound = gettext("Last round: %(solved)s", { solved: solvedCount(state) });
  const detail = status === "finished" ? lastRound : solvedCount(state);
  return div(
    "over-scene scene",
    topBar(screen, headline(state), detail, secret && div("shield", secretOf(options, secret))),
    div("over-body", list, boards?.length ? div("over-side", climber, distribution(boards)) : null),
    div(
      "bottom-bar",
      pager,
      soon ? el("p", { class: "muted" }, soon) : null,
      controls(screen, nextSteps(screen)),
    ),
  );
}
