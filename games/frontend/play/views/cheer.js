/** Cheers a player who has found their rival's code while the round goes on. */

import { el } from "../../shared/dom.js";
import { ngettext } from "../../shared/i18n.js";
import { boardOf } from "../facts.js";

const CONFETTI = [..."ROYGBPCMROYGBPCMROYGBPCM"];

export const confetti = () =>
  el(
    "div",
    { class: "confetti", "aria-hidden": true },
    CONFETTI.map((colour, index) =>
      el("i", {
        class: "peg",
        "data-colour": colour,
        "--n": index,
        "--lift": ((index * index * 37) % 53) / 12,
      }),
    ),
  );

/** @param {Board} board one that is solved */
export const cracked = ({ rows }) =>
  ngettext("Cracked it in %(count)s!", "Cracked it in %(count)s!", rows.length);

/** @param {Scene} scene */
export function cheer({ state, current }) {
  const own = boardOf(current, state.you);
  if (own?.status !== "solved" || !state.facts.own_codes) return null;
  const attributes = { class: "shield band cheer", "data-key": "cheer" };
  return el("div", attributes, el("h2", {}, cracked(own)), confetti());
}
