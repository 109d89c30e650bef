// Keeps "Your rivals" up to date. The server leaves out a rival whose offer is in the inbox.

import { find } from "../shared/dom.js";
import { bindGameButtons } from "../shared/start.js";
import { moved } from "../shared/taps.js";

/** Redraw the rivals from a fresh copy of the page, since only the server chooses and words them. */
export async function refreshRivals() {
  // If the request fails, the list stays as it is, and the next visit corrects it.
  const html = await fetch("/")
    .then((response) => response.text())
    .catch(() => "");
  const fresh = new DOMParser().parseFromString(html, "text/html").querySelector("#rivals");
  const shown = document.querySelector("#rivals");
  if (!fresh || fresh.isEqualNode(shown)) return;
  shown?.remove();
  find("#inbox").after(fresh);
  bindGameButtons(fresh);
  moved(find(".home"));
}
