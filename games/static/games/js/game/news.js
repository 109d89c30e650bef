/** What changed between two states, as sentences for a screen reader and a sound for each. */

import { spokenCode, spokenKeys, usesDigits } from "../board/colours.js";
import { boardOf, hasEnded, taskOf } from "./facts.js";
import { outcome, progress, roundResult, who } from "./words.js";

/** @typedef {import("../types.js").State} State */
/** @typedef {{text: string, tune?: import("./sounds.js").Tune}} Item */

/** @param {State} before @param {State} after @returns {Item[]} */
export function news(before, after) {
  const rounds = after.rounds.flatMap((_, index) => [
    ...rowNews(before, after, index),
    ...phaseNews(before, after, index),
  ]);
  return [...seatNews(before, after), ...rounds, ...endNews(before, after)];
}

/** @param {State} before @param {State} after @returns {Item[]} */
function seatNews(before, after) {
  /** @param {State} from @param {State} other */
  const onlyIn = (from, other) =>
    from.seats.filter(({ player }) => !other.seats.some((seat) => seat.player === player));
  return [
    ...onlyIn(after, before).map(
      ({ name }) => /** @type {Item} */ ({ text: `${name} joined.`, tune: "turn" }),
    ),
    ...onlyIn(before, after).map(({ name }) => ({ text: `${name} left.` })),
  ];
}

/** @param {State} before @param {State} after @param {number} index @returns {Item[]} */
function rowNews(before, after, index) {
  const { boards } = after.rounds[index];
  return boards.flatMap((board) => {
    const old = boardOf(before.rounds[index], board.seat);
    const own = board.seat === after.you;
    const name = who(after, board.seat);
    // In a crowd, other people's rows would drown the player's own.
    const fresh = own || boards.length <= 2 ? board.rows.slice(old?.rows.length) : [];
    /** @type {Item[]} */
    const items = fresh.map(({ code, exact, misplaced }, offset) => {
      const number = board.rows.length - fresh.length + offset + 1;
      const parts = [
        own ? `Row ${number}` : `${name}, row ${number}`,
        code && spokenCode(code, usesDigits(after.options)),
        exact !== null && spokenKeys(exact, misplaced ?? 0),
      ];
      return { text: `${parts.filter(Boolean).join(": ")}.`, tune: own ? "keys" : "rival" };
    });
    if (boards.length > 1 && old?.status === "open" && board.status !== "open") {
      const tune = own && board.status === "solved" ? "solved" : undefined;
      items.push({ text: `${name}: ${progress(after, board)}.`, tune });
    }
    return items;
  });
}

/** @param {State} before @param {State} after @param {number} index @returns {Item[]} */
function phaseNews(before, after, index) {
  const round = after.rounds[index];
  if (before.rounds[index]?.phase === round.phase) return [];
  const tune = taskOf(after) ? "turn" : undefined;
  const title = `Round ${index + 1}`;
  if (round.phase === "countdown") return [{ text: `${title} is about to begin.`, tune: "rival" }];
  if (round.phase === "breaking") return [{ text: "The code is set. Breaking begins.", tune }];
  if (round.phase === "setting") {
    return [{ text: `${title}: ${who(after, round.maker ?? 0)} to set the code.`, tune }];
  }
  const code = round.secret && spokenCode(round.secret, usesDigits(after.options));
  const told = hasEnded(after) && index === after.rounds.length - 1;
  const text = [!told && roundResult(after, round), code && `The code was ${code}.`];
  return [{ text: text.filter(Boolean).join(" ") }];
}

/** @param {State} before @param {State} after @returns {Item[]} */
function endNews(before, after) {
  if (hasEnded(before) || !hasEnded(after)) return [];
  const [headline, detail] = outcome(after);
  const lost = after.you !== null && !after.winners?.includes(after.you);
  return [{ text: `${detail} ${headline}`, tune: lost ? "loss" : "win" }];
}
