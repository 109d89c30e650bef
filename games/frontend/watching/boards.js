/** Boards as a spectator has them: whole, side by side, or as the lanes of a race. */

import { usesDigits } from "../board/colours.js";
import { abbreviateKeys, blanks, keys, pegs, span } from "../board/pegs.js";
import { playedRow, row } from "../board/rows.js";
import { boardOf, inFinalOrder, sharesCode } from "../play/facts.js";
import { nameAt, seatName } from "../play/names.js";
import { div, nameOf, secretOf } from "../play/views/parts.js";
import { withTrail } from "../play/views/trail.js";
import { labels, progress, termLabels, titleOf } from "../play/words.js";
import { avatar, el } from "../shared/dom.js";
import { gettext, isolated, ngettext, number, sentence } from "../shared/i18n.js";
import { finishBar } from "./bars.js";

/** Draws a player's name and what they are doing. @typedef {(seat: number) => Node} Who */
/**
 * @typedef {object} Live What a spectator's page knows beyond the game's state.
 * @property {(seat: number) => string} [draftOf] the guess that a seat is composing
 * @property {number} [called] the seat whose code the spectator is calling
 * @property {boolean} [barless] whether the page draws the bar of chances somewhere else
 */

/** @param {Moment} moment @param {Board} board */
const prospectOf = ({ prospects }, board) => prospects.find(({ seat }) => seat === board.seat);

/** @param {Moment} moment @param {Board} board */
const labelOf = ({ state }, board) =>
  gettext("%(name)s’s board", { name: isolated(seatName(state.seats[board.seat])) });

/** Draw a count of codes left. @param {Moment} moment @param {Board} board @param {number} index */
function codesLeft(moment, board, index) {
  const count = prospectOf(moment, board)?.left[index];
  if (!count || board.rows[index].exact === moment.state.options.pegs) return span("codes-left");
  // Translators: codes that still fit, beside a row. There is little room.
  const words = ngettext("%(codes)s left", "%(codes)s left", count);
  return span("codes-left", ...sentence(words, { codes: el("b", {}, number(count)) }));
}

/** Draw a board's bar of likely finishing rows. @param {Moment} moment @param {Board} board */
export function ownBar(moment, board) {
  const prospect = prospectOf(moment, board);
  const wanted =
    !moment.shares && moment.round.phase === "breaking" && prospect?.finish.length && prospect.next;
  return wanted ? finishBar(moment.state, prospect) : null;
}

/** @param {Moment} moment @param {Board} board @param {Who} who @param {Live} live */
function wholeBoard(moment, board, who, { draftOf, called, barless }) {
  const { state, round, marked } = moment;
  const scored = board.rows.map((played, index) => {
    const line = playedRow(state.options, index + 1, played);
    if (state.options.pegs > 5) abbreviateKeys(line, 3);
    line.classList.toggle("current", marked?.seat === board.seat && marked.row === index + 1);
    line.append(codesLeft(moment, board, index));
    return line;
  });
  const lines = withTrail(state, board, scored, prospectOf(moment, board)?.left[scored.length - 2]);
  if (board.pending) {
    const cells = [pegs(board.pending, usesDigits(state.options)), keys(null, null)];
    lines.push(row(scored.length + 1, "asked current", ...cells, span("codes-left", "?")));
  } else if (board.status === "open" && round.phase === "breaking") {
    const draft = draftOf?.(board.seat);
    const holes = draft
      ? pegs(draft, usesDigits(state.options))
      : blanks("socket", state.options.pegs);
    const cells = [holes, keys(null, null)];
    lines.push(
      row(scored.length + 1, "thinking", ...cells, span("codes-left", gettext("thinking"))),
    );
  }
  for (const [index, line] of lines.entries()) {
    line.dataset.key = `${line.classList[1]}${index}`;
    line.role = "group";
  }
  const label = { role: "group", tabindex: 0, "aria-label": labelOf(moment, board) };
  return el(
    "div",
    { class: `side-board${board.seat === called ? " called" : ""}`, "data-key": board.seat },
    div(
      "side-head",
      avatar(seatName(state.seats[board.seat])),
      who(board.seat),
      div("shield", secretOf(state.options, board.secret)),
    ),
    !barless && ownBar(moment, board),
    div("board", el("div", { class: "rows", "data-seat": board.seat, ...label }, lines)),
  );
}

