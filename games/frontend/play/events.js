/** Turns the changes between two states into sounds and sentences for a screen reader. */

import { spokenCode, spokenKeys, usesDigits } from "../board/colours.js";
import { gettext } from "../shared/i18n.js";
import { matchPoint, needOf } from "./endings.js";
import { boardOf, hasEnded, taskOf } from "./facts.js";
import { nameAt, nameOrYou } from "./names.js";
import { hasWon, isDraw, outcome, roundResult, roundVerdict } from "./outcome.js";
import { progress, sentences } from "./words.js";

/** @typedef {{text: string, tune?: import("./sounds.js").Tune}} Item */

/** @param {State} before @param {State} after @returns {Item[]} */
export function eventsBetween(before, after) {
  const rounds = after.rounds.flatMap((_, index) => [
    ...rowEvents(before, after, index),
    ...phaseEvents(before, after, index),
  ]);
  return [
    ...seatEvents(before, after),
    ...codeEvents(before, after),
    ...rounds,
    ...stakeEvents(before, after),
    ...endEvents(before, after),
  ];
}

/** @param {State} before @param {State} after @returns {Item[]} */
function seatEvents(before, after) {
  /** @param {State} from @param {State} other */
  const onlyIn = (from, other) =>
    from.seats.flatMap(({ player }, number) =>
      other.seats.some((seat) => seat.player === player) ? [] : [{ name: nameAt(from, number) }],
    );
  return [
    ...onlyIn(after, before).map(
      (name) => /** @type {Item} */ ({ text: gettext("%(name)s joined.", name), tune: "turn" }),
    ),
    ...onlyIn(before, after).map((name) => ({ text: gettext("%(name)s left.", name) })),
  ];
}

/** Announce codes set before play. @param {State} before @param {State} after @returns {Item[]} */
function codeEvents(before, after) {
  const waits = (after.rounds.at(-1)?.phase ?? "setting") === "setting";
  if (!waits || before.rounds.length !== after.rounds.length) return [];
  return after.seats.flatMap(({ code_set }, seat) => {
    if (!code_set || before.seats[seat]?.code_set) return [];
    if (seat === after.you) return [{ text: gettext("Your code is hidden.") }];
    return [{ text: gettext("%(name)s has hidden a code.", { name: nameAt(after, seat) }) }];
  });
}

/** @param {State} state @param {Board} board @param {number} row */
function spokenRow(state, board, row) {
  const { code, exact, misplaced } = board.rows[row - 1];
  const values = {
    name: nameAt(state, board.seat),
    row,
    code: code ? spokenCode(code, usesDigits(state.options)) : "",
    keys: spokenKeys(exact ?? 0, misplaced ?? 0),
  };
  if (board.seat === state.you) return gettext("Guess %(row)s: %(code)s: %(keys)s.", values);
  if (code) return gettext("%(name)s, guess %(row)s: %(code)s: %(keys)s.", values);
  if (exact !== null) return gettext("%(name)s, guess %(row)s: %(keys)s.", values);
  return gettext("%(name)s, guess %(row)s.", values);
}

/** @param {State} before @param {State} after @param {number} index @returns {Item[]} */
function rowEvents(before, after, index) {
  const { boards } = after.rounds[index];
  return boards.flatMap((board) => {
    const old = boardOf(before.rounds[index], board.seat);
    const own = board.seat === after.you;
    // In a race of more than two, rivals are announced only when they finish.
    const fresh = own || boards.length <= 2 ? [...board.rows.keys()].slice(old?.rows.length) : [];
    /** @type {Item[]} */
    const items = fresh.map((row) => ({
      text: spokenRow(after, board, row + 1),
      tune: own ? "keys" : "rival",
    }));
    if (boards.length > 1 && old?.status === "open" && board.status !== "open") {
      const values = { name: nameOrYou(after, board.seat), status: progress(after, board) };
      const tune = own && board.status === "solved" ? "solved" : undefined;
      items.push({ text: gettext("%(name)s: %(status)s.", values), tune });
    }
    return items;
  });
}

/** @param {State} state @param {number} index */
function spokenPhase(state, index) {
  const round = state.rounds[index];
  const number = index + 1;
  if (round.phase === "countdown")
    return gettext("Round %(number)s is about to begin.", { number });
  const { own_codes } = state.facts;
  if (round.phase === "judging") return gettext("Judging the reasoning…");
  if (round.phase === "breaking") {
    return own_codes
      ? gettext("Both codes are hidden. Guessing begins.")
      : gettext("The code is hidden. Guessing begins.");
  }
  if (round.phase === "setting") {
    if (own_codes) return gettext("Round %(number)s: both players hide a code.", { number });
    const name = nameAt(state, round.boards[0].maker ?? 0);
    return taskOf(state)
      ? gettext("Round %(number)s: you hide the code.", { number })
      : gettext("Round %(number)s: %(name)s hides the code.", { number, name });
  }
  const secret = round.secret ?? boardOf(round, state.you)?.secret;
  const code = secret && spokenCode(secret, usesDigits(state.options));
  const told = hasEnded(state) && number === state.rounds.length;
  return sentences(
    !told && roundResult(state, round),
    code && gettext("The code was %(code)s.", { code }),
    !told && own_codes && roundVerdict(state, round),
  );
}

/** @param {State} before @param {State} after @param {number} index @returns {Item[]} */
function phaseEvents(before, after, index) {
  const { phase } = after.rounds[index];
  if (before.rounds[index]?.phase === phase) return [];
  const turn = phase !== "over" && taskOf(after) ? "turn" : undefined;
  return [{ text: spokenPhase(after, index), tune: phase === "countdown" ? "rival" : turn }];
}

/** Announce match point, and each new need of the viewer. @param {State} before @param {State} after */
function stakeEvents(before, after) {
  const own = (/** @type {State} */ state) => needOf(state, state.you);
  return [matchPoint, own].flatMap((say) =>
    say(after) && say(after) !== say(before) ? [{ text: say(after) }] : [],
  );
}

/** @param {State} before @param {State} after @returns {Item[]} */
function endEvents(before, after) {
  if (!hasEnded(after) || (hasEnded(before) && before.voided === after.voided)) return [];
  const [headline, detail] = outcome(after);
  const decided = after.you === null || hasWon(after) ? "win" : "loss";
  const tune = isDraw(after) ? "turn" : decided;
  // A board in a party is solved, not won.
  const text = sentences(detail, !after.party && headline);
  return [{ text, tune: after.voided ? undefined : tune }];
}
