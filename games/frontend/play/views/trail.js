/** Tells where a chase's code went, between the guesses of a round that is over. */

import { spokenCode, usesDigits } from "../../board/colours.js";
import { pegs } from "../../board/pegs.js";
import { el } from "../../shared/dom.js";
import { gettext, ngettext, sentence } from "../../shared/i18n.js";
import { nameAt } from "../names.js";

/**
 * One line of the story. It follows the guess numbered `row`, and its text has a place for `code`.
 * @typedef {{row: number, text: string, code: string, hit: boolean}} Line
 */

/** @param {State} state @param {Board} board @param {number} row @param {boolean} hit */
function moveWords(state, { seat, maker }, row, hit) {
  const values = { row, name: nameAt(state, maker ?? 0), breaker: nameAt(state, seat) };
  if (maker === state.you) {
    return hit
      ? gettext(
          "%(breaker)s had it on guess %(row)s! Before giving its keys, you moved to %(code)s",
          values,
        )
      : gettext("Before giving the keys of guess %(row)s, you moved to %(code)s", values);
  }
  if (!hit)
    return gettext("Before giving the keys of guess %(row)s, %(name)s moved to %(code)s", values);
  return seat === state.you
    ? gettext(
        "You had it on guess %(row)s! Before giving its keys, %(name)s moved to %(code)s",
        values,
      )
    : gettext(
        "%(breaker)s had it on guess %(row)s! Before giving its keys, %(name)s moved to %(code)s",
        values,
      );
}

/**
 * @param {State} state @param {Board} board one whose rows a replay may have cut short
 * @param {number} [fitted] how many codes fitted before the last guess, if that is known
 * @returns {Line[]}
 */
export function storyOf(state, board, fitted) {
  const { trail, first_code: first, rows } = board;
  if (!trail || !first || !rows.length) return [];
  const held = [first, ...trail];
  const lines = rows.flatMap(({ code: guess }, index) => {
    const [before, code] = held.slice(index);
    const [row, hit] = [index + 1, guess === before];
    return code === before ? [] : [{ row, code, hit, text: moveWords(state, board, row, hit) }];
  });
  const add = (/** @type {number} */ row, /** @type {string} */ text, code = "") =>
    lines.push({ row, text, code, hit: false });
  if (lines.length) add(0, gettext("The code began as %(code)s"), first);
  else if (board.status !== "open") add(rows.length, gettext("The code never moved."));
  if (board.status === "solved" && fitted) {
    const missed = ngettext(
      "Caught! %(count)s other code still fitted.",
      "Caught! %(count)s other codes still fitted.",
      fitted - 1,
    );
    add(rows.length, fitted > 1 ? missed : gettext("Caught! There was no way out."));
  }
  return lines.sort((a, b) => a.row - b.row);
}

/** @param {State} state @param {Board} board */
export const spokenTrail = (state, board) =>
  storyOf(state, board)
    .map(({ text, code }) =>
      sentence(text, { code: `${spokenCode(code, usesDigits(state.options))}.` }).join(""),
    )
    .join(" ");

/**
 * Put the story's lines between a board's played rows.
 * @param {State} state @param {Board} board @param {HTMLElement[]} played @param {number} [fitted]
 */
export function withTrail(state, board, played, fitted) {
  const story = storyOf(state, board, fitted);
  const after = (/** @type {number} */ number) =>
    story.flatMap(({ row, text, code, hit }, place) => {
      if (row !== number) return [];
      const words = sentence(text, { code: pegs(code, usesDigits(state.options)) });
      const look = { class: `row trail${hit ? " hit" : ""}`, "--place": place };
      return [el("div", look, el("p", {}, words))];
    });
  return [...after(0), ...played.flatMap((line, index) => [line, ...after(index + 1)])];
}
