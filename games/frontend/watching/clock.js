/** The clock of a game that is being watched live. */

import { hasEnded } from "../play/facts.js";
import { div, timer } from "../play/views/parts.js";

/** @param {{state: State, connection: {now: () => number}}} game */
export function liveClock(game) {
  const { rounds } = game.state;
  const { boards, deadline, phase } = rounds[rounds.length - 1];
  if (boards[0].answer_by) return div("clock", timer(game, boards[0].answer_by, "clock"));
  if (!deadline || hasEnded(game.state) || phase === "judging") return null;
  const counting = phase === "countdown" || phase === "over";
  return div("clock", timer(game, deadline, counting ? "seconds" : "clock"));
}
