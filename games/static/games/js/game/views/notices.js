/** What the player must know now: the connection, an absent rival, a last call, a refusal. */

import { el } from "../../dom.js";
import { isLastCall, isPlaying } from "../facts.js";
import { names } from "../words.js";
import { button, timer } from "./parts.js";

/** @typedef {import("../table.js").Table} Table */

/** @param {string} key @param {import("../../dom.js").Child[]} words @param {HTMLElement | null} action */
const notice = (key, words, action = null) =>
  el("div", { class: `notice ${key}`, "data-key": key }, el("p", {}, words), action);

/** @param {Table} table */
function connection({ connection, inTouch, moves }) {
  if (inTouch) return null;
  if (connection.status === "stopped") {
    return notice(
      "warning",
      ["This page is no longer connected."],
      button("reload", "Reload", "small"),
    );
  }
  const kept = moves.unsent.length ? "Your move is kept." : "The game may have moved on.";
  return notice("warning", [el("b", {}, "Out of touch. "), `${kept} Reconnecting…`]);
}

/** @param {Table} table */
function absence(table) {
  const { state, presence } = table;
  const away = presence?.away.filter(({ seat }) => seat !== state.you) ?? [];
  if (!away.length || state.status !== "playing" || !isPlaying(state)) return null;
  // In a crowd, a player who is still breaking is not yet held up by anyone.
  if (state.seats.length > 2 && table.moves.draft) return null;
  const first = Math.min(...away.map((absent) => absent.claim_at));
  const seats = away.map((absent) => absent.seat);
  const gone = `${names(state, seats)} ${away.length > 1 ? "are" : "is"} away. `;
  if (first > table.connection.now()) {
    return notice("absent", [gone, "You can claim in ", timer(table, first, "seconds"), " s."]);
  }
  const last = state.seats.filter((seat) => !seat.resigned).length - away.length === 1;
  const claim = button("claim", last ? "Claim the win" : "Go on without", "primary small");
  return notice("claim", [gone, "You may keep waiting."], claim);
}

/** @param {Table} table */
function lastCall({ state }) {
  const round = state.rounds.at(-1);
  if (!round || !isLastCall(state, round)) return null;
  return notice("last-call", [el("b", {}, "Last call. "), "The code has been broken."]);
}

/** @param {Table} table */
export const notices = (table) =>
  el(
    "div",
    { class: "notices", "aria-live": "polite" },
    connection(table) ?? [lastCall(table), absence(table)],
  );

/** A dialog covers the page, so the message goes wherever the player is looking. @param {Table} table */
export function toast({ message, dialog }, inDialog = false) {
  const shown = message && Boolean(dialog) === inDialog;
  return el(
    "div",
    { class: "toast", role: "status" },
    shown && el("p", { "data-key": message }, message),
  );
}
