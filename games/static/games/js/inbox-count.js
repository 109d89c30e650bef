// How much waits for the player, in the header and the tab's title.

import { find } from "./dom.js";
import { ngettext, number } from "./i18n.js";

const badge = find("#inbox-count");
const title = document.title.replace(/^\(\p{Nd}+\) /u, "");

/** @param {number} count */
export function showCount(count) {
  badge.hidden = !count;
  const [figure, words] = badge.children;
  figure.textContent = number(count, { useGrouping: false });
  words.textContent = ngettext("%(count)s waiting for you", "%(count)s waiting for you", count);
  document.title = count ? `(${figure.textContent}) ${title}` : title;
}

// A socket for every page would cost too much. The count is looked at when one comes back to a tab.
document.addEventListener("visibilitychange", async () => {
  if (document.hidden || document.querySelector("#inbox")) return;
  try {
    const answer = await fetch("/api/v1/me/inbox");
    if (answer.ok) showCount((await answer.json()).count);
  } catch {
    // Offline: the last count stands.
  }
});
