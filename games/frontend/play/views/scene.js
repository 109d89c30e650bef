/** Which round and which board are on show. Every view of a game in play draws from this. */

import { boardOf, breaksYours, earlyBoard, inFinalOrder, taskOf } from "../facts.js";

/** @typedef {ReturnType<typeof sceneOf>} Scene */

/** @param {LiveGame} game @param {boolean} wide */
export function sceneOf(game, wide) {
  const state = game.replay?.state ?? game.state;
  const current = state.rounds[state.rounds.length - 1];
  // The last result stays on the screen while the next code is set, and until the player goes on.
  const recap = game.moves.recapping && !game.replay;
  const task = taskOf(state);
  const ahead = recap ? undefined : earlyBoard(state);
  const early = ahead && (ahead.rows.length > 0 || task === "guess") ? ahead : undefined;
  const interlude = ((current.phase === "setting" && !early) || recap) && state.rounds.length > 1;
  const round = interlude ? state.rounds[state.rounds.length - 2] : current;
  const followsLeader = round.boards.length > 2 && round.phase === "over";
  const board =
    (task ? undefined : boardOf(round, game.chosen)) ??
    early ??
    boardOf(round, game.state.you) ??
    (followsLeader ? inFinalOrder(state, round) : round.boards)[0];
  const draft = game.moves.draft;
  return {
    game,
    state,
    wide,
    current,
    round,
    board,
    /** The board of a slow swap that is in play before the other code is set. */
    early,
    /** The draft of a guess, while the viewer is breaking. */
    guess: task === "guess" ? draft : null,
    /** The draft of a secret, while the viewer is setting it. */
    secret: task === "set_code" ? draft : null,
    /** Whether the board on show is breaking the viewer's code. */
    making: breaksYours(state, round, board),
  };
}
