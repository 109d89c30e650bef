// How a game is described in a list.

import { usesDigits } from "../../board/colours.js";
import { gettext, ngettext, pgettext, sentence } from "../../shared/i18n.js";
import { nameElement } from "../names.js";

const USUAL_ROWS = 12;
export const MODES = {
  solo: gettext("Solo"),
  duel: gettext("Duel"),
  race: gettext("Race"),
  swap: pgettext("a kind of game", "Swap"),
  chase: pgettext("a kind of game", "Chase"),
};
const USUAL_ROUNDS = { solo: 1, duel: 2, race: 1, swap: 3, chase: 2 };
const RANKINGS = {
  fewest: gettext("fewest guesses wins"),
  fastest: gettext("first to solve wins"),
  skill: gettext("best reasoning wins"),
};

/** @param {Summary} game */
export function players({ seats }) {
  const [name, rival] = seats.map(nameElement);
  if (seats.length < 2) return [name];
  if (seats.length === 2) return sentence(gettext("%(name)s v %(rival)s"), { name, rival });
  const others = seats.length - 1;
  const text = ngettext("%(name)s and %(count)s other", "%(name)s and %(count)s others", others);
  return sentence(text, { name });
}

/**
 * Describe the rules that someone must know before joining a game.
 * @param {Summary} game
 * @param {boolean} hosting whether the reader made the offer
 */
export function terms({ mode, options, facts }, hosting) {
  const { clock, rounds, rows } = options;
  const takingTurns = facts.makers && !facts.own_codes;
  const obvious = facts.own_codes && options.ranking === "fewest";
  return listed(
    MODES[mode],
    board(options),
    clock !== null && duration(clock),
    rounds !== USUAL_ROUNDS[mode] && ngettext("%(count)s round", "%(count)s rounds", rounds),
    rows !== USUAL_ROWS && ngettext("%(count)s guess", "%(count)s guesses", rows),
    takingTurns && role(options, hosting),
    facts.scoring === "rounds" && !obvious && RANKINGS[options.ranking],
  );
}

/** @param {Summary} game */
export function progress({ mode, options, round }) {
  const { rounds } = options;
  return listed(
    MODES[mode],
    rounds > 1 ? gettext("round %(round)s of %(rounds)s", { round, rounds }) : board(options),
  );
}

/** `options.role` is the host's. @param {Summary["options"]} options @param {boolean} hosting */
function role({ role, rounds }, hosting) {
  if (role === "random") return gettext("random roles");
  const makes = (role === "maker") === hosting;
  if (rounds === 1) return makes ? gettext("you hide the code") : gettext("you crack the code");
  return makes ? gettext("you hide a code first") : gettext("you crack a code first");
}

/** @param {number} seconds */
function duration(seconds) {
  const text =
    seconds % 60
      ? ngettext("%(count)s s", "%(count)s s", seconds)
      : ngettext("%(count)s min", "%(count)s min", seconds / 60);
  return text.replace(" ", "\u00a0");
}

/** @param {Rules} rules */
function board(rules) {
  if (usesDigits(rules)) return gettext("Bulls and Cows");
  const sizes = {
    pegs: ngettext("%(count)s peg", "%(count)s pegs", rules.pegs),
    colours: ngettext("%(count)s colour", "%(count)s colours", rules.colours),
  };
  return rules.repeats
    ? gettext("%(pegs)s, %(colours)s", sizes)
    : gettext("%(pegs)s, %(colours)s, no repeats", sizes);
}

/** @param {(string | false)[]} parts */
export const listed = (...parts) => parts.filter(Boolean).join("\u00a0· ");
