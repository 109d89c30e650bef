/** Draws the maker's side of a chase: the guesses, checked against a new code, and Stay and Move. */

import { EMPTY, usesDigits } from "../board/colours.js";
import { holes, tray } from "../board/composer.js";
import { abbreviateKeys, keys, pegs, span } from "../board/pegs.js";
import { playedRow, row } from "../board/rows.js";
import { seatName } from "../play/names.js";
import { preferences } from "../play/preferences.js";
import { isLong, remark, thinkingRow } from "../play/views/boards.js";
import {
  button,
  coverButton,
  deleteButton,
  div,
  note,
  RAPID,
  secretOf,
  timer,
} from "../play/views/parts.js";
import { clock } from "../play/views/players.js";
import { quickReactions, reactionsButton, strayReactions } from "../play/views/reactions.js";
import { LOW_TIME } from "../shared/clocks.js";
import { el } from "../shared/dom.js";
import { gettext, isolated, ngettext, pgettext } from "../shared/i18n.js";
import { fits, keysFor, leftAfter } from "./fitting.js";
import { call, objection, verdict, wouldGive } from "./words.js";

/** @typedef {import("./fitting.js").Tally | null} Counts */

const STAY = pgettext("keep the code, in a chase", "Stay");
const MOVE = pgettext("change the code, in a chase", "Move");

/** @param {string} code @param {string} guess */
function wellFor(code, guess) {
  const { exact, misplaced } = keysFor(code, guess);
  return keys(exact, misplaced);
}

/** Draw the headline and the clock. @param {Scene} scene @param {Counts} counts */
function banner(scene, counts) {
  const { game, state, board, wide } = scene;
  const answer = game.moves.answer;
  const due = !answer && board.answer_by;
  const [title, detail] = answer
    ? [answer.code === board.secret ? gettext("You stay.") : gettext("You move!"), "\u00a0"]
    : call(state, board, counts?.total);
  const low = due && due - game.connection.now() <= LOW_TIME;
  const hit = due && board.pending === board.secret;
  return div(
    `chase-call shield${hit ? " hit" : ""}`,
    el("div", { "data-key": title }, el("h2", {}, title), note(detail)),
    due ? div(`clock${low ? " low" : ""}`, timer(game, due, "clock")) : !wide && clock(scene),
  );
}

/** Draw a played row, and whether the new code fits it. @param {Scene} scene @param {Draft} draft */
function checkedRows({ state, board }, draft) {
  return board.rows.map((played, index) => {
    const line = playedRow(state.options, index + 1, played);
    const fit = fits(draft.code, played);
    line.classList.toggle("broken", fit === false);
    const mark = span("fit");
    line.append(mark);
    if (fit === null) return line;
    const label = fit ? gettext("Your new code fits.") : gettext("Your new code does not fit.");
    mark.append(el("b", { role: "img", "aria-label": label, "data-key": +fit }, fit ? "✓" : "✗"));
    if (!fit && !draft.code.includes(EMPTY)) mark.append(wellFor(draft.code, played.code ?? ""));
    return line;
  });
}

/** Draw the waiting guess, with the keys that it would get. @param {Scene} scene @param {Draft} draft */
function waitingRow({ game, state, board }, draft) {
  const { pending, secret } = board;
  if (!pending || !secret) return [];
  const code = game.moves.answer?.code ?? (objection(board, draft) ? secret : draft.code);
  const unsent = game.moves.answer && !game.inTouch;
  const word = unsent ? gettext("Unsent") : code === secret ? STAY : MOVE;
  const well = wellFor(code, pending);
  well.dataset.key = well.ariaLabel ?? "";
  const cells = [pegs(pending, usesDigits(state.options)), well, span("fit", remark(word))];
  return [row(board.rows.length + 1, `asked current${unsent ? " unsent" : ""}`, ...cells)];
}

/** Draw the breaker's draft. While a guess awaits its keys, an empty draft is not drawn. */
function composedRow(/** @type {Scene} */ scene) {
  const { game, board } = scene;
  if (board.pending && !game.rivalDraft.replaceAll(EMPTY, "")) return [];
  const line = thinkingRow(scene, board);
  line.classList.toggle("current", !board.pending);
  line.dataset.key = "watched";
  return [line];
}

