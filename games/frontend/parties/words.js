/** A party's words, on the big screen and on phones. */

import { labels, roundCount } from "../play/words.js";
import { minutes } from "../shared/clocks.js";
import { gettext, locale, ngettext, number, pgettext } from "../shared/i18n.js";

/** @type {Record<string, (values: {n: number}) => string>} */
const ORDINALS = {
  // Translators: by the ordinal plural categories of your language in the Unicode CLDR.
  one: (values) => pgettext("ordinal, category one", "%(n)sst", values),
  two: (values) => pgettext("ordinal, category two", "%(n)snd", values),
  few: (values) => pgettext("ordinal, category few", "%(n)srd", values),
  many: (values) => pgettext("ordinal, category many", "%(n)sth", values),
  other: (values) => pgettext("ordinal, category other", "%(n)sth", values),
};
const ordinalRules = new Intl.PluralRules(locale, { type: "ordinal" });

/** @param {number} n */
const ordinal = (n) => (ORDINALS[ordinalRules.select(n)] ?? ORDINALS.other)({ n });

/** Wrap a name in Unicode isolates, for `markNames` to find. @param {{name: string}} who */
export const nameOf = ({ name }) => `\u2068${name}\u2069`;

/** @param {number} count */
export const pointCount = (count) => ngettext("%(count)s point", "%(count)s points", count);

/** @param {number} count */
export const playerCount = (count) => ngettext("%(count)s player", "%(count)s players", count);

/** @param {Party} party */
export const roundOf = ({ round, options }) =>
  gettext("Round %(number)s of %(rounds)s", { number: round, rounds: options.rounds });

/** @param {Party} party */
export const solvedCount = ({ solved, entrants, phase }) =>
  phase === "over"
    ? ngettext("%(count)s of %(all)s solved it", "%(count)s of %(all)s solved it", solved, {
        all: entrants,
      })
    : ngettext(
        "%(count)s of %(all)s has solved it",
        "%(count)s of %(all)s have solved it",
        solved,
        {
          all: entrants,
        },
      );

/** @param {Party} party */
export function terms({ options: { rounds, clock, codes } }) {
  const time =
    clock % 60
      ? gettext("%(time)s each", { time: minutes(clock) })
      : ngettext("%(count)s minute each", "%(count)s minutes each", clock / 60);
  const dealt =
    codes === "own"
      ? gettext("everyone gets their own code")
      : gettext("everyone gets the same code");
  return labels(roundCount(rounds), time, dealt);
}

/** Return whether an entrant has a point, and so a place. @param {{points: number} | null} who */
export const isPlaced = (who) => Boolean(who?.points);

/** Describe the viewer's place, as in "7th of 25". @param {Party} party */
export const placeOf = ({ you, entrants }) =>
  gettext("%(place)s of %(all)s", { place: ordinal(you?.place ?? 0), all: entrants });

/** Describe the viewer's place and gap, as in "7th of 25, 2 behind Hugo". @param {Party} party */
export function chase(party) {
  const { you, own } = party;
  if (!you || !own?.ahead) return placeOf(party);
  const values = { place: placeOf(party), name: nameOf(own.ahead) };
  const gap = own.ahead.points - you.points;
  return gap
    ? ngettext(
        "%(place)s, %(count)s behind %(name)s",
        "%(place)s, %(count)s behind %(name)s",
        gap,
        values,
      )
    : gettext("%(place)s, behind %(name)s on time", values);
}

/** Say "Solved in 4: 9 points". @param {{status: string, rows: number, points: number}} result */
export function resultOf({ status, rows, points }) {
  if (status === "solved") {
    return ngettext("Solved in %(count)s: %(points)s", "Solved in %(count)s: %(points)s", rows, {
      points: pointCount(points).replaceAll(" ", "\u00a0"),
    });
  }
  // Nothing but an abort by staff cancels a party's board.
  if (status === "cancelled") return gettext("Stopped by staff: no points");
  // A board also counts as timed out when the host ends its round.
  return status === "failed"
    ? gettext("Out of guesses: no points")
    : gettext("Not solved: no points");
}

/** @param {Award} award @returns {[title: string, detail: string]} */
export function awardWords({ kind, value }) {
  const guesses = number(value, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
  if (kind === "reasoning") {
    return [
      gettext("Best reasoning"),
      // A smaller loss would be written as 0.0.
      value < 0.05
        ? gettext("level with perfect play")
        : gettext("only %(guesses)s guesses behind perfect play", { guesses }),
    ];
  }
  if (kind === "luck")
    return [gettext("Luckiest"), gettext("the keys saved %(guesses)s guesses", { guesses })];
  const seconds = Math.max(1, Math.round(value));
  return [gettext("Fastest"), gettext("solved one in %(seconds)s s", { seconds })];
}

/** Describe the party's progress, for screen readers and the tab's title. @param {Party} party */
export function headline(party) {
  if (party.status === "finished") return gettext("The party is over");
  if (party.phase === "over") return gettext("Round %(number)s is over", { number: party.round });
  return party.round ? roundOf(party) : gettext("Waiting");
}
