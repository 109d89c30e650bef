/** Explains the result of a round that was ranked by best reasoning (the lowest loss). */

import { gettext, ngettext } from "../shared/i18n.js";
import { inOrder } from "./facts.js";
import { nameAt } from "./names.js";
import { lossFigure } from "./words.js";

/** The server compares losses at this many decimals. */
const DECIMALS = 6;

/**
 * Return the board that won on loss and its closest rival, or null if loss did not decide.
 * @param {Round} round @returns {[won: Board, lost: Board] | null} null unless loss decided
 */
function decidedBetween(round) {
  const [won, ...others] = inOrder(round).filter((board) => board.status === "solved");
  if (round.ranked_by !== "loss" || !others.length || !round.points?.[won.seat]) return null;
  const [quickest] = others.toSorted((a, b) => a.rows.length - b.rows.length);
  const lost = quickest.rows.length < won.rows.length ? quickest : others[0];
  return lossFigure(won.loss, DECIMALS) === lossFigure(lost.loss, DECIMALS) ? null : [won, lost];
}

/**
 * Explain a win over fewer rows. Rows are par plus loss minus luck, so the loser was luckier.
 * @param {State} state @param {Board} won @param {Board} lost
 */
function despiteLuck(state, won, lost) {
  const count = lost.rows.length;
  const values = {
    name: nameAt(state, lost.seat),
    winner: nameAt(state, won.seat),
    rows: won.rows.length,
  };
  if (won.seat === state.you) {
    return ngettext(
      "%(name)s took %(count)s row with better luck; your %(rows)s lost less.",
      "%(name)s took %(count)s rows with better luck; your %(rows)s lost less.",
      count,
      values,
    );
  }
  if (lost.seat === state.you) {
    return ngettext(
      "You took %(count)s row with better luck; %(winner)s’s %(rows)s lost less.",
      "You took %(count)s rows with better luck; %(winner)s’s %(rows)s lost less.",
      count,
      values,
    );
  }
  return ngettext(
    "%(name)s took %(count)s row with better luck; %(winner)s’s %(rows)s lost less.",
    "%(name)s took %(count)s rows with better luck; %(winner)s’s %(rows)s lost less.",
    count,
    values,
  );
}

/** Say why the winner won, if loss decided the round. @param {State} state @param {Round} round */
export function whyWon(state, round) {
  const [won, lost] = decidedBetween(round) ?? [];
  if (!won || !lost) return "";
  if (lost.rows.length < won.rows.length) return despiteLuck(state, won, lost);
  const differ = (/** @type {number} */ n) => lossFigure(won.loss, n) !== lossFigure(lost.loss, n);
  const digits = [2, 3, 4, 5].find(differ) ?? DECIMALS;
  const values = {
    name: nameAt(state, lost.seat),
    winner: nameAt(state, won.seat),
    least: lossFigure(won.loss, digits),
    more: lossFigure(lost.loss, digits),
  };
  if (won.seat === state.you) {
    return gettext("Your choices lost less: %(least)s guesses to %(name)s’s %(more)s.", values);
  }
  return lost.seat === state.you
    ? gettext("%(winner)s’s choices lost less: %(least)s guesses to your %(more)s.", values)
    : gettext("%(winner)s’s choices lost less: %(least)s guesses to %(name)s’s %(more)s.", values);
}

/** Return the last round that the game's sole winner took on loss, if any. @param {State} state */
export function decidingRound({ rounds, winners, voided, end_reason }) {
  if (voided || end_reason !== "completed" || winners?.length !== 1) return undefined;
  return rounds.findLast((round) => decidedBetween(round)?.[0].seat === winners[0]);
}

/** Link to the review at the costliest guess of the loser on reasoning. @param {State} state */
export function decidingRow(state) {
  const round = decidingRound(state);
  const lost = round && decidedBetween(round)?.[1];
  if (!lost) return "";
  return `/g/${state.id}/review?round=${state.rounds.indexOf(round) + 1}&seat=${lost.seat}#costliest`;
}
