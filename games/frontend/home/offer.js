// One open game, with the button that takes a seat in it.

import { ensureGuest } from "../net/guest.js";
import { terms } from "../play/lobby/words.js";
import { avatar, el, fill, pageData } from "../shared/dom.js";
import { gettext, isolated, number } from "../shared/i18n.js";
import { goToGame, showingRefusal } from "../shared/start.js";
import { onPress } from "../shared/taps.js";

/** @type {{id: string | null, account: boolean}} */
const visitor = pageData("visitor");

/** @param {Summary} first */
export function offer(first) {
  const needsAccount = first.options.rated && !visitor.account;
  const control = needsAccount ? signInLink(first) : joinButton(first);
  const element = el("li", {}, control);

  /** @param {Summary} game */
  function update(game) {
    const host = game.seats.find(({ bot }) => !bot)?.name ?? "";
    const seated = game.seats.some(({ player }) => player === visitor.id);
    while (control.previousSibling) control.previousSibling.remove();
    control.before(...describe(game, host, seated));
    const [text, label] = invitation(isolated(host), seated, needsAccount);
    control.setAttribute("aria-label", label);
    if (control.textContent !== text) fill(control, text);
  }

  return { element, update };
}

/** @param {Summary} game */
function joinButton({ id }) {
  const button = el("button", { type: "button", class: "button small" });
  async function join() {
    await ensureGuest();
    await goToGame(`/games/${id}/commands`, { type: "join" });
  }
  onPress(button, () => showingRefusal(join));
  return button;
}

/** @param {Summary} game */
const signInLink = ({ id }) =>
  el("a", { class: "button small", href: `/account/sign-in?next=/g/${id}` });

/**
 * Return the control's label, and a longer one for screen readers.
 * @param {string} name @param {boolean} seated @param {boolean} needsAccount
 */
function invitation(name, seated, needsAccount) {
  if (seated) return [gettext("Return"), gettext("Return to your game")];
  if (needsAccount) return [gettext("Sign in"), gettext("Sign in to join %(name)s", { name })];
  return [gettext("Join"), gettext("Join %(name)s", { name })];
}

/** @param {Summary} game @param {string} host @param {boolean} seated */
function describe(game, host, seated) {
  const name = el("b", { class: "clipped" }, el("bdi", { translate: "no" }, host));
  const rated = game.options.rated && el("span", { class: "tag" }, gettext("Rated"));
  const program = game.seats[0]?.program && el("span", { class: "tag" }, gettext("Program"));
  const taken = `${number(game.seats.length)}/${number(game.capacity)}`;
  return [
    avatar(host),
    el(
      "div",
      {},
      el("p", { class: "players" }, name, program, rated),
      el("p", { class: "note" }, terms(game, seated)),
    ),
    el("span", { class: "note number" }, taken),
  ];
}
