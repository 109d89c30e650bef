// Asks until the review has been worked out, then shows it.

import "./follow-party.js";

const PAUSE_MS = 1000;

async function ask() {
  const answer = await fetch(location.href, { method: "HEAD" }).catch(() => null);
  // A proxy answers 502 while the server restarts.
  if (answer && answer.status !== 202 && answer.status !== 502) location.reload();
  else setTimeout(ask, PAUSE_MS);
}

ask();
