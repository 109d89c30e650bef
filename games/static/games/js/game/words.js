/** The page's sentences about a game. */

import { usesDigits } from "../board/colours.js";
import { plural } from "../plural.js";
import { boardOf, standings } from "./facts.js";
import { minutes } from "./time.js";

/** @typedef {import("../types.js").State} State */
/** @typedef {import("../types.js").RoundView} Round */

export const REACTIONS = {
  good_luck: "Good luck",
  nice_one: "Nice one",
  so_close: "So close",
  hmm: "Hmm…",
  oops: "Oops",
  well_played: "Well played",
};

const TITLES = {
  solo: "Solo",
  duel: "Duel",
  race: "Race",
  daily: "Daily code",
  challenge: "Challenge",
};
const UNSOLVED = {
  failed: "out of rows",
  timed_out: "out of time",
  resigned: "resigned",
  cancelled: "unfinished",
};
/** @type {Record<string, string>} */
const CALLED_OFF = {
  left: "A player left before it got going.",
  idle: "Nothing happened for a day.",
  lapsed: "The offer of a rematch lapsed.",
  staff: "The site’s staff stopped it.",
};
/** @type {Record<string, string>} */
const DEPARTURES = { resigned: "resigned", claimed: "stayed away", idle: "stopped playing" };

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {State} state */
export const titleOf = (state) => TITLES[state.shared?.kind ?? state.mode];

/** @param {State} state @param {number} seat */
export const who = (state, seat) => (seat === state.you ? "You" : state.seats[seat].name);

/** @param {State} state @param {number[]} seats */
export function names(state, seats) {
  const youFirst = seats.toSorted((a, b) => Number(b === state.you) - Number(a === state.you));
  const listed = youFirst.map((seat) => who(state, seat));
  if (listed.length > 3) return `${listed[0]} and ${listed.length - 1} others`;
  return new Intl.ListFormat("en-GB").format(listed);
}

/** @param {import("../types.js").OptionsView} options */
export function rulesLine(options) {
  const { pegs, colours, rows, repeats, clock } = options;
  return [
    ...(usesDigits(options) ? ["4 digits"] : [`${pegs} pegs`, `${colours} colours`]),
    plural(rows, "row"),
    repeats ? "repeats allowed" : "no repeats",
    ...(clock ? [`${clock % 60 ? minutes(clock) : `${clock / 60} min`} a round`] : []),
  ]
    .map((part) => part.replaceAll(" ", "\u00a0"))
    .join(" · ");
}

/** How the game is won, in a sentence. @param {State} state */
export function aim({ mode, options }) {
  if (mode === "solo") return "Break the code before the rows run out.";
  if (mode === "race") {
    const best =
      options.ranking === "fewest" ? "The fewest rows win" : "The first to break it wins";
    return `Everyone gets the same code. ${best}.`;
  }
  if (options.rounds === 1) return "One sets a code, and the other must break it.";
  return "Take turns to set a code. Each guess at yours earns you a point.";
}

/** "row 5 of 12", "solved in 4". @param {State} state @param {import("../types.js").BoardView} board */
export function progress(state, { status, rows }) {
  if (status === "open") return `row ${rows.length + 1} of ${state.options.rows}`;
  return status === "solved" ? `solved in ${rows.length}` : UNSOLVED[status];
}

/** Feedback in plain words. @param {number} exact @param {number} misplaced */
export function keysMeaning(exact, misplaced) {
  if (!exact && !misplaced) return "None of these pegs is in the code.";
  const are = (/** @type {number} */ count) => (count === 1 ? "1 peg is" : `${count} pegs are`);
  const parts = [
    exact && `${are(exact)} in the right place`,
    misplaced && `${are(misplaced)} in the code but in the wrong place`,
  ];
  return `${parts.filter(Boolean).join(", and ")}.`;
}

/** @param {State} state @param {Round} round one that is over */
export function roundResult(state, round) {
  const [best, next] = standings(round);
  const subject = who(state, best.seat);
  if (best.status === "solved") {
    const tied = next?.status === "solved" && next.rows.length === best.rows.length;
    return `${subject} broke it in ${plural(best.rows.length, "row")}${tied ? ", and first" : ""}.`;
  }
  if (best.status === "cancelled") return "The round was not finished.";
  if (next) return "Nobody broke the code.";
  return `${subject} ${best.status === "resigned" ? "gave up" : `ran ${progress(state, best)}`}.`;
}

/** The score of two players, the viewer's first. @param {State} state @param {"points" | "wins"} kind */
export function score(state, kind) {
  const counts = state.seats.map((seat) => seat[kind]);
  return (state.you === 1 ? counts.reverse() : counts).join("–");
}

/** @param {State} state one that has ended @returns {[headline: string, detail: string]} */
export function outcome(state) {
  const reason = state.end_reason ?? "";
  if (state.status === "aborted") return ["Game called off", CALLED_OFF[reason] ?? ""];
  const round = state.rounds[state.rounds.length - 1];
  if (state.mode === "solo") {
    const solved = boardOf(round, 0)?.status === "solved";
    const detail = roundResult(state, round) + (state.assisted ? " Hints were used." : "");
    return [solved ? (state.you === 0 ? "You win!" : "Code broken") : "The code held", detail];
  }
  if (reason in DEPARTURES) {
    const gone = state.seats.flatMap((seat, number) => (seat.resigned ? [number] : []));
    return [verdict(state), `${names(state, gone)} ${DEPARTURES[reason]}.`];
  }
  if (state.options.rounds === 1) return [verdict(state), roundResult(state, round)];
  const unit = state.mode === "duel" ? "points" : "rounds";
  // The headline names the winner, so their score comes first.
  const points = state.seats.map((seat) => seat.points).sort((a, b) => b - a);
  const tally =
    points.length === 2
      ? `${points.join("–")} on ${unit}.`
      : `After ${state.rounds.length} rounds.`;
  return [verdict(state), tally];
}

/** @param {State} state */
function verdict(state) {
  const winners = state.winners ?? [];
  if (!winners.length) return "Nobody wins";
  if (winners.length === state.seats.length) return "A draw";
  if (winners.length > 1) return `${names(state, winners)} share the win`;
  return winners[0] === state.you ? "You win!" : `${who(state, winners[0])} wins`;
}
