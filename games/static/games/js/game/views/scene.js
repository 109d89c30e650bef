/** Which round and which board are on show. Every view of a game in play draws from this. */

import { boardOf, standings, taskOf } from "../facts.js";

/** @typedef {ReturnType<typeof sceneOf>} Scene */

/** @param {import("../table.js").Table} table @param {boolean} wide */
export function sceneOf(table, wide) {
  const state = table.replay?.state ?? table.state;
  const current = state.rounds[state.rounds.length - 1];
  // While a duel's next code is set, the last result stays on the screen.
  const interlude = current.phase === "setting" && state.rounds.length > 1;
  const round = interlude ? state.rounds[state.rounds.length - 2] : current;
  const task = taskOf(state);
  const followsLeader = round.boards.length > 2 && (table.tv || round.phase === "over");
  const board =
    (task ? undefined : boardOf(round, table.chosen)) ??
    boardOf(round, table.state.you) ??
    (followsLeader ? standings(round) : round.boards)[0];
  const draft = table.moves.draft;
  return {
    table,
    state,
    wide,
    current,
    round,
    board,
    /** The draft of a guess, while the viewer is breaking. */
    guess: task === "guess" ? draft : null,
    /** The draft of a secret, while the viewer is setting it. */
    secret: task === "set_code" ? draft : null,
    /** Whether the viewer is watching their own code being broken. */
    making: state.you !== null && round.maker === state.you && round.phase === "breaking",
  };
}