/** Draw one row of a lane. @param {Moment} moment @param {Board} board @param {number} index */
function step(moment, board, index) {
  const { options } = moment.state;
  const { code, exact, misplaced } = board.rows[index];
  const well = exact === null ? blanks("face-down", 1) : keys(exact, misplaced);
  abbreviateKeys(well, 4);
  const guess = code && pegs(code, usesDigits(options));
  if (guess) guess.classList.add("face-up");
  const solving = board.status === "solved" && index === board.rows.length - 1;
  const marked = moment.marked?.seat === board.seat && moment.marked.row === index + 1;
  return el(
    "li",
    {
      class: `step played${solving ? " solving" : ""}${marked ? " marked" : ""}`,
      "--place": index,
    },
    guess,
    span("step-keys space-between", well, guess ? codesLeft(moment, board, index) : ""),
  );
}

/** Draw a lane for each racer, in fixed order in play. @param {Moment} moment @param {Who} who */
function lanes(moment, who) {
  const { state, round } = moment;
  const over = round.phase === "over";
  const shown = round.boards.some(({ rows }) => rows.some(({ code }) => code));
  const all = (over ? inFinalOrder(state, round) : round.boards).map((board, place) => {
    const ahead = shown ? Number(board.status === "open") : state.options.rows - board.rows.length;
    const empty = Array.from({ length: ahead }, (_, index) => {
      const next = !index && board.status === "open" && round.phase === "breaking";
      return el("li", { class: `gap${next ? " next" : ""}`, "aria-hidden": true });
    });
    return el(
      "div",
      { class: `lane ${board.status}`, "data-key": board.seat, "data-seat": board.seat },
      div("lane-head", over && span("row-number", number(place + 1)), who(board.seat)),
      el(
        "ol",
        { class: "track", "aria-label": labelOf(moment, board) },
        board.rows.map((_, index) => step(moment, board, index)),
        empty,
      ),
      ownBar(moment, board),
    );
  });
  const look = `lanes ${shown ? "shown" : "covered"}${all.length > 5 ? " crowded" : ""}`;
  const label = { role: "group", tabindex: 0, "aria-label": gettext("Racers") };
  return el("div", { class: look, ...label }, all);
}

/** Draw the boards, or lanes. @param {Moment} moment @param {Who} who @param {Live} live */
export function boardsOf(moment, who, live = {}) {
  const { state, round } = moment;
  const covered = sharesCode(state) && state.options.boards !== "public" && round.phase !== "over";
  const seen = round.boards.every(({ rows }) => rows.every(({ code }) => code));
  const played = round.boards.some(({ rows }) => rows.length);
  if (round.boards.length > 2 || (covered && !(seen && played) && !moment.prospects.length)) {
    const code = div("shield", gettext("The code"), secretOf(state.options, round.secret));
    return div("race", code, lanes(moment, who));
  }
  return sideBoards(moment, who, live);
}

/** @param {Moment} moment @param {Who} who @param {Live} live */
export function sideBoards(moment, who, live) {
  const boards = moment.round.boards.map((board) => wholeBoard(moment, board, who, live));
  return el("div", { class: "side-boards", "--boards": boards.length }, boards);
}

/** Draw a player's name, their progress, and whose code it is. @param {Moment} moment @param {number} seat */
export function plainName({ state, round }, seat) {
  const board = boardOf(round, seat);
  const maker = round.boards.length === 1 ? round.boards[0].maker : null;
  const whose = maker !== null && gettext("%(name)s’s code", { name: nameAt(state, maker) });
  const doing = labels(board && progress(state, board), whose);
  return div(
    "identity",
    nameOf(state.seats[seat], false),
    el("p", { class: "note clipped" }, doing),
  );
}

/** @type {WeakMap<Element, string>} */
const scrolledFor = new WeakMap();

/** Scroll down only on a new guess or a resize, so that one can look back. @param {Element} root */
export function showLatestGuesses(root) {
  for (const rows of root.querySelectorAll(".rows")) {
    const size = [rows.childElementCount, rows.clientHeight, rows.scrollHeight].join();
    if (scrolledFor.get(rows) !== size) rows.scrollTop = rows.scrollHeight;
    scrolledFor.set(rows, size);
  }
}

/** Summarise: "Swap · Round 3 of 3". @param {Pick<Moment, "state" | "round">} moment */
export function situation({ state, round }) {
  const { rounds } = state.options;
  const number = state.rounds.indexOf(round) + 1;
  return labels(
    titleOf(state),
    ...termLabels(state),
    state.assisted && gettext("Assisted"),
    rounds > 1 && gettext("Round %(number)s of %(rounds)s", { number, rounds }),
  );
}
