/** Writes the headline that tells spectators who is ahead, and what each player needs. */

import { needOf } from "../play/endings.js";
import { earlyBoard, inOrder, sharesCode, toMove } from "../play/facts.js";
import { nameAt, namesAt } from "../play/names.js";
import { sentences } from "../play/words.js";
import { gettext, ngettext } from "../shared/i18n.js";
import { endings, expectedRow, lastUsefulRow } from "./chances.js";

/** @typedef {import("./chances.js").Prospect} Prospect */

/** Boards whose expected finishes are closer than this, in rows, are level. */
const LEVEL = 0.15;

/** @param {State} state */
const goal = ({ options }) =>
  ({
    fewest: gettext("The fewest guesses win the round."),
    fastest: gettext("The first to crack it wins the round."),
    skill: gettext("The best reasoning wins the round."),
  })[options.ranking];

/** @param {State} state @param {Round} round @param {Prospect} prospect an open board's */
function needs(state, round, prospect) {
  const { seat, next, possible } = prospect;
  const [name, last] = [nameAt(state, seat), lastUsefulRow(state, round, seat)];
  if (next > last) return gettext("%(name)s can no longer catch up.", { name });
  if (possible === 1) {
    return gettext("%(name)s knows enough to solve it on guess %(row)s.", { name, row: next });
  }
  if (next === last) {
    return ngettext(
      "%(name)s must solve it on this guess: 1 chance in %(count)s.",
      "%(name)s must solve it on this guess: 1 chance in %(count)s.",
      possible,
      { name },
    );
  }
  if (last < state.options.rows) {
    return ngettext(
      "%(name)s must solve it by guess %(row)s, with %(count)s code left.",
      "%(name)s must solve it by guess %(row)s, with %(count)s codes left.",
      possible,
      { name, row: last },
    );
  }
  const [row] = endings(state, prospect).reduce((best, each) => (each[1] > best[1] ? each : best));
  if (row > last) return gettext("%(name)s is running out of guesses.", { name });
  return ngettext(
    "%(name)s has %(count)s code left, and may solve it on guess %(row)s.",
    "%(name)s has %(count)s codes left, and may solve it on guess %(row)s.",
    possible,
    { name, row },
  );
}

/** @param {State} state @param {Round} round @param {Prospect[]} open best first, two or more */
function contest(state, round, [leader, chaser, ...others]) {
  const name = nameAt(state, leader.seat);
  if (leader.possible === 1) {
    const lucky = !others.length && chaser.next === leader.next && chaser.possible > 1;
    return sentences(
      needs(state, round, leader),
      lucky && gettext("%(name)s needs a lucky guess.", { name: nameAt(state, chaser.seat) }),
    );
  }
  if (leader.next >= lastUsefulRow(state, round, leader.seat)) return needs(state, round, leader);
  if (expectedRow(state, chaser) - expectedRow(state, leader) < LEVEL) {
    return gettext("They are neck and neck.");
  }
  if (!leader.left.length) return gettext("%(name)s is ahead before making a guess.", { name });
  return ngettext(
    "%(name)s is ahead, with %(count)s code left.",
    "%(name)s is ahead, with %(count)s codes left.",
    leader.possible,
    { name },
  );
}

/** Say how many racers have broken a shared code. @param {Round} round */
export function solvedCount({ boards }) {
  const count = boards.filter((board) => board.status === "solved").length;
  return ngettext(
    "%(count)s of %(racers)s has solved it.",
    "%(count)s of %(racers)s have solved it.",
    count,
    { racers: boards.length },
  );
}

/** Say who leads by keys and rows, lacking an outlook. @param {State} state @param {Round} round */
function position(state, round) {
  const [best, next] = inOrder(round).filter((board) => board.status === "open");
  if (!best) return "";
  const name = nameAt(state, best.seat);
  if (!next) {
    const last = lastUsefulRow(state, round, best.seat);
    const rows = last - best.rows.length;
    if (rows < 1) return gettext("%(name)s can no longer catch up.", { name });
    return ngettext(
      "%(name)s has %(count)s guess to solve it.",
      "%(name)s has %(count)s guesses to solve it.",
      rows,
      { name },
    );
  }
  const closeness = (/** @type {typeof best} */ { rows }) =>
    Math.max(0, ...rows.map(({ exact, misplaced }) => 2 * (exact ?? 0) + (misplaced ?? 0)));
  return closeness(best) > closeness(next)
    ? gettext("%(name)s has had the best keys so far.", { name })
    : "";
}

/** @param {State} state @param {Round} round @param {Prospect[]} prospects */
function inPlay(state, round, prospects) {
  const [first] = inOrder(round);
  const mark =
    first.status === "solved" &&
    ngettext(
      "%(name)s solved it in %(count)s guess.",
      "%(name)s solved it in %(count)s guesses.",
      first.rows.length,
      { name: nameAt(state, first.seat) },
    );
  const { ranking } = state.options;
  if (mark && sharesCode(state) && ranking === "fastest") return mark;
  const open = prospects
    .filter(({ next }) => next)
    .sort((a, b) => expectedRow(state, a) - expectedRow(state, b));
  // Neither an earlier solve nor fewer codes left says who has reasoned best.
  if (ranking === "skill")
    return mark
      ? sentences(mark, gettext("But the best reasoning wins the round, not the first solve."))
      : goal(state);
  const [last, another] = toMove(state);
  const need = another === undefined && needOf(state, last);
  if (need) return need;
  if (open.length === 1) return sentences(mark, needs(state, round, open[0]));
  if (round.boards.length > 1 && !round.boards.some(({ rows }) => rows.length)) return goal(state);
  if (!open.length) return sentences(mark, position(state, round) || goal(state));
  const hopeful = open.filter(({ seat, next }) => next <= lastUsefulRow(state, round, seat));
  if (!hopeful.length) return sentences(mark, gettext("Nobody can catch up now."));
  const [only, other] = hopeful;
  return sentences(mark, other ? contest(state, round, hopeful) : needs(state, round, only));
}

/** @param {State} state @param {Round} round @param {Prospect[]} prospects */
function inChase(state, { boards: [board] }, [prospect]) {
  const name = nameAt(state, board.maker ?? 0);
  if (board.pending) return gettext("Will %(name)s stay or move?", { name });
  if (prospect?.left.length !== board.rows.length) {
    return gettext("%(name)s is thinking…", { name: nameAt(state, board.seat) });
  }
  if (prospect.possible === 1) return gettext("%(name)s has no way out.", { name });
  return ngettext(
    "%(name)s has %(count)s code to hide in.",
    "%(name)s has %(count)s codes to hide in.",
    prospect.possible,
    { name },
  );
}

/** @param {State} state @param {Round} round one that is not over @param {Prospect[]} prospects */
export function stakes(state, round, prospects) {
  if (round.phase === "judging") return gettext("Judging the reasoning…");
  if (round.phase === "countdown") return goal(state);
  if (round.phase === "breaking" && state.facts.code_moves) return inChase(state, round, prospects);
  if (round.phase === "breaking") return inPlay(state, round, prospects);
  return setters(state);
}

/** @param {State} state one whose codes are being set */
export function setters(state) {
  const early = earlyBoard(state);
  if (early?.status === "open") {
    return gettext("It is %(name)s’s move", { name: nameAt(state, early.seat) });
  }
  const seats = toMove(state);
  return ngettext("%(names)s is hiding a code…", "%(names)s are hiding codes…", seats.length, {
    names: namesAt(state, seats),
  });
}
