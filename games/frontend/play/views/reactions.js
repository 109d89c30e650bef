/** The buttons that send reactions, and the list of those received. */

import { el } from "../../shared/dom.js";
import { gettext } from "../../shared/i18n.js";
import { nameOrYou } from "../names.js";
import { preferences } from "../preferences.js";
import { REACTIONS } from "../words.js";
import { button, card, div, iconButton, note } from "./parts.js";

const buttons = () =>
  Object.entries(REACTIONS).map(([name, text]) => button(`react:${name}`, text));

export const reactionGrid = () => div("reaction-grid", buttons());

/** Draw a few reaction buttons, which take the tray's place on a phone. */
export const quickReactions = () =>
  div(
    "tools quick",
    buttons().slice(1, 4),
    iconButton("open:reactions", "smile", gettext("More reactions")),
  );

/** @param {LiveGame} game */
export const reactionsButton = (game) =>
  game.reactions.offered && iconButton("open:reactions", "smile", gettext("Reactions"));

/**
 * Draw the latest reaction from a player who is not on screen. When the sender is on screen, the
 * reaction is drawn beside their name instead.
 * @param {LiveGame} game @param {number[]} inView
 */
export function strayReactions({ reactions, state }, inView) {
  const said = reactions.log.findLast(({ fresh, seat }) => fresh && !inView.includes(seat));
  if (!said) return null;
  const values = { name: nameOrYou(state, said.seat), reaction: said.text };
  return el(
    "p",
    { class: "bubble stray clipped", "data-key": said.id },
    gettext("%(name)s: %(reaction)s", values),
  );
}

export const muteButton = () =>
  button(
    "toggle:reactions",
    preferences.reactions ? gettext("Mute") : gettext("Unmute"),
    "quiet small mute",
    {
      "aria-label": preferences.reactions ? gettext("Mute reactions") : gettext("Unmute reactions"),
    },
  );

/** @param {Scene} scene */
export function reactionsCard({ game }) {
  const lines = game.reactions.log.map(({ id, seat, text }) =>
    el(
      "p",
      { "data-key": id },
      el("span", { class: "muted clipped" }, nameOrYou(game.state, seat)),
      text,
    ),
  );
  const quiet = note(
    preferences.reactions
      ? gettext("Only the players see these.")
      : gettext("Reactions are muted."),
  );
  const panel = card(
    gettext("Reactions"),
    muteButton(),
    div("reaction-log", lines.length ? lines : quiet),
    reactionGrid(),
  );
  panel.classList.add("reactions");
  return panel;
}
