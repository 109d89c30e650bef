/** The number of spectators. */

import { el, icon } from "../../shared/dom.js";
import { ngettext } from "../../shared/i18n.js";

/** @param {{presence?: PresenceFrame | null}} game */
export function watchers({ presence }, worded = true) {
  const count = presence?.watchers ?? 0;
  if (!count) return null;
  const words = ngettext("%(count)s watching", "%(count)s watching", count);
  return el(
    "p",
    { class: "watchers note", "data-key": count },
    icon("eye"),
    !worded && el("span", { "aria-hidden": true }, count),
    el("span", { class: worded ? "" : "visually-hidden" }, words),
  );
}
