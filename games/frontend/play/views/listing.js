/** Says whether strangers will find this game, and lets its host change that. */

import { gettext } from "../../shared/i18n.js";
import { button, div, note } from "./parts.js";

/** @param {State} state */
export function listing({ options: { listed }, you, host }) {
  const toggle = button("list", gettext("Let strangers watch"), "quiet switch", {
    role: "switch",
    "aria-checked": listed,
  });
  const told = listed
    ? gettext("Anyone can find this game on the Watch page once it starts.")
    : gettext("Only people with the link can watch this game.");
  return div("card panel listing", you === host && toggle, note(told));
}
