/** What a game's page loads with `import()` for the two players of a chase. */

// Importing the page's main module makes the bundler put all the shared code in a single chunk.
import "../play/controls.js";

import { announce } from "../play/announcer.js";
import { boardMadeBy } from "../play/facts.js";
import { nameAt } from "../play/names.js";
import { play } from "../play/sounds.js";
import { spokenTrail } from "../play/views/trail.js";
import { gettext } from "../shared/i18n.js";
import { awaitedRows } from "./breaker.js";
import { Counter } from "./counter.js";
import { makersBoard, makersDock } from "./maker.js";
import { arrival, objection } from "./words.js";

/**
 * Return whether the viewer ran out of time to answer a guess, so that their code stayed put.
 * @param {State} state @param {Board} before @param {Board} board
 */
function ranOutOfTime({ now, you }, before, board) {
  if (board.maker !== you || !before.answer_by || now < before.answer_by) return false;
  return board.trail?.[before.rows.length] === before.secret;
}

export class ChasePage {
  awaitedRows = awaitedRows;
  #game;
  #state;
  #counter;

  /** @param {LiveGame} game */
  constructor(game) {
    this.#game = game;
    this.#state = game.state;
    this.#counter = new Counter(() => game.changed());
  }

  /** Announce a waiting guess, and the trail when a round ends. @param {State} state */
  follow(state) {
    const before = this.#state;
    this.#state = state;
    for (const [index, { phase, boards }] of state.rounds.entries()) {
      const [board, old] = [boards[0], before.rounds[index]];
      if (board.pending && board.pending !== old?.boards[0].pending) {
        announce(arrival(state, board));
        if (board.maker === state.you) play(board.pending === board.secret ? "found" : "turn");
      }
      if (old && ranOutOfTime(state, old.boards[0], board)) {
        this.#game.say(gettext("Time ran out: your code stayed."));
      }
      if (phase === "over" && old?.phase === "breaking") announce(spokenTrail(state, board));
    }
  }

  /** Answer the waiting guess. @param {boolean} moving whether to move to the code in the holes */
  answer(moving) {
    const game = this.#game;
    const { state, moves } = game;
    const board = boardMadeBy(state.rounds.at(-1), state.you);
    if (!board?.secret || !moves.draft || moves.answer) return;
    const name = nameAt(state, board.seat);
    if (!board.pending) return game.say(gettext("Wait for %(name)s to guess.", { name }));
    const problem = moving ? objection(board, moves.draft) : "";
    game.say(problem || (moving ? moves.submit() : moves.sendAnswer(board.secret)));
  }

  /** Return how many codes fitted before a board's last guess. @param {Board} board */
  fittedLast({ rows }) {
    return this.#counter.of(this.#state.options, rows.slice(0, -1), null)?.total;
  }

  /** Draw the maker's board. @param {Scene} scene */
  board(scene) {
    const { draft } = scene.game.moves;
    return draft ? makersBoard(scene, draft, this.#counts(scene)) : [];
  }

  /** Draw the maker's controls. @param {Scene} scene */
  dock(scene) {
    const { draft } = scene.game.moves;
    return draft ? makersDock(scene, draft, this.#counts(scene)) : [];
  }

  /** @param {Scene} scene */
  #counts({ state, board }) {
    return this.#counter.of(state.options, board.rows, board.pending);
  }
}