/** @param {Scene} scene @param {Draft} draft @param {Counts} counts */
export function makersBoard(scene, draft, counts) {
  const { game, state, board, wide } = scene;
  const lines = [...checkedRows(scene, draft), ...waitingRow(scene, draft), ...composedRow(scene)];
  for (const [index, line] of lines.entries()) {
    line.dataset.key ??= `${line.classList[1]}${index}`;
    line.role = "group";
    if (isLong(scene)) abbreviateKeys(line, 3);
  }
  const label = gettext("%(name)s’s board", { name: isolated(seatName(state.seats[board.seat])) });
  const rule = gettext("After each guess you may move your code, if every key stays true.");
  return [
    // On a phone the banner replaces the rival's name, so their reactions are drawn here instead.
    !wide && strayReactions(game, [board.maker ?? 0]),
    banner(scene, counts),
    div(
      "rows-frame",
      el(
        "div",
        { class: "rows", role: "group", tabindex: 0, "aria-label": label, "data-seat": board.seat },
        lines,
        !board.rows.length && el("p", { class: "tip plain muted" }, rule),
      ),
    ),
  ];
}

/** Say how many codes remain. @param {Board} board @param {string} code @param {Counts} counts */
function consequence({ pending }, code, counts) {
  if (code === pending) return gettext("You get caught");
  if (!pending || !counts) return "";
  const left = leftAfter(counts, keysFor(code, pending));
  return ngettext("%(count)s code left", "%(count)s codes left", left);
}

/**
 * Draw Stay or Move. It is only `aria-disabled`, so that pressing it can say why not.
 * @param {string} action @param {string} label @param {string} result @param {boolean} open
 */
const choice = (action, label, result, open, primary = false) =>
  button(action, [label, result && el("small", {}, result)], `answer${primary ? " primary" : ""}`, {
    "aria-disabled": !open,
  });

/** Draw the dock of a maker who cannot move. @param {Scene} scene @param {string} held */
const cornered = ({ game, state, wide }, held) => [
  el(
    "div",
    { class: "cornered shield band", tabindex: -1, "data-focus": "" },
    div("band-words", gettext("Your code")),
    secretOf(state.options, preferences.covered ? null : held),
  ),
  !wide && game.reactions.offered && div("controls steps", quickReactions()),
];

/** @param {Scene} scene @param {Draft} draft @param {Counts} counts */
export function makersDock(scene, draft, counts) {
  const { game, state, board, wide } = scene;
  const { answer } = game.moves;
  const held = answer?.code ?? board.secret ?? "";
  if (counts?.total === 1 && !board.pending) return cornered(scene, held);
  const fitting = !objection(board, draft);
  const due = Boolean(board.pending) && !answer;
  const broken = board.rows.some((played) => fits(draft.code, played) === false);
  const result = (/** @type {string} */ code) => (due ? consequence(board, code, counts) : "");
  return [
    el(
      "div",
      {
        class: "shield setter mover",
        role: "group",
        "aria-label": gettext("Your new code"),
        tabindex: -1,
        "data-focus": "",
      },
      el(
        "button",
        { class: "held", type: "button", "data-act": "copyCode", title: gettext("Copy"), ...RAPID },
        span("held-label", gettext("Your code")),
        secretOf(state.options, preferences.covered ? null : held),
      ),
      coverButton(),
      deleteButton(),
      holes(draft, preferences.covered),
      el(
        "p",
        { class: `trial${fitting ? " fitting" : ""}${broken ? " broken" : ""}`, role: "status" },
        verdict(board, draft),
        fitting &&
          board.pending &&
          span("visually-hidden", ` ${wouldGive(draft.code, board.pending)} ${result(draft.code)}`),
      ),
    ),
    div(
      "controls answering",
      tray(draft),
      div(
        "tools",
        !wide && reactionsButton(game),
        choice("stay", STAY, result(held), due),
        choice("submit", MOVE, fitting ? result(draft.code) : "", due && fitting, true),
      ),
    ),
  ];
}
