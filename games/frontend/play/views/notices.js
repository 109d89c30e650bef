/** Draws urgent notices about the connection, an absent rival, a deadline or a refused action. */

import { el } from "../../shared/dom.js";
import { gettext, ngettext, sentence } from "../../shared/i18n.js";
import { isPlaying } from "../facts.js";
import { namesAt } from "../names.js";
import { button, signInLink, timer } from "./parts.js";
import { latecomerNotice } from "./way-back.js";

/** @typedef {Schemas["Away"]} Away */

/** @param {string} key @param {Child[]} words @param {HTMLElement | null} action */
const notice = (key, words, action = null) =>
  el("div", { class: `notice space-between ${key}`, "data-key": key }, el("p", {}, words), action);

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

/** @param {State} state @param {Away[]} away */
function areAway(state, away) {
  const seats = away.map((absent) => absent.seat);
  const names = namesAt(state, seats);
  return ngettext("%(names)s is away.", "%(names)s are away.", away.length, { names });
}

/** @param {State} state @param {Away[]} due the absent players whom a claim would remove */
function claimLabel(state, due) {
  const staying = state.seats.filter((seat) => !seat.resigned).length - due.length;
  const seats = due.map((absent) => absent.seat);
  if (staying > 1) return gettext("Go on without %(names)s", { names: namesAt(state, seats) });
  return due.every((absent) => absent.excused)
    ? gettext("Call the game off")
    : gettext("Claim the win");
}

/** @param {LiveGame} game */
function absence(game) {
  const { state, presence } = game;
  const away = presence?.away.filter(({ seat }) => seat !== state.you) ?? [];
  if (!away.length || state.status !== "playing" || !isPlaying(state)) return [];
  // With three or more seats, a player who is still guessing is not yet waiting for anyone.
  if (state.seats.length > 2 && game.moves.draft) return [];
  const now = game.connection.now();
  const due = away.filter((absent) => absent.claim_at <= now);
  const later = away.filter((absent) => absent.claim_at > now);
  const first = Math.min(...later.map((absent) => absent.claim_at));
  const wait = () =>
    sentence(gettext("You can claim in %(seconds)s s."), {
      seconds: timer(game, first, "seconds"),
    });
  return [
    due.length > 0 &&
      notice(
        "claim",
        [areAway(state, due), " ", gettext("You may keep waiting.")],
        button("claim", el("span", {}, claimLabel(state, due)), "primary small"),
      ),
    later.length > 0 && notice("absent", [areAway(state, later), " ", ...wait()]),
  ];
}

/** @param {LiveGame} game */
function lastCall({ state }) {
  if (!state.rounds.at(-1)?.last_call) return null;
  return notice(
    "last-call",
    headed(gettext("Last chance."), gettext("The code has been cracked.")),
  );
}

/** @param {LiveGame} game */
export const notices = (game) =>
  el(
    "div",
    { class: "notices", "aria-live": "polite" },
    connection(game) ?? [seatLost(game), latecomerNotice(game), lastCall(game), ...absence(game)],
  );

/** Draw the passing message, inside the dialog if one is open. @param {LiveGame} game */
export function toast({ message, dialog }, inDialog = false) {
  const shown = message && Boolean(dialog) === inDialog;
  return el(
    "div",
    { class: "toast", role: "status" },
    shown && el("p", { "data-key": message }, message),
  );
}
