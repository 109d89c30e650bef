/** The bar of winning chances, and the bar of the rows on which one board may finish. */

import { nameAt } from "../play/names.js";
import { el } from "../shared/dom.js";
import { gettext, list, number } from "../shared/i18n.js";
import { decidesDuel, endings } from "./chances.js";

/** @typedef {import("./chances.js").Prospect} Prospect */
/** @typedef {{key: string, look: string, label: string, chance: number}} Part */

/** Format a chance, as 1–99% unless it is proven. @param {number} chance @param {boolean} proven */
function percent(chance, proven) {
  const sure = proven && chance > 1 - 1e-9;
  return number(sure ? 1 : Math.min(0.99, Math.max(0.01, chance)), { style: "percent" });
}

/** @param {string} look @param {Part[]} parts @param {boolean} proven */
function bar(look, parts, proven) {
  const told = parts.filter(({ chance }) => chance >= 0.005);
  const words = told.map(({ label, chance }) => `${label} ${percent(chance, proven)}`);
  return el(
    "div",
    { class: `chances ${look}`, role: "img", "aria-label": list(words) },
    told.map(({ key, look, label, chance }) =>
      el(
        "span",
        { class: `share ${look}`, "data-key": key, "--chance": chance },
        el("span", { class: "share-label clipped" }, label),
        el("span", { class: "share-chance" }, percent(chance, proven)),
      ),
    ),
  );
}

/** @param {State} state @param {import("./chances.js").Share[]} shares @param {boolean} proven */
export function winningBar(state, shares, proven) {
  const parted = state.options.tiebreak && state.facts.scoring === "guesses";
  const level = parted ? gettext("Tie-break") : gettext("Draw");
  const parts = shares.map(({ seat, chance }) => ({
    key: String(seat),
    look: seat === null ? "draw" : ["first", "second"][seat],
    label: seat === null ? level : nameAt(state, seat),
    chance,
  }));
  return bar("winning", parts, proven);
}

/** @param {State} state @param {Prospect} prospect */
export function finishBar(state, prospect) {
  const rows = endings(state, prospect);
  const likeliest = Math.max(...rows.map(([, chance]) => chance));
  const parts = rows.map(([row, chance]) => ({
    key: String(row),
    look: chance === likeliest ? "first" : "draw",
    label: row > state.options.rows ? gettext("Unsolved") : gettext("Guess %(row)s", { row }),
    chance,
  }));
  return bar("finish", parts, prospect.proven);
}

/** Caption the bars, saying if they are estimates. @param {Moment} moment */
export function caption({ state, round, prospects, shares, proven }) {
  if (round.phase !== "breaking" || !prospects.some(({ next }) => next)) return "";
  if (state.facts.code_moves)
    return gettext("The code may move after each guess, if every key stays true.");
  if (!shares) {
    return proven
      ? gettext("Chances of solving on each guess, with best play from here")
      : gettext("Estimated chances of solving on each guess, with best play from here");
  }
  if (decidesDuel(state, round)) {
    return proven
      ? gettext("Chances in this game, with best play from here")
      : gettext("Estimated chances in this game, with best play from here");
  }
  return proven
    ? gettext("Chances in this round, with best play from here")
    : gettext("Estimated chances in this round, with best play from here");
}
