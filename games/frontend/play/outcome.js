/** The page's sentences for the end of a round or a game. */

import { gettext, ngettext } from "../shared/i18n.js";
import { reason, wentToTiebreak } from "./endings.js";
import { inOrder, isSlow } from "./facts.js";
import * as judging from "./judging.js";
import { nameAt, namesAt } from "./names.js";
import { sentences } from "./words.js";

/** @type {Record<string, string | undefined>} */
const CALLED_OFF = {
  left: gettext("A player left before it got going."),
  idle: gettext("Nothing happened for a day."),
  lapsed: gettext("Nobody took up the rematch in time."),
  staff: gettext("The site’s staff stopped it."),
  banned: gettext("A player was banned."),
  declined: gettext("The invitation was declined."),
};

/**
 * Each way of leaving has two sentences: one for the player who left, and one about others.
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

/** Say why any of these seats left the game. @param {State} state @param {number[]} seats */
function departures(state, seats = [...state.seats.keys()]) {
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
          "You cracked it first, in %(count)s guess.",
          "You cracked it first, in %(count)s guesses.",
          count,
        )
      : ngettext(
          "You cracked it in %(count)s guess.",
          "You cracked it in %(count)s guesses.",
          count,
        );
  }
  return first
    ? ngettext(
        "%(name)s cracked it first, in %(count)s guess.",
        "%(name)s cracked it first, in %(count)s guesses.",
        count,
        { name },
      )
    : ngettext(
        "%(name)s cracked it in %(count)s guess.",
        "%(name)s cracked it in %(count)s guesses.",
        count,
        { name },
      );
}

/** @param {State} state @param {Board} board */
function unsolved(state, { seat, status }) {
  const [own, name] = [seat === state.you, nameAt(state, seat)];
  if (status === "failed") {
    return own
      ? gettext("You ran out of guesses.")
      : gettext("%(name)s ran out of guesses.", { name });
  }
  if (status === "timed_out") {
    // A party's round can end with time still on the clock.
    if (state.party) return gettext("The round ended before the code was cracked.");
    return own ? gettext("You ran out of time.") : gettext("%(name)s ran out of time.", { name });
  }
  if (state.seats[seat].departure !== "resigned") return departures(state, [seat]);
  return own ? gettext("You gave up.") : gettext("%(name)s gave up.", { name });
}

/** @param {State} state @param {Board} board */
function took(state, { seat, rows }) {
  const [count, name] = [rows.length, nameAt(state, seat)];
  return seat === state.you
    ? ngettext("You took %(count)s guess.", "You took %(count)s guesses.", count)
    : ngettext("%(name)s took %(count)s guess.", "%(name)s took %(count)s guesses.", count, {
        name,
      });
}

/** Describe a round with two secret codes. @param {State} state @param {Board[]} boards */
function resultOnOwnCodes(state, boards) {
  const solved = boards.filter((board) => board.status === "solved");
  if (boards.some((board) => board.status === "cancelled")) {
    return gettext("The round was not finished.");
  }
  if (!solved.length) return gettext("Neither code was cracked.");
  const count = solved[0].rows.length;
  if (solved[1]?.rows.length === count) {
    return ngettext("Both took %(count)s guess.", "Both took %(count)s guesses.", count);
  }
  return sentences(...boards.map((b) => (solved.includes(b) ? took : unsolved)(state, b)));
}

/** @param {State} state @param {Round} round one that is over */
export function roundResult(state, round) {
  const why = judging.whyWon(state, round);
  if (why) return why;
  const contested = round.boards.filter((board) => board.status === "solved").length > 1;
  return sentences(
    contested && round.ranked_by === "loss" && gettext("The guesses were equally smart."),
    (state.facts.own_codes ? resultOnOwnCodes : resultOnOneCode)(state, inOrder(round)),
    contested &&
      round.ranked_by === "rows" &&
      gettext("The computer could not judge this round, so fewer guesses wins."),
  );
}

/** Say who won a finished round. @param {State} state @param {Round} round */
export function roundVerdict(state, round) {
  const number = state.rounds.indexOf(round) + 1;
  const seat = round.points?.findIndex(Boolean) ?? -1;
  if (seat < 0) return gettext("Round %(number)s is drawn", { number });
  return seat === state.you
    ? gettext("You win round %(number)s", { number })
    : gettext("%(name)s wins round %(number)s", { number, name: nameAt(state, seat) });
}

