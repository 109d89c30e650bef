// One open game, with the button that takes a seat in it.

import { avatar, el, fill, pageData } from "../dom.js";
import { terms } from "../lobby/words.js";
import { goToGame } from "./start.js";

/** @typedef {import("../types.js").Summary} Summary */

/** @type {string | null} */
const me = pageData("player-id");

/** @param {Summary} first */
export function offer(first) {
  const join = () => goToGame(`/games/${first.id}/commands`, { type: "join" });
  const button = el("button", { type: "button", class: "button small", onclick: join });
  const element = el("li", {}, button);

  /** @param {Summary} game */
  function update(game) {
    const host = game.seats.find(({ bot }) => !bot)?.name ?? "";
    const seated = game.seats.some(({ player }) => player === me);
    while (button.previousSibling) button.previousSibling.remove();
    button.before(...describe(game, host));
    button.ariaLabel = seated ? "Return to your game" : `Join ${host}`;
    fill(button, seated ? "Return" : "Join");
  }

  return { element, update };
}

/** @param {Summary} game @param {string} host */
function describe(game, host) {
  const rated = game.options.rated && el("span", { class: "tag" }, "Rated");
  return [
    avatar(host),
    el(
      "div",
      {},
      el("p", { class: "players" }, el("b", { class: "clipped" }, host), rated),
      el("p", { class: "note" }, terms(game)),
    ),
    el("span", { class: "note number" }, `${game.seats.length}/${game.capacity}`),
  ];
}
