/** The page's sentences for the end of a round or a game. */

import { gettext, ngettext } from "../i18n.js";
import { inOrder } from "./facts.js";
import { nameAt, namesAt } from "./names.js";
import { sentences } from "./words.js";

/** @typedef {import("../types.js").State} State */
/** @typedef {import("../types.js").RoundView} Round */
/** @typedef {import("../types.js").BoardView} Board */

/** @type {Record<string, string | undefined>} */
const CALLED_OFF = {
  left: gettext("A player left before it got going."),
  idle: gettext("Nothing happened for a day."),
  lapsed: gettext("The offer of a rematch lapsed."),
  staff: gettext("The site’s staff stopped it."),
  banned: gettext("A player was banned."),
};

/**
 * Each way of leaving, as said to the one who left and of others.
 * @type {Record<string, [string, (count: number, names: {names: string}) => string]>}
 */
const DEPARTURES = {
  resigned: [
    gettext("You resigned."),
    (count, names) => ngettext("%(names)s resigned.", "%(names)s resigned.", count, names),
  ],
  claimed: [
    gettext("You stayed away."),
    (count, names) => ngettext("%(names)s stayed away.", "%(names)s stayed away.", count, names),
  ],
  idle: [
    gettext("You stopped playing."),
    (count, names) =>
      ngettext("%(names)s stopped playing.", "%(names)s stopped playing.", count, names),
  ],
  banned: [
    gettext("You were banned."),
    (count, names) => ngettext("%(names)s was banned.", "%(names)s were banned.", count, names),
  ],
};

/** Why each of these seats left the game, if it did. @param {State} state @param {number[]} seats */
export function departures(state, seats = [...state.seats.keys()]) {
  const told = Object.entries(DEPARTURES).flatMap(([cause, [ofYou, ofOthers]]) => {
    const gone = seats.filter((seat) => state.seats[seat].departure === cause);
    const others = gone.filter((seat) => seat !== state.you);
    return [
      others.length < gone.length && ofYou,
      others.length > 0 && ofOthers(others.length, { names: namesAt(state, others) }),
    ];
  });
  return sentences(...told);
}

/** @param {State} state @param {Board} board @param {boolean} first whether time decided it */
function solvedIn(state, { seat, rows }, first) {
  const [count, name] = [rows.length, nameAt(state, seat)];
  if (seat === state.you) {
    return first
      ? ngettext(
          "You broke it first, in %(count)s row.",
          "You broke it first, in %(count)s rows.",
          count,
        )
      : ngettext("You broke it in %(count)s row.", "You broke it in %(count)s rows.", count);
  }
  return first
    ? ngettext(
        "%(name)s broke it first, in %(count)s row.",
        "%(name)s broke it first, in %(count)s rows.",
        count,
        { name },
      )
    : ngettext(
        "%(name)s broke it in %(count)s row.",
        "%(name)s broke it in %(count)s rows.",
        count,
        { name },
      );
}

/** @param {State} state @param {Board} board the only one of its round */
function unsolved(state, { seat, status }) {
  const [own, name] = [seat === state.you, nameAt(state, seat)];
  if (status === "failed") {
    return own ? gettext("You ran out of rows.") : gettext("%(name)s ran out of rows.", { name });
  }
  if (status === "timed_out") {
    return own ? gettext("You ran out of time.") : gettext("%(name)s ran out of time.", { name });
  }
  if (state.seats[seat].departure !== "resigned") return departures(state, [seat]);
  return own ? gettext("You gave up.") : gettext("%(name)s gave up.", { name });
}

/** @param {State} state @param {Round} round one that is over */
export function roundResult(state, round) {
  const boards = inOrder(round);
  const [best, next] = boards.filter((board) => board.status === "solved");
  // A solver who has since left stands below the others, but may well have been earlier.
  const rival = next && !state.seats[next.seat].resigned;
  if (best) return solvedIn(state, best, rival && next.rows.length <= best.rows.length);
  if (boards.some((board) => board.status === "cancelled")) {
    return gettext("The round was not finished.");
  }
  return boards.length > 1 ? gettext("Nobody broke the code.") : unsolved(state, boards[0]);
}

/** Whether the viewer has a win to celebrate. @param {State} state */
export const hasWon = ({ you, winners, voided }) =>
  you !== null && !voided && Boolean(winners?.includes(you));

/** @param {State} state */
function verdict(state) {
  const winners = state.winners ?? [];
  const rivals = winners.filter((seat) => seat !== state.you);
  const names = namesAt(state, rivals);
  if (state.facts.solo && !hasWon(state)) {
    return winners.length ? gettext("Code broken") : gettext("The code held");
  }
  if (!winners.length) return gettext("Nobody wins");
  if (!rivals.length) return gettext("You win!");
  if (winners.length === state.seats.length) return gettext("A draw");
  if (hasWon(state)) return gettext("You share the win with %(names)s", { names });
  if (winners.length === 1) return gettext("%(name)s wins", { name: names });
  return gettext("%(names)s share the win", { names });
}

/** @param {State} state a finished game */
function howItEnded(state) {
  const { facts, rounds, seats, standings } = state;
  const last = roundResult(state, rounds[rounds.length - 1]);
  if (facts.solo) return sentences(last, state.assisted && gettext("Played with help."));
  if (state.end_reason !== "completed") return departures(state);
  if (state.options.rounds === 1) return last;
  if (seats.length > 2) {
    return ngettext("After %(count)s round.", "After %(count)s rounds.", rounds.length);
  }
  const score = standings.map((seat) => seats[seat].points).join("–");
  return facts.scoring === "rounds"
    ? gettext("%(score)s on rounds.", { score })
    : gettext("%(score)s on points.", { score });
}

/** @param {State} state one that has ended @returns {[headline: string, detail: string]} */
export function outcome(state) {
  if (state.voided) {
    return [gettext("Game void"), gettext("Staff voided this game, so it counts for nobody.")];
  }
  if (state.status !== "aborted") return [verdict(state), howItEnded(state)];
  const why = CALLED_OFF[state.end_reason ?? ""] ?? "";
  const byPlayers = state.end_reason !== "staff" && departures(state);
  return [gettext("Game called off"), byPlayers || why];
}
