/** What a chase says to its players while the code is being broken. */

import { spokenCode, spokenKeys, usesDigits } from "../board/colours.js";
import { nameAt } from "../play/names.js";
import { sentences } from "../play/words.js";
import { gettext, ngettext } from "../shared/i18n.js";
import { firstBroken, keysFor } from "./fitting.js";

/** Return why the maker cannot move to this code, or "". @param {Board} board @param {Draft} draft */
export function objection(board, draft) {
  const row = firstBroken(draft.code, board.rows);
  if (row) return gettext("That would change the keys of guess %(row)s.", { row });
  if (draft.code === board.secret) return gettext("That is the code you have now.");
  return draft.problem;
}

/** Say what the maker's new code would do. @param {Board} board @param {Draft} draft */
export function verdict(board, draft) {
  if (draft.isEmpty) return gettext("Try a new code here.");
  const problem = objection(board, draft);
  if (problem) return problem;
  if (draft.code === board.pending) return gettext("That is their guess. You would be caught!");
  return gettext("It fits. Every key stays true.");
}

/** Say which keys a code would give the waiting guess. @param {string} code @param {string} guess */
export function wouldGive(code, guess) {
  const { exact, misplaced } = keysFor(code, guess);
  return gettext("It would give %(keys)s.", { keys: spokenKeys(exact, misplaced) });
}

/**
 * Return the words of the maker's banner: what is happening, and how many other codes fit.
 * @param {State} state @param {Board} board
 * @param {number | undefined} fitting how many codes fit, if that is known
 * @returns {[title: string, detail: string]}
 */
export function call(state, board, fitting) {
  const name = nameAt(state, board.seat);
  if (fitting === 1) return [gettext("No way out"), gettext("Only your code fits the keys.")];
  const others = (fitting ?? 1) - 1;
  if (board.pending && board.pending === board.secret) {
    return [
      gettext("%(name)s has found your code!", { name }),
      others
        ? ngettext(
            "%(count)s other code fits. Find it.",
            "%(count)s other codes fit. Find one.",
            others,
          )
        : gettext("Find another code that fits."),
    ];
  }
  const count =
    others > 0 && ngettext("%(count)s other code fits.", "%(count)s other codes fit.", others);
  return board.pending
    ? [gettext("Stay or move?"), count || gettext("Every key must stay true.")]
    : [gettext("%(name)s is thinking…", { name }), sentences(count, gettext("Get a move ready."))];
}

/** Tell the breaker what their guess is waiting for. @param {State} state @param {Board} board */
export const suspense = (state, board) =>
  gettext("Will %(name)s stay or move?", { name: nameAt(state, board.maker ?? 0) });

/** Announce a guess that has begun to wait. @param {State} state @param {Board} board */
export function arrival(state, board) {
  if (board.seat === state.you) return suspense(state, board);
  const code = spokenCode(board.pending ?? "", usesDigits(state.options));
  const values = { name: nameAt(state, board.seat), code };
  return sentences(gettext("%(name)s guesses %(code)s.", values), call(state, board, undefined)[0]);
}
