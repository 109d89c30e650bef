/** What the player must know now: the connection, an absent rival, a last call, a refusal. */

import { el } from "../../dom.js";
import { gettext, ngettext, sentence } from "../../i18n.js";
import { isPlaying } from "../facts.js";
import { namesAt } from "../names.js";
import { button, signInLink, timer } from "./parts.js";

/** @typedef {import("../live-game.js").LiveGame} LiveGame */

/** @param {string} key @param {import("../../dom.js").Child[]} words @param {HTMLElement | null} action */
const notice = (key, words, action = null) =>
  el("div", { class: `notice ${key}`, "data-key": key }, el("p", {}, words), action);

/** @param {string} title @param {string} text */
const headed = (title, text) => [el("b", {}, title), " ", text];

/** @param {LiveGame} game */
function seatLost({ state, viewer }) {
  if (viewer.loss === "banned") {
    return notice("warning", [gettext("Staff have banned you, so you can only watch.")]);
  }
  if (viewer.loss === "deleted") {
    return notice("warning", [gettext("Your player was deleted, so you can only watch.")]);
  }
  if (viewer.loss !== "signed-out") return null;
  const words = headed(
    gettext("You are signed out."),
    gettext("Sign in again to get your seat back."),
  );
  return notice("warning", words, signInLink(state, gettext("Sign in"), "primary small"));
}

/** @param {LiveGame} game */
function connection({ connection, inTouch, moves }) {
  if (inTouch) return null;
  if (connection.status === "stopped") {
    return notice(
      "warning",
      [gettext("This page is no longer connected.")],
      button("reload", gettext("Reload"), "small"),
    );
  }
  const kept = moves.unsent.length
    ? gettext("Your move is kept. Reconnecting…")
    : gettext("The game may have moved on. Reconnecting…");
  return notice("warning", headed(gettext("Out of touch."), kept));
}

/** @param {LiveGame} game */
function absence(game) {
  const { state, presence } = game;
  const away = presence?.away.filter(({ seat }) => seat !== state.you) ?? [];
  if (!away.length || state.status !== "playing" || !isPlaying(state)) return null;
  // In a crowd, a player who is still breaking is not yet held up by anyone.
  if (state.seats.length > 2 && game.moves.draft) return null;
  const first = Math.min(...away.map((absent) => absent.claim_at));
  const seats = away.map((absent) => absent.seat);
  const names = namesAt(state, seats);
  const gone = ngettext("%(names)s is away.", "%(names)s are away.", away.length, { names });
  if (first > game.connection.now()) {
    const seconds = timer(game, first, "seconds");
    const wait = sentence(gettext("You can claim in %(seconds)s s."), { seconds });
    return notice("absent", [gone, " ", ...wait]);
  }
  const last = state.seats.filter((seat) => !seat.resigned).length - away.length === 1;
  const claim = button(
    "claim",
    last ? gettext("Claim the win") : gettext("Go on without"),
    "primary small",
  );
  return notice("claim", [gone, " ", gettext("You may keep waiting.")], claim);
}

/** @param {LiveGame} game */
function lastCall({ state }) {
  if (!state.rounds.at(-1)?.last_call) return null;
  return notice("last-call", headed(gettext("Last call."), gettext("The code has been broken.")));
}

/** @param {LiveGame} game */
export const notices = (game) =>
  el(
    "div",
    { class: "notices", "aria-live": "polite" },
    connection(game) ?? [seatLost(game), lastCall(game), absence(game)],
  );

/** A dialog covers the page, so the message goes wherever the player is looking. @param {LiveGame} game */
export function toast({ message, dialog }, inDialog = false) {
  const shown = message && Boolean(dialog) === inDialog;
  return el(
    "div",
    { class: "toast", role: "status" },
    shown && el("p", { "data-key": message }, message),
  );
}
