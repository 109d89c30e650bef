/** The buttons that send reactions, and the list of those received. */

import { el } from "../../dom.js";
import { preferences } from "../storage.js";
import { REACTIONS, who } from "../words.js";
import { button, card, div, iconButton, note } from "./parts.js";

const buttons = () =>
  Object.entries(REACTIONS).map(([name, text]) => button(`react:${name}`, text));

export const reactionGrid = () => div("reaction-grid", buttons());

/** On a phone these take the tray's place. */
export const quickReactions = () =>
  div("tools even", buttons().slice(1, 4), iconButton("open:reactions", "smile", "More reactions"));

export const muteButton = () =>
  button("toggle:reactions", preferences.reactions ? "Mute" : "Unmute", "quiet small mute", {
    "aria-label": `${preferences.reactions ? "Mute" : "Unmute"} reactions`,
  });

/** @param {import("./scene.js").Scene} scene */
export function reactionsCard({ table }) {
  const lines = table.reactions.log.map(({ id, seat, text }) =>
    el(
      "p",
      { "data-key": id },
      el("bdi", { class: "muted clipped" }, who(table.state, seat)),
      text,
    ),
  );
  const quiet = note(
    preferences.reactions ? "Only the players see these." : "Reactions are muted.",
  );
  const panel = card(
    "Reactions",
    muteButton(),
    div("reaction-log", lines.length ? lines : quiet),
    reactionGrid(),
  );
  panel.classList.add("reactions");
  return panel;
}
