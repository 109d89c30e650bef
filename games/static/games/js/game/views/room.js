/** The page before a game begins: the invitation, the seats, and the search for an opponent. */

import { blanks } from "../../board/pegs.js";
import { avatar, el, icon } from "../../dom.js";
import { plural } from "../../plural.js";
import { canShare } from "../../share.js";
import { linkTo } from "../actions.js";
import { hasEnded, isSolvable } from "../facts.js";
import { aim, capital, outcome, rulesLine, titleOf } from "../words.js";
import { watchers } from "./panels.js";
import { button, card, div, iconButton, isAway, link, nameOf, note } from "./parts.js";

/** @typedef {import("../table.js").Table} Table */
/** @typedef {import("../../types.js").State} State */
/** @typedef {import("../../dom.js").Child} Child */

const LEVELS = ["easy", "medium", "hard", "perfect"];

/** @param {string} action */
const levels = (action) =>
  div(
    "tools even",
    LEVELS.map((level) => button(`${action}:${level}`, capital(level))),
  );

/** @param {State} state */
const needsReady = ({ mode, options }) => mode === "race" || options.clock !== null;

/** @param {State} state @param {string} title @param {Child[]} children */
function poster(state, title, ...children) {
  const { options, previous } = state;
  const labels = [
    titleOf(state),
    plural(options.rounds, "round"),
    options.rated && "Rated",
    previous && "Rematch",
  ];
  return el(
    "section",
    { class: "card feature poster" },
    el("p", { class: "eyebrow" }, labels.filter(Boolean).join(" · ")),
    el("h1", { tabindex: -1, "data-focus": "" }, title),
    div("poster-code", blanks("unknown", options.pegs)),
    children,
  );
}

/** @param {State} state */
const rules = (state) =>
  div("poster-rules", el("p", {}, aim(state)), note(rulesLine(state.options)));

/** @param {Table} table @param {number} number */
function seatLine(table, number) {
  const { state } = table;
  const seat = state.seats[number];
  const facts = [
    number === state.you && "you",
    number === state.host && "host",
    seat.level,
    table.ratings.of(number),
    state.mode === "duel" &&
      state.options.role !== "random" &&
      ((number === 0) === (state.options.role === "maker") ? "sets first" : "breaks first"),
    isAway(table, number) && "away",
  ];
  const removable = state.you === state.host && number !== state.you;
  return el(
    "li",
    { "data-key": seat.player },
    avatar(seat.name),
    div("identity", nameOf(seat), note(capital(facts.filter(Boolean).join(" · ")))),
    needsReady(state) && seat.ready && el("span", { class: "tag accent" }, "Ready"),
    removable && iconButton(`kick:${seat.player}`, "close", `Remove ${seat.name}`, "quiet"),
  );
}

/** @param {Table} table */
function seats(table) {
  const { state } = table;
  const free = state.capacity - state.seats.length;
  const takesBots = state.you === state.host && !state.options.rated && !state.previous;
  return card(
    `Players · ${state.seats.length} of ${state.capacity}`,
    watchers(table),
    el(
      "ul",
      { class: "seats" },
      state.seats.map((_, number) => seatLine(table, number)),
      free > 0 &&
        el(
          "li",
          { class: "muted" },
          el("span", { class: "avatar empty-seat" }),
          plural(free, "empty seat"),
        ),
    ),
    free > 0 && takesBots && isSolvable(state.options) && [note("Add a bot"), levels("addBot")],
  );
}

/** @param {Table} table */
function invitation(table) {
  const address = { readonly: true, value: linkTo(table), "aria-label": "Link to this game" };
  const local = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
  return card(
    "Invite",
    div(
      "invitation",
      div(
        "stack",
        el("p", {}, "Send this link, or let them scan the QR code. No account needed."),
        el("input", address),
        div(
          "tools even",
          button("copyLink", [icon("link"), "Copy link"], "primary"),
          canShare && button("shareLink", [icon("share"), "Share"]),
        ),
      ),
      el("img", {
        src: `/g/${table.state.id}/qr.svg`,
        alt: "QR code of the link",
        width: 132,
        height: 132,
      }),
    ),
    local &&
      note(
        "This address works only on this computer. For other devices, start the server with ",
        el("code", {}, "--host 0.0.0.0"),
        " and open the address that it prints.",
      ),
  );
}

/** @param {Table} table */
function visitor({ state, unseated }) {
  if (state.seats.length === state.capacity || (state.previous && unseated)) {
    return poster(
      state,
      "You are watching",
      rules(state),
      note("Every seat is taken. The game will appear here when it starts."),
    );
  }
  const host = state.seats[state.host ?? 0].name;
  const named = Boolean(document.querySelector(".whoami-name"));
  const field = el("input", {
    name: "name",
    autocomplete: "nickname",
    placeholder: "Leave empty to be given one",
  });
  return poster(
    state,
    unseated ? "You are no longer seated" : `${host} invites you to a ${state.mode}`,
    rules(state),
    el(
      "form",
      { class: "stack", "data-key": "join" },
      !named && !unseated && el("label", { class: "field" }, "Your name", field),
      el("button", { class: "button primary large" }, "Join"),
      note(
        state.previous
          ? "Seats are kept for the players of the last game."
          : "Or stay on this page to watch.",
      ),
    ),
  );
}

/** @param {State} state @param {number} you */
function seated(state, you) {
  const full = state.seats.length === state.capacity;
  const { ready } = state.seats[you];
  const starts = state.mode === "race" && you === state.host && state.seats.length > 1;
  const asksReady = needsReady(state) && (full || state.mode === "race");
  const waiting = state.capacity > 2 ? "Waiting for players" : "Waiting for an opponent";
  return poster(
    state,
    full ? (ready ? "Waiting for the others" : "Ready to play?") : waiting,
    rules(state),
    div(
      "tools even",
      asksReady &&
        !ready &&
        button("ready", "Ready", state.seats.length > 1 ? "primary large" : "large"),
      starts && button("start", "Start now", ready ? "primary large" : "large"),
      button("leave", "Leave", "large"),
    ),
  );
}

/** @param {Table} table */
function searching({ state, lonely }) {
  const found = state.seats.length === state.capacity;
  const title = found ? "Opponent found" : "Looking for an opponent…";
  const bots = card(
    "Nobody yet",
    el("p", {}, "Keep waiting, or play a bot now."),
    levels("playBot"),
  );
  return [
    poster(state, title, rules(state), button("leave", "Cancel", "large")),
    lonely && !found && bots,
  ];
}

/** @param {Table} table */
export function room(table) {
  const { state } = table;
  if (hasEnded(state)) {
    const [headline, detail] = outcome(state);
    const again = link("/", "New game", "primary large");
    return div("room alone", poster(state, headline, el("p", {}, detail), again));
  }
  if (state.quick && state.you !== null) return div("room alone", searching(table));
  const inviting = state.you !== null && !state.previous && state.seats.length < state.capacity;
  return div(
    "room",
    state.you === null ? visitor(table) : seated(state, state.you),
    div("stack", inviting && invitation(table), seats(table)),
  );
}
