/** A moment of a game as anyone watches it: the sentence, the bar and the boards. */

import { el } from "../dom.js";
import { hasEnded, sharesCode } from "../game/facts.js";
import { optional } from "../game/optional.js";
import { outcome, roundResult, roundVerdict } from "../game/outcome.js";
import { div, note, secretOf } from "../game/views/parts.js";
import { labels, sentences, termLabels, titleOf } from "../game/words.js";
import { gettext } from "../i18n.js";
import { caption, winningBar } from "./bars.js";
import { lanes, wholeBoard } from "./boards.js";
import { lastUsefulRow, prospectsOf, winningChances } from "./chances.js";
import { setters, stakes } from "./stakes.js";

/** @typedef {import("../types.js").State} State */
/** @typedef {import("../types.js").RoundView} Round */
/** @typedef {ReturnType<typeof momentOf>} Moment */

/**
 * @param {State} state @param {Round} round @param {import("../types.js").Outlook | null} outlook
 * @param {(seat: number) => Node} who draws a player's name and what they are doing
 * @param {{seat: number, row: number} | null} marked the turning point, while it is on show
 */
export function momentOf(state, round, outlook, who, marked = null) {
  const prospects = prospectsOf(state, round, outlook);
  const shares = winningChances(state, round, prospects);
  // A board that is already beaten needs no estimate to say who wins.
  const proven = prospects.every(
    ({ proven, seat, next }) => proven || (shares && next > lastUsefulRow(state, round, seat)),
  );
  return { state, round, who, marked, prospects, shares, proven };
}

/** "Swap · Round 3 of 3 · 1–1". @param {State} state @param {Round} round */
export function situation(state, round) {
  const { rounds } = state.options;
  const number = state.rounds.indexOf(round) + 1;
  const points = state.seats.map((seat) => seat.points);
  return labels(
    titleOf(state),
    ...termLabels(state),
    state.assisted && gettext("Assisted"),
    rounds > 1 && gettext("Round %(number)s of %(rounds)s", { number, rounds }),
    rounds > 1 && points.length === 2 && points.join("–"),
  );
}

/** @param {Moment} moment @returns {[title: string, detail: string]} */
function wordsOf(moment) {
  const { state, round, prospects } = moment;
  if (hasEnded(state)) return outcome(state);
  if (round.phase !== "over") return [stakes(state, round, prospects), caption(moment)];
  const next = round !== state.rounds.at(-1) && setters(state);
  return state.facts.scoring === "rounds" && round.points?.some(Boolean)
    ? [roundVerdict(state, round), sentences(roundResult(state, round), next)]
    : [roundResult(state, round), sentences(next)];
}

/** @param {Moment} moment @param {"h1" | "h2" | "h3"} level */
export function headline(moment, level) {
  const { state, shares, proven, marked } = moment;
  const [title, detail] = wordsOf(moment);
  const ended = hasEnded(state);
  const href = ended && optional.judging?.decidingRow(state);
  return div(
    "stakes",
    el(level, ended ? { class: "verdict", tabindex: -1, "data-focus": "" } : {}, title),
    shares && winningBar(state, shares, proven),
    note(
      marked ? labels(gettext("Turning point"), detail) : detail,
      href && [" ", el("a", { href }, gettext("See the row that decided it"))],
    ),
  );
}

/** Two boards stand side by side if their guesses can be seen. @param {Moment} moment */
export function boardsOf(moment) {
  const { state, round } = moment;
  const covered = sharesCode(state) && state.options.boards !== "public" && round.phase !== "over";
  const seen = round.boards.every(({ rows }) => rows.every(({ code }) => code));
  const played = round.boards.some(({ rows }) => rows.length);
  if (round.boards.length > 2 || (covered && !(seen && played) && !moment.prospects.length)) {
    const code = div("shield", gettext("The code"), secretOf(state.options, round.secret));
    return div("race", code, lanes(moment));
  }
  const boards = round.boards.map((board) => wholeBoard(moment, board));
  return el("div", { class: "side-boards", "--boards": boards.length }, boards);
}
