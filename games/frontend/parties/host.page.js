/** The host's private page. It polls for fresh HTML, since no event says that a player is stuck. */

import { find } from "../shared/dom.js";
import { patch } from "../shared/patch.js";
import { stayAwake } from "../shared/stay-awake.js";

const REFRESH_MS = 3000;
const TIMEOUT_MS = 10_000;

async function refresh() {
  const html = await fetch(location.href, { signal: AbortSignal.timeout(TIMEOUT_MS) })
    .then((response) => response.text())
    .catch(() => "");
  const fresh = new DOMParser().parseFromString(html, "text/html").querySelector("#stuck");
  find("#out-of-touch").hidden = Boolean(fresh);
  if (fresh) patch(find("#stuck"), [...fresh.childNodes]);
}

async function keepUp() {
  if (!document.hidden) await refresh();
  setTimeout(keepUp, REFRESH_MS);
}

stayAwake(true);
setTimeout(keepUp, REFRESH_MS);
