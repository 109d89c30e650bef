// Shows how many things wait for the player, in the header and in the tab's title.

import { find } from "../shared/dom.js";
import { ngettext, number } from "../shared/i18n.js";

/** @param {number} count */
export function showCount(count) {
  const badge = find("#inbox-count");
  badge.hidden = !count;
  const [figure, words] = badge.children;
  figure.textContent = number(count, { useGrouping: false });
  words.textContent = ngettext("%(count)s waiting for you", "%(count)s waiting for you", count);
  const title = document.title.replace(/^\(\p{Nd}+\) /u, "");
  document.title = count ? `(${figure.textContent}) ${title}` : title;
}

/** Fetch the count when the player comes back to the tab. A socket on every page costs too much. */
export function followCount() {
  document.addEventListener("visibilitychange", async () => {
    if (document.hidden || document.querySelector("#inbox")) return;
    try {
      const answer = await fetch("/api/v1/me/inbox");
      if (answer.ok) showCount((await answer.json()).count);
    } catch {
      // While the device is offline, the last count stays on show.
    }
  });
}
