/** The cards beside the poster before a game begins: who is seated, and how to invite more. */

import { avatar, el, icon } from "../../shared/dom.js";
import { gettext, isolated, ngettext, pgettext } from "../../shared/i18n.js";
import { canShare } from "../../shared/share.js";
import { linkTo } from "../actions.js";
import { isSlow, isSolvable } from "../facts.js";
import { named, seatName } from "../names.js";
import { LEVELS, labels } from "../words.js";
import { bigScreenLink, reportButton } from "./dialogs.js";
import { localWarning } from "./local-warning.js";
import { button, card, div, iconButton, isAway, nameOf, note, switchButton } from "./parts.js";
import { watchers } from "./watchers.js";

/** Return the name of the player for whom a game of two keeps a seat. @param {LiveGame} game */
export function invitee({ state, invitedNames }) {
  const absent = Object.keys(invitedNames).filter(
    (id) => !state.seats.some((s) => s.player === id),
  );
  return state.capacity === 2 && absent.length === 1 ? invitedNames[absent[0]] : "";
}

/** @param {string} action */
export const levels = (action) =>
  div(
    "tools even",
    Object.entries(LEVELS).map(([level, label]) => button(`${action}:${level}`, label)),
  );

/** @param {LiveGame} game @param {number} number */
function seatLine(game, number) {
  const { state } = game;
  const seat = state.seats[number];
  const { role } = state.options;
  const setsFirst = (number === 0) === (role === "maker");
  const rating = game.ratings.of(number);
  const about = labels(
    number === state.you && gettext("You"),
    number === state.host && pgettext("a player's status", "host"),
    seat.level && LEVELS[seat.level],
    rating && isolated(rating),
    state.facts.makers &&
      !state.facts.own_codes &&
      role !== "random" &&
      (setsFirst ? gettext("hides first") : gettext("guesses first")),
    seat.code_set && gettext("code hidden"),
    !isSlow(state) && isAway(game, number) && pgettext("a player's status", "away"),
  );
  const removable = state.you === state.host && number !== state.you;
  return el(
    "li",
    { "data-key": seat.player },
    avatar(seatName(seat)),
    div("identity", nameOf(seat), note(about)),
    state.facts.needs_ready && seat.ready && el("span", { class: "tag accent" }, gettext("Ready")),
    removable &&
      iconButton(
        `kick:${seat.player}`,
        "close",
        gettext("Remove %(name)s", { name: isolated(seatName(seat)) }),
        "quiet",
      ),
  );
}

/** @param {LiveGame} game */
export function seats(game) {
  const { state } = game;
  const free = state.open_seats + state.kept_for.length;
  const taken = state.seats.length;
  const takesBots = state.you === state.host && !state.options.rated && !state.previous;
  // Somebody outside a club is not told how many of its game's seats are free.
  const title = state.seats.every(({ player }) => player)
    ? gettext("Players · %(taken)s of %(seats)s", { taken, seats: taken + free })
    : gettext("Players");
  return card(
    title,
    watchers(game),
    el(
      "ul",
      { class: "seats" },
      state.seats.map((_, number) => seatLine(game, number)),
      free > 0 &&
        el(
          "li",
          { class: "muted" },
          el("span", { class: "avatar empty-seat" }),
          free === 1 && invitee(game)
            ? el("span", {}, gettext("Kept for %(name)s", { name: named(invitee(game)) }))
            : ngettext("%(count)s empty seat", "%(count)s empty seats", free),
        ),
    ),
    state.open_seats > 0 &&
      takesBots &&
      isSolvable(state.options) && [note(gettext("Add a bot")), levels("addBot")],
    reportButton(game, "quiet small report"),
  );
}

/** Link to the big screen, and suggest a party to a crowd's host. @param {State} state */
export function forARoom(state) {
  const party = el("a", { href: "/parties/new" }, gettext("Not playing yourself? Host a party"));
  const hostsCrowd = state.you === state.host && state.capacity > 2;
  return div("stack for-a-room", bigScreenLink(state), hostsCrowd && note(party));
}

/** @param {LiveGame} game */
function howToInvite(game) {
  const { open_seats, options } = game.state;
  if (!open_seats) {
    return gettext("The invitation is on %(name)s’s home page. You can send them this link too.", {
      name: named(invitee(game)),
    });
  }
  if (game.inClub) return gettext("Send the link to a member of your club.");
  return options.rated
    ? gettext("Send this link, or let them scan the QR code. A rated game needs an account.")
    : gettext("Send this link, or let them scan the QR code. No account needed.");
}

/** @param {LiveGame} game */
export function invitation(game) {
  const address = {
    readonly: true,
    dir: "ltr",
    value: linkTo(game),
    "aria-label": gettext("Link to this game"),
  };
  return card(
    gettext("Invite"),
    div(
      "invitation",
      div(
        "stack",
        el("p", {}, howToInvite(game)),
        el("input", address),
        div(
          "tools even",
          button("copyLink", [icon("link"), gettext("Copy link")], "primary"),
          canShare && button("shareLink", [icon("share"), gettext("Share")]),
        ),
      ),
      el("img", {
        src: `/g/${game.state.id}/qr.svg`,
        alt: gettext("QR code of the link"),
        width: 132,
        height: 132,
      }),
    ),
    localWarning(),
  );
}

/** Say whether strangers will find this game, and let its host change that. @param {State} state */
export function listing({ options: { listed }, you, host }) {
  const toggle = switchButton("list", gettext("Let strangers watch"), listed);
  const told = listed
    ? gettext("Anyone can find this game on the Watch page once it starts.")
    : gettext("Only people with the link can watch this game.");
  return div("card panel listing", you === host && toggle, note(told));
}
