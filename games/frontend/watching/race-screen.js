/** A race of three or more on a big screen: a tile for each racer, and at the end the standings. */

import { usesDigits } from "../board/colours.js";
import { abbreviateKeys, keys, pegs, span } from "../board/pegs.js";
import { hasEnded, inOrder } from "../play/facts.js";
import { seatName } from "../play/names.js";
import { hasWon, outcome, roundResult } from "../play/outcome.js";
import { div, programTag, secretOf } from "../play/views/parts.js";
import { progress, titleOf } from "../play/words.js";
import { el } from "../shared/dom.js";
import { gettext, ngettext, number } from "../shared/i18n.js";
import { solvedCount, stakes } from "./stakes.js";

/** @param {SeatView} seat */
export const racerName = (seat) =>
  el("bdi", { class: "racer clipped", translate: "no" }, seatName(seat), programTag(seat));

/** A tile that cannot show a guess's pegs shows the keys of this many recent guesses. */
const RECENT_KEYS = 3;

/** Draw the latest guess and its keys, or else the last few keys. @param {State} state @param {Board} board */
function latestOf({ options }, { rows }) {
  // A large board's pegs would be too small to read from afar.
  const code = options.pegs <= 5 && rows.at(-1)?.code;
  const wells = rows
    .slice(code ? -1 : -RECENT_KEYS)
    .flatMap(({ exact, misplaced }) => (exact === null ? [] : [keys(exact, misplaced)]));
  for (const well of wells) abbreviateKeys(well, 4);
  return div("latest", code && pegs(code, usesDigits(options)), wells);
}

/** @param {State} state @param {Board} board */
function tile(state, board) {
  const open = board.status === "open";
  const made = board.rows.length;
  // Only the number of guesses is visible, to leave more room for the name.
  const count = [
    el("span", { class: "status", "aria-hidden": true }, number(made)),
    span("visually-hidden", ngettext("%(count)s guess", "%(count)s guesses", made)),
  ];
  return el(
    "li",
    { class: `tile ${board.status}`, "data-key": board.seat },
    racerName(state.seats[board.seat]),
    open ? count : span("status alone clipped", progress(state, board)),
    open && latestOf(state, board),
  );
}

/** @param {State} state @param {number} seat @param {number} place */
function standing(state, seat, place) {
  const { points } = state.seats[seat];
  const board = state.rounds[0].boards.find((each) => each.seat === seat);
  const result =
    state.options.rounds === 1 && board
      ? progress(state, board)
      : ngettext("%(count)s round won", "%(count)s rounds won", points);
  const won = hasWon(state, seat);
  return el(
    "li",
    { class: `placing${won ? " solved" : ""}`, "data-key": seat },
    span("place", number(place + 1)),
    racerName(state.seats[seat]),
    span("status clipped", result),
  );
}

/** @param {State} state @param {Round} round */
function heading(state, round) {
  if (hasEnded(state)) return outcome(state);
  const { rounds } = state.options;
  const title =
    rounds > 1
      ? gettext("Round %(number)s of %(rounds)s", { number: state.rounds.length, rounds })
      : titleOf(state);
  if (round.phase === "over") return [title, roundResult(state, round)];
  return [title, round.phase === "breaking" ? solvedCount(round) : stakes(state, round, [])];
}

/** @param {State} state @param {Child} clock */
export function raceScreen(state, clock) {
  const round = state.rounds[state.rounds.length - 1];
  const ended = hasEnded(state);
  const [title, detail] = heading(state, round);
  const items = ended
    ? state.standings.map((seat, place) => standing(state, seat, place))
    : (round.phase === "over" ? inOrder(round) : round.boards).map((board) => tile(state, board));
  const columns = Math.ceil(ended ? items.length / 10 : Math.sqrt(items.length / 1.25));
  return [
    div(
      "screen-head",
      div("screen-words", el("h1", { class: ended ? "verdict" : "" }, title), el("p", {}, detail)),
      clock,
      div("shield", secretOf(state.options, round.secret)),
    ),
    el(
      "ol",
      {
        class: ended ? "placings" : "tiles",
        "aria-label": ended ? gettext("Standings") : gettext("Racers"),
        "--columns": columns,
        "--lines": Math.ceil(items.length / columns),
        "--scale": ended ? (columns > 1 ? 1 : 1.3) : Math.min(1.8, 5 / columns),
      },
      items,
    ),
  ];
}
