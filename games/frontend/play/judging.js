/** Explains the result of a round that was ranked by best reasoning (the lowest loss). */

import { gettext } from "../shared/i18n.js";
import { decidingGuess, wentToTiebreak } from "./endings.js";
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
 * Say why the winner won, if loss decided the round. Guesses are par plus loss minus luck, so a
 * loser who needed fewer guesses was luckier. The review has the figures.
 * @param {State} state @param {Round} round
 */
export function whyWon(state, round) {
  const [won, lost] = decidedBetween(round) ?? [];
  if (!won || !lost) return "";
  const names = { name: nameAt(state, lost.seat), winner: nameAt(state, won.seat) };
  if (lost.rows.length >= won.rows.length) {
    return won.seat === state.you
      ? gettext("You made the smarter guesses.")
      : gettext("%(winner)s made the smarter guesses.", names);
  }
  if (won.seat === state.you) {
    return gettext("%(name)s had more luck, but you made the smarter guesses.", names);
  }
  return lost.seat === state.you
    ? gettext("You had more luck, but %(winner)s made the smarter guesses.", names)
    : gettext("%(name)s had more luck, but %(winner)s made the smarter guesses.", names);
}

/** Return the last round that the game's sole winner took on loss, if any. @param {State} state */
export function decidingRound({ rounds, winners, voided, end_reason }) {
  if (voided || end_reason !== "completed" || winners?.length !== 1) return undefined;
  return rounds.findLast((round) => decidedBetween(round)?.[0].seat === winners[0]);
}

/**
 * Link to the review at the deciding guess: in a game won on loss, the loser's worst guess.
 * @param {State} state
 */
export function decidingRow(state) {
  const round = decidingRound(state);
  const lost = round && decidedBetween(round)?.[1];
  if (!lost || wentToTiebreak(state)) return decidingGuess(state);
  return `/g/${state.id}/review?round=${state.rounds.indexOf(round) + 1}&seat=${lost.seat}#costliest`;
}
