// Runs beside any page's own script for a member who signed in with a card.
//
// A game goes over a socket, so the server cannot tell from requests alone whether a shared device
// is in use. This script reports taps and keys, and leaves the page once an idle session has ended.

const MINUTE = 60_000;
const form = /** @type {HTMLFormElement} */ (document.getElementById("card-out"));
let toldAt = Date.now();

function noteUse() {
  if (Date.now() - toldAt < 2 * MINUTE) return;
  toldAt = Date.now();
  fetch("/card", { method: "HEAD" }).then(leaveIfSignedOut, () => {});
}

async function leaveIfSignedOut() {
  try {
    const answer = await fetch("/api/v1/me");
    const shown = document.documentElement.dataset.player;
    const other = answer.ok && (await answer.json()).player.id !== shown;
    if (other || answer.status === 401) location.replace("/card");
  } catch {
    // While the device is offline, the page stays as it is.
  }
}

// "Not Zoe?" would otherwise warn that a guest's games are lost, but a card brings them back.
addEventListener(
  "click",
  (event) => {
    if (!(event.target instanceof Element && event.target.closest("[data-not-me]"))) return;
    event.stopImmediatePropagation();
    form.requestSubmit();
  },
  { capture: true },
);

if ("shared" in form.dataset) {
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, noteUse, { capture: true });
  setInterval(() => Date.now() - toldAt > 55 * MINUTE && leaveIfSignedOut(), MINUTE / 2);
  document.addEventListener("visibilitychange", () => document.hidden || leaveIfSignedOut());
  addEventListener("pageshow", ({ persisted }) => persisted && leaveIfSignedOut());
}