/** Describe a round's result, prefixed by its number. @param {State} state @param {Round} round */
export const numberedResult = (state, round) =>
  gettext("Round %(number)s: %(result)s", {
    number: state.rounds.indexOf(round) + 1,
    result: roundResult(state, round),
  });

/** @param {State} state @param {Board[]} boards best first */
function resultOnOneCode(state, boards) {
  const solved = boards.filter((board) => board.status === "solved");
  const [best, next] = solved;
  // A solver who has since left ranks below the others, but may have solved it earlier.
  const rival = next && !state.seats[next.seat].resigned;
  const byGuesses = state.options.ranking !== "fastest" && typeof best?.loss !== "number";
  if (rival && byGuesses && next.rows.length === best.rows.length) {
    // The winner need not have been first, since others may have solved it sooner in more guesses.
    const level = solved.filter(
      ({ seat, rows }) => rows.length === best.rows.length && !state.seats[seat].resigned,
    );
    return sentences(
      solvedIn(state, best, false),
      ngettext(
        "%(count)s player took that many, and the quickest wins.",
        "%(count)s players took that many, and the quickest wins.",
        level.length,
      ),
    );
  }
  if (best) return solvedIn(state, best, rival && next.rows.length <= best.rows.length);
  if (boards.some((board) => board.status === "cancelled")) {
    return gettext("The round was not finished.");
  }
  return boards.length > 1 ? gettext("Nobody cracked the code.") : unsolved(state, boards[0]);
}

/** Return whether all won, or none did in a swap whose rounds were tied. @param {State} state */
export const isDraw = ({ facts, seats, winners }) =>
  !facts.solo && (winners?.length === seats.length || (winners?.length === 0 && facts.own_codes));

/** Return whether a seat won outright. @param {State} state @param {number | null} seat */
export const hasWon = (state, seat = state.you) =>
  seat !== null && !state.voided && !isDraw(state) && Boolean(state.winners?.includes(seat));

/** @param {State} state */
function verdict(state) {
  const winners = state.winners ?? [];
  const rivals = winners.filter((seat) => seat !== state.you);
  const names = namesAt(state, rivals);
  if (state.facts.solo && !hasWon(state)) {
    return winners.length ? gettext("Code cracked") : gettext("The code got away");
  }
  if (isDraw(state)) return gettext("A draw");
  if (!winners.length) return gettext("Nobody wins");
  if (wentToTiebreak(state)) {
    return hasWon(state)
      ? gettext("You win the tie-break")
      : gettext("%(name)s wins the tie-break", { name: names });
  }
  if (!rivals.length) return gettext("You win!");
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
  if (wentToTiebreak(state)) return reason(state);
  if (state.options.rounds === 1) return last;
  const telling =
    judging.decidingRound(state) ?? rounds.findLast((round) => round.ranked_by === "rows");
  const why = telling && numberedResult(state, telling);
  if (state.options.tiebreak && state.decided_by) return sentences(reason(state), why);
  if (seats.length > 2) {
    return sentences(
      ngettext("After %(count)s round.", "After %(count)s rounds.", rounds.length),
      why,
    );
  }
  const score = standings.map((seat) => seats[seat].points).join("–");
  return facts.scoring === "rounds"
    ? sentences(gettext("%(score)s on rounds.", { score }), why)
    : gettext("%(score)s on points.", { score });
}

/** @param {State} state one that has ended @returns {[headline: string, detail: string]} */
export function outcome(state) {
  if (state.voided) {
    return [gettext("This game does not count"), gettext("The site’s staff took its result away.")];
  }
  if (state.status !== "aborted") return [verdict(state), howItEnded(state)];
  if (state.end_reason === "lapsed" && !state.previous) {
    return [gettext("Game called off"), gettext("The league ended first.")];
  }
  // If a started game ended as "left" but nobody departed, its league must have called it off.
  if (state.end_reason === "left" && state.rounds.length && !departures(state)) {
    return [gettext("Game called off"), gettext("It no longer counts in the league.")];
  }
  const why =
    state.end_reason === "idle" && isSlow(state)
      ? gettext("Nothing happened for two weeks.")
      : (CALLED_OFF[state.end_reason ?? ""] ?? "");
  const byPlayers = state.end_reason !== "staff" && departures(state);
  return [gettext("Game called off"), byPlayers || why];
}
