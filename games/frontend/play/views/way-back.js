/** Helps a player who has opened their own game in a browser that does not know them. */

import { el } from "../../shared/dom.js";
import { gettext } from "../../shared/i18n.js";
import { hasEnded, isSlow } from "../facts.js";
import { nameAt } from "../names.js";
import { button, div, link, signInLink } from "./parts.js";

/** Return the seats that this visitor could be the owner of. @param {LiveGame} game */
function possibleSeats({ state, viewer }) {
  if (state.you !== null || viewer.account || viewer.loss || hasEnded(state)) return [];
  // A seat with no player id is a club member's, who can only get back by using their card.
  return state.seats.flatMap(({ bot, deleted, player }, seat) =>
    bot || deleted || !player ? [] : [seat],
  );
}

/** @param {LiveGame} game */
export function wayBackButton(game, look = "quiet") {
  const seats = possibleSeats(game);
  const label =
    seats.length === 1
      ? gettext("I am %(name)s", { name: nameAt(game.state, seats[0]) })
      : gettext("This is my game");
  return seats.length > 0 && button("open:wayBack", el("span", { class: "clipped" }, label), look);
}

/** Offer a slow game's visitor their seat back, or a new game. @param {LiveGame} game */
export function latecomerNotice(game) {
  const { state, arrival } = game;
  if (!isSlow(state) || !state.rounds.length || arrival.beaten) return null;
  const back = wayBackButton(game);
  const own = link("/", gettext("Start your own game"), "quiet");
  return back && div("instead latecomer", back, own);
}

/** @param {LiveGame} game @returns {import("./dialogs.js").Sheet} */
export function wayBack(game) {
  if (!possibleSeats(game).length) return null;
  return [
    gettext("Get back to your seat"),
    el(
      "p",
      {},
      gettext("Your seat is kept in the browser where you started. Open this link there."),
    ),
    el(
      "p",
      {},
      gettext("To play here too, tap your name there and choose “Play on another device”."),
    ),
    div(
      "menu",
      link("/account/device/use", gettext("Use the link from there")),
      signInLink(game.state, gettext("Sign in"), ""),
    ),
  ];
}
