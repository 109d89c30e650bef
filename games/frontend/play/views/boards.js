/** Draws a whole board: played rows, unsent rows, the row being composed and empty rows. */

import { EMPTY, usesDigits } from "../../board/colours.js";
import { holes } from "../../board/composer.js";
import { abbreviateKeys, pegs, span } from "../../board/pegs.js";
import { futureRow, playedRow, row } from "../../board/rows.js";
import { el } from "../../shared/dom.js";
import { gettext, isolated, ngettext, number } from "../../shared/i18n.js";
import { breaksYours, guessCount, isSlow, sharesCode } from "../facts.js";
import { nameAt, seatName } from "../names.js";
import { preferences } from "../preferences.js";
import { sentences } from "../words.js";
import { keysSaid, tip } from "./help.js";
import { coverButton, deleteButton, div, iconButton, isAway, secretOf, timer } from "./parts.js";
import { seriesNote } from "./scores.js";
import { withTrail } from "./trail.js";

/** Return whether the draft row needs the full width of a phone's screen. @param {Scene} scene */
export const isLong = ({ wide, state }) => !wide && state.options.pegs >= 6;

/** @param {Draft} draft */
export const notesButton = (draft, look = "") =>
  iconButton("mark", "edit", gettext("Notes: cross off colours and lock pegs"), look, {
    "aria-pressed": draft.marking,
  });

/** Draw a word in place of a row's feedback keys. @param {string} word */
export const remark = (word) => span("row-end", span("clipped", word));

/** @param {number} count */
const codesLeft = (count) => [
  el("span", { "aria-hidden": true }, number(count)),
  span("visually-hidden", ngettext("%(count)s code left", "%(count)s codes left", count)),
];

/** @param {Scene} scene @param {Board} board */
function playedRows(scene, board) {
  const { state, game, guess, making } = scene;
  return board.rows.map((played, index) => {
    const line = playedRow(state.options, index + 1, played);
    const [, code, well] = /** @type {HTMLElement[]} */ ([...line.children]);
    if (isLong(scene)) abbreviateKeys(well, 3);
    if (played.exact !== null) {
      Object.assign(well.dataset, { act: "explainKeys", value: [played.exact, played.misplaced] });
    }
    if (guess && board.seat === state.you) {
      const wiring = { "data-act": "copyRow", "data-value": index + 1 };
      well.before(
        el("button", { class: "old-row", tabindex: -1, title: gettext("Copy"), ...wiring }, code),
      );
    }
    if (making && game.insight.offered) {
      const left = game.insight.counts?.left[index];
      line.append(span("left", ...(left ? codesLeft(left) : [])));
    }
    return line;
  });
}

/** @param {Scene} scene @param {Draft} draft */
function ownRows(scene, draft) {
  const { moves, inTouch } = scene.game;
  const lines = moves.guesses.map(({ row: place = 0, code }) =>
    row(
      place,
      inTouch ? "pending" : "pending unsent",
      pegs(code, usesDigits(draft.rules)),
      remark(inTouch ? gettext("Sending…") : gettext("Unsent")),
    ),
  );
  if (moves.spent) return lines;
  const tools = span(
    "row-end",
    ...(scene.wide ? [notesButton(draft, "quiet")] : []),
    deleteButton(),
  );
  const line = row(moves.row, "current composing", holes(draft), ...(isLong(scene) ? [] : [tools]));
  Object.assign(line.dataset, { key: "draft", focus: "", turn: moves.row > 1 && moves.row % 2 });
  line.tabIndex = -1;
  line.ariaLabel = gettext("Your guess %(row)s", { row: moves.row });
  return [...lines, line];
}

/** Draw a rival's draft, with pegs only for the maker. @param {Scene} scene @param {Board} board */
export function thinkingRow({ state, game, round }, board) {
  const making = breaksYours(state, round, board);
  const draft = (making && game.rivalDraft) || EMPTY.repeat(state.options.pegs);
  const code = pegs(draft, usesDigits(state.options));
  for (const [hole, peg] of [...code.querySelectorAll("span")].entries()) {
    peg.dataset.key = `${hole}${draft[hole]}`;
  }
  const busy = making ? gettext("Choosing…") : gettext("thinking");
  const words = remark(isSlow(state) && isAway(game, board.seat) ? gettext("to play") : busy);
  return row(guessCount(board) + 1, making ? "current watched" : "thinking", code, words);
}

