// Runs "Not Zoe?", which hands a shared browser from its guest to the next person.

import { api, explain, Refusal } from "../net/api.js";
import { el } from "../shared/dom.js";
import { gettext, isolated } from "../shared/i18n.js";
import { act, goTo } from "../shared/taps.js";

/** @typedef {Schemas["PresentGuest"]} Guest */

/** Fetch the current guest afresh, since they may have played after this page was loaded. */
async function presentGuest() {
  try {
    return /** @type {Guest} */ (await api("GET", "/me/guest"));
  } catch (error) {
    // Another tab, or a request whose answer was lost, has already forgotten the guest.
    if (error instanceof Refusal && error.code === "unauthenticated") return null;
    throw error;
  }
}

async function forgetGuest() {
  await api("POST", "/me/new-guest");
  // The server would refuse this page's next request if it still named the last guest.
  delete document.documentElement.dataset.player;
}

/** @param {Guest} guest @returns {Promise<string>} "same", "new", or "" if it was only closed */
function askWho(guest) {
  const name = isolated(guest.name);
  const warning = gettext(
    "A new guest starts with no games, and this browser loses those of %(name)s for good.",
    { name },
  );
  const dialog = el(
    "dialog",
    { id: "who", "aria-labelledby": "who-title", "aria-describedby": "who-warning" },
    el(
      "form",
      { method: "dialog", class: "stack" },
      el("h2", { id: "who-title" }, gettext("Are you %(name)s?", { name })),
      el("p", { id: "who-warning" }, warning),
      el("button", { class: "button", value: "same" }, gettext("Yes, that is me")),
      el("button", { class: "button danger", value: "new" }, gettext("No, start as a new guest")),
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue);
    });
  });
}

/**
 * Ask who is typing if the name changed, so that a new person does not get the guest's games.
 * @param {HTMLInputElement} field
 * @returns {Promise<boolean>} whether to go on, as the same guest or as a new one
 */
export async function confirmWhoTyped(field) {
  const notMe = document.querySelector("[data-not-me]");
  const isTyped = (/** @type {string} */ name) =>
    name.toLowerCase() === field.value.trim().toLowerCase();
  if (!notMe || isTyped(field.defaultValue)) return true;
  const guest = await presentGuest();
  if (!guest?.chosen || !guest.has_games || isTyped(guest.name)) return true;
  const answer = await askWho(guest);
  if (answer === "new") {
    await forgetGuest();
    notMe.remove();
  }
  return answer !== "";
}

/** @param {Element} button */
async function startAsNewGuest(button) {
  document.querySelector("#not-me-trouble")?.remove();
  try {
    const guest = await presentGuest();
    if (guest?.has_games && (await askWho(guest)) !== "new") return;
    if (guest) await forgetGuest();
    await goTo(location.pathname + location.search, { replace: true });
  } catch (error) {
    const trouble = { id: "not-me-trouble", class: "error-text", role: "alert" };
    button.after(el("p", trouble, explain(error)));
  }
}

addEventListener("click", ({ target }) => {
  const button = target instanceof Element && target.closest("[data-not-me]");
  if (button) act(button, () => startAsNewGuest(button));
});
