/** The page's words for a game in play. outcome.js has those for its end. */

import { usesDigits } from "../board/colours.js";
import { minutes } from "../shared/clocks.js";
import { gettext, locale, ngettext, pgettext } from "../shared/i18n.js";

export const REACTIONS = {
  good_luck: gettext("Good luck"),
  nice_one: gettext("Nice one"),
  so_close: gettext("So close"),
  hmm: gettext("Hmm…"),
  oops: gettext("Oops"),
  well_played: gettext("Well played"),
};
export const LEVELS = {
  easy: gettext("Easy"),
  medium: gettext("Medium"),
  hard: gettext("Hard"),
  perfect: gettext("Perfect"),
};

const TITLES = {
  solo: gettext("Solo"),
  duel: gettext("Duel"),
  race: gettext("Race"),
  swap: pgettext("a kind of game", "Swap"),
  chase: pgettext("a kind of game", "Chase"),
  daily: gettext("Daily code"),
  challenge: gettext("Challenge"),
  party: gettext("Party"),
};
const UNSOLVED = {
  failed: gettext("out of guesses"),
  timed_out: gettext("out of time"),
  cancelled: gettext("unfinished"),
};
const DEPARTURES = {
  resigned: pgettext("a player's status", "resigned"),
  claimed: pgettext("a player's status", "stayed away"),
  idle: pgettext("a player's status", "stopped playing"),
  banned: pgettext("a player's status", "banned"),
};

/** @typedef {string | false | null | undefined} Maybe */

/** Join labels into a line, such as "You · host". @param {Maybe[]} parts */
export function labels(...parts) {
  const line = parts.filter(Boolean).join(" · ");
  return line.charAt(0).toLocaleUpperCase(locale) + line.slice(1);
}

/** Join sentences with spaces, skipping empty ones. @param {Maybe[]} parts */
export const sentences = (...parts) => parts.filter(Boolean).join(" ");

/** @param {State} state */
export const titleOf = (state) =>
  TITLES[state.party ? "party" : (state.shared?.kind ?? state.mode)];

/** @param {number} number */
export const roundTitle = (number) => gettext("Round %(number)s", { number });

/** @param {number} count */
export const roundCount = (count) => ngettext("%(count)s round", "%(count)s rounds", count);

/** @param {State} state */
export const ratedLabel = ({ voided, options }) =>
  voided ? gettext("Void") : options.rated && gettext("Rated");

/** Return labels for the options that differ from the mode's usual ones. @param {State} state */
export const termLabels = (state, together = false) => [
  state.options.pace === "slow" && !together && pgettext("a game's pace", "Slow"),
  state.options.ranking === "skill" && gettext("Best reasoning"),
  ratedLabel(state),
];

/** @param {Rules} rules */
export const repeatsLabel = ({ repeats }) =>
  repeats ? gettext("repeats allowed") : gettext("no repeats");

/** @param {OptionsView} options */
export function rulesLine(options) {
  const { pegs, colours, rows, clock } = options;
  const board = usesDigits(options)
    ? [ngettext("%(count)s digit", "%(count)s digits", pegs)]
    : [
        ngettext("%(count)s peg", "%(count)s pegs", pegs),
        ngettext("%(count)s colour", "%(count)s colours", colours),
      ];
  const parts = [
    ...board,
    ngettext("%(count)s guess", "%(count)s guesses", rows),
    repeatsLabel(options),
  ];
  if (clock && clock % 60) parts.push(gettext("%(time)s a round", { time: minutes(clock) }));
  else if (clock) parts.push(gettext("%(minutes)s min a round", { minutes: clock / 60 }));
  return labels(...parts.map((part) => part.replaceAll(" ", "\u00a0")));
}

/** Say how the game is won. @param {State} state */
export function aim({ facts, options }) {
  if (facts.solo) return gettext("Crack the code before your guesses run out.");
  const judged =
    options.ranking === "skill" && gettext("The smartest guesses win. Luck does not count.");
  if (facts.own_codes) {
    return sentences(
      gettext("You both hide a code, then crack each other’s."),
      judged || gettext("Fewer guesses win the round."),
    );
  }
  if (judged) return sentences(gettext("Everyone gets the same code."), judged);
  if (!facts.makers) {
    return options.ranking === "fewest"
      ? gettext("Everyone gets the same code. The fewest guesses win.")
      : gettext("Everyone gets the same code. The first to crack it wins.");
  }
  if (facts.code_moves) {
    return sentences(
      gettext(
        "One player hides a code, and may move it after each guess. The other must catch it.",
      ),
      options.rounds > 1 && gettext("You score a point for each guess your rival needs."),
    );
  }
  if (options.rounds === 1) return gettext("One player hides a code, and the other cracks it.");
  return gettext("Take turns to hide a code. You score a point for each guess your rival needs.");
}

/** Format a loss with the same rounding as the server's. @param {number | null} loss */
export function lossFigure(loss, digits = 2) {
  const millionths = Math.round((loss ?? 0) * 1e6);
  return (Math.round(millionths / 10 ** (6 - digits)) / 10 ** digits).toLocaleString(locale, {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
}

/** Say why a seat is out of the game. @param {State} state @param {number} seat */
export const departure = (state, seat) => DEPARTURES[state.seats[seat].departure ?? "resigned"];

/** Describe a board: "row 5 of 12" or "solved in 4". @param {State} state @param {Board} board */
export function progress(state, { seat, status, rows }) {
  if (status === "open") {
    return gettext("guess %(row)s of %(rows)s", { row: rows.length + 1, rows: state.options.rows });
  }
  if (status === "solved")
    return ngettext("solved in %(count)s", "solved in %(count)s", rows.length);
  if (status === "timed_out" && state.party) return UNSOLVED.cancelled;
  return status === "resigned" ? departure(state, seat) : UNSOLVED[status];
}

/** Put a row's feedback into plain words. @param {number} exact @param {number} misplaced */
export function keysMeaning(exact, misplaced) {
  if (!exact && !misplaced) return gettext("None of these pegs is in the code.");
  return sentences(
    exact > 0 &&
      ngettext(
        "%(count)s peg is in the right place.",
        "%(count)s pegs are in the right place.",
        exact,
      ),
    misplaced > 0 &&
      ngettext(
        "%(count)s peg is in the code but in the wrong place.",
        "%(count)s pegs are in the code but in the wrong place.",
        misplaced,
      ),
  );
}

/** Format a score, with the viewer's count first. @param {State} state @param {number[]} counts */
export const score = (state, counts) => (state.you === 1 ? counts.toReversed() : counts).join("–");

/** Say what kind of game is about to begin. @param {State} state */
export const kindOf = (state) =>
  labels(
    titleOf(state),
    roundCount(state.options.rounds),
    ...termLabels(state),
    state.previous && gettext("Rematch"),
  );
