// Sentences that say what a player must do to win or stay in, and why the winner won.
// The server works out the facts, and this file only puts them into words.

import { minutes } from "../shared/clocks.js";
import { gettext, ngettext, number } from "../shared/i18n.js";
import { isSolvable } from "./facts.js";
import { nameAt } from "./names.js";

/** @typedef {State["needs"][number]} Need */
/** @typedef {(count: number, values: {name: string}) => string} Counted */

/** Each goal has a sentence for its player and one for others. @type {Record<Need["goal"], Counted[]>} */
const GOALS = {
  win: [
    (n) => ngettext("Solve it in %(count)s to win", "Solve it in %(count)s to win", n),
    (n, who) =>
      ngettext(
        "%(name)s must solve it in %(count)s to win",
        "%(name)s must solve it in %(count)s to win",
        n,
        who,
      ),
  ],
  round: [
    (n) =>
      ngettext(
        "Solve it in %(count)s to win the round",
        "Solve it in %(count)s to win the round",
        n,
      ),
    (n, who) =>
      ngettext(
        "%(name)s must solve it in %(count)s to win the round",
        "%(name)s must solve it in %(count)s to win the round",
        n,
        who,
      ),
  ],
  lead: [
    (n) =>
      ngettext(
        "Solve it in %(count)s to take the lead",
        "Solve it in %(count)s to take the lead",
        n,
      ),
    (n, who) =>
      ngettext(
        "%(name)s must solve it in %(count)s to take the lead",
        "%(name)s must solve it in %(count)s to take the lead",
        n,
        who,
      ),
  ],
  tiebreak: [
    (n) =>
      ngettext("Solve it in %(count)s for a tie-break", "Solve it in %(count)s for a tie-break", n),
    (n, who) =>
      ngettext(
        "%(name)s must solve it in %(count)s for a tie-break",
        "%(name)s must solve it in %(count)s for a tie-break",
        n,
        who,
      ),
  ],
  survive: [
    (n) =>
      ngettext(
        "Solve it in %(count)s to stay in the game",
        "Solve it in %(count)s to stay in the game",
        n,
      ),
    (n, who) =>
      ngettext(
        "%(name)s must solve it in %(count)s to stay in the game",
        "%(name)s must solve it in %(count)s to stay in the game",
        n,
        who,
      ),
  ],
};

/** Say what a seat's open board needs, or return "". @param {State} state @param {number | null} seat */
export function needOf(state, seat) {
  const need = state.needs.find((each) => each.seat === seat);
  if (!need) return "";
  const [own, other] = GOALS[need.goal];
  return (seat === state.you ? own : other)(need.within, { name: nameAt(state, need.seat) });
}

/** Say that this round can end the game, and for whom if only one can win it. @param {State} state */
export function matchPoint(state) {
  const [seat, other] = state.match_point;
  if (seat === undefined) return "";
  if (other !== undefined) return gettext("Match point");
  return seat === state.you
    ? gettext("Your match point")
    : gettext("Match point for %(name)s", { name: nameAt(state, seat) });
}

/** @param {State} state */
export const wentToTiebreak = ({ decided_by }) => Boolean(decided_by) && decided_by !== "points";

/** Format two times, with as many decimals as it takes to tell them apart. @param {number[]} pair */
function times(pair) {
  if (minutes(pair[0]) !== minutes(pair[1])) return pair.map(minutes);
  const digits = [1, 2].find((n) => pair[0].toFixed(n) !== pair[1].toFixed(n)) ?? 3;
  const format = { style: "unit", unit: "second", minimumFractionDigits: digits };
  const exact = /** @type {Intl.NumberFormatOptions} */ (format);
  return pair.map((seconds) => number(seconds, { ...exact, maximumFractionDigits: digits }));
}

/** Say in one sentence why the winner won, or return "" if nothing decided it. @param {State} state */
export function reason(state) {
  const { decided_by, decision, facts, standings } = state;
  if (!decided_by || !decision) return "";
  const [best, next] = decided_by === "time" ? times(decision.figures) : decision.figures;
  const [own, values] = [
    standings[0] === state.you,
    { name: nameAt(state, standings[0]), best, next },
  ];
  if (decided_by === "rows") {
    return own
      ? gettext("Level on points, but you took fewer guesses: %(best)s to %(next)s.", values)
      : gettext("Level on points, but %(name)s took fewer guesses: %(best)s to %(next)s.", values);
  }
  if (decided_by === "loss") {
    return own
      ? gettext("Level on points, but you chose better guesses.")
      : gettext("Level on points, but %(name)s chose better guesses.", values);
  }
  if (decided_by === "time") {
    return own
      ? gettext("Level on points, but you were quicker: %(best)s to %(next)s.", values)
      : gettext("Level on points, but %(name)s was quicker: %(best)s to %(next)s.", values);
  }
  if (facts.scoring === "rounds") {
    return own
      ? gettext("You won more rounds: %(best)s to %(next)s.", values)
      : gettext("%(name)s won more rounds: %(best)s to %(next)s.", values);
  }
  return own
    ? gettext("You scored more points: %(best)s to %(next)s.", values)
    : gettext("%(name)s scored more points: %(best)s to %(next)s.", values);
}

/** Link to the review at the guess that decided the game, or return "". @param {State} state */
export function decidingGuess({ id, decided_by, decision, options, voided }) {
  if (!options.tiebreak || !decision?.guess || voided || !isSolvable(options)) return "";
  const { round, seat, row } = decision.guess;
  const anchor = decided_by === "loss" ? "costliest" : `guess-${row}`;
  return `/g/${id}/review?round=${round}&seat=${seat}#${anchor}`;
}
