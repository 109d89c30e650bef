/** Speaks to screen readers through the page's log. */

import { el, find } from "../shared/dom.js";
import { markNames } from "./names.js";

const KEPT = 40;

/** @param {string} text */
export function announce(text) {
  const log = find("#announcements");
  log.append(markNames(el("p", {}, text)));
  if (log.childElementCount > KEPT) log.firstElementChild?.remove();
}