/** @param {Scene} scene @param {Board} board */
export function rowsOf(scene, board) {
  const { state, guess, round, wide } = scene;
  const own = board.seat === state.you && guess;
  const chase = scene.game.chase.page;
  const played = playedRows(scene, board);
  const lines =
    round.phase === "over"
      ? withTrail(state, board, played, chase?.fittedLast(board))
      : [...played, ...(chase?.awaitedRows(scene, board) ?? [])];
  if (own) lines.push(...ownRows(scene, own));
  else if (board.status === "open" && round.phase === "breaking") {
    lines.push(thinkingRow(scene, board));
  }
  // On a phone the row being composed is pinned just above the tray.
  const numbered = lines.filter((line) => line.querySelector(".row-number")).length;
  for (let next = numbered + 1; next <= state.options.rows && (wide || !own); next++) {
    lines.push(futureRow(state.options, next));
  }
  for (const [index, line] of lines.entries()) {
    line.dataset.key ??= `${line.classList[1]}${index}`;
    line.role = "group";
  }
  const said = own && preferences.explain && keysSaid(board);
  if (said) {
    // The explanation of the keys replaces the last empty row, so a desktop board does not scroll.
    if (lines.at(-1)?.matches(".future")) lines.pop();
    lines.splice(board.rows.length, 0, said);
  }
  const name = isolated(seatName(state.seats[board.seat]));
  const label = own ? gettext("Your board") : gettext("%(name)s’s board", { name });
  return el(
    "div",
    { class: "rows", role: "group", tabindex: 0, "aria-label": label, "data-seat": board.seat },
    own && !wide && tip(scene),
    lines,
  );
}

/** Draw the secret above a board's guesses. @param {Scene} scene @param {Board} board */
export function shield({ state, round }, board) {
  const yours = state.you !== null && board.maker === state.you;
  const making = yours && round.phase !== "over";
  const secret = making && preferences.covered ? null : board.secret;
  const [title, detail] = yours
    ? [board.secret ? gettext("Your code") : gettext("Not chosen yet"), gettext("Hidden from them")]
    : [gettext("The code"), gettext("Still secret")];
  return div(
    "shield board-shield",
    span("row-number", making ? coverButton() : ""),
    secretOf(state.options, secret),
    span("row-end", el("b", {}, title), ((making || !secret) && span("note", detail)) || ""),
  );
}

/** Draw what covers the board during the countdown or while a code is set. @param {Scene} scene */
function curtain({ game, state, round, board, secret, early }) {
  if (round.phase === "countdown") {
    return div(
      "curtain",
      el("b", { class: "count" }, timer(game, round.deadline ?? 0, "seconds")),
      el("h2", { tabindex: -1, "data-focus": "" }, gettext("Get ready")),
    );
  }
  if (round.phase !== "setting" || early) return null;
  const { rows, repeats } = state.options;
  const name = nameAt(state, board.maker ?? 0);
  const theirs =
    state.facts.own_codes && state.you === null
      ? gettext("Both players hide a code")
      : gettext("%(name)s hides the code", { name });
  const yours = state.facts.own_codes
    ? gettext("Hide a code, then crack theirs")
    : gettext("You hide the code");
  const title = secret ? yours : theirs;
  const task = secret
    ? ngettext(
        "They get %(count)s guess to crack it.",
        "They get %(count)s guesses to crack it.",
        rows,
      )
    : ngettext(
        "You get %(count)s guess to crack it.",
        "You get %(count)s guesses to crack it.",
        rows,
      );
  const terms = sentences(
    state.you !== null && task,
    state.facts.code_moves &&
      gettext("The code may move after each guess, if every key stays true."),
    repeats ? gettext("Repeats are allowed.") : gettext("No repeats on this board."),
  );
  return div("curtain", el("h2", {}, title), el("p", { class: "muted" }, terms), seriesNote(game));
}

/** Draw the main board. @param {Scene} scene @returns {Child[]} */
export function stage(scene) {
  const { game, state, round, board, guess, making, wide } = scene;
  if (game.chase.maker) return game.chase.maker.board(scene);
  const inPlay = round.phase === "breaking" || round.phase === "judging" || scene.early;
  // Omit the secret while the solver sets the next code: their last row already shows it.
  const redundant = scene.secret && board.status === "solved";
  const shielded = inPlay && !guess && !redundant && (!sharesCode(state) || !wide);
  return [
    shielded && (board.seat !== state.you || state.facts.own_codes) && shield(scene, board),
    making &&
      game.insight.offered &&
      el("p", { class: "left-title eyebrow" }, gettext("Codes left")),
    div("rows-frame", rowsOf(scene, board), wide && guess && tip(scene), curtain(scene)),
  ];
}
