// The form by which a visitor takes a name and enters a party.

import { confirmWhoTyped } from "../accounts/new-guest.js";
import { api } from "../net/api.js";
import { ensureGuest } from "../net/guest.js";
import { onSubmit } from "../shared/start.js";
import { goTo } from "../shared/taps.js";

const form = document.querySelector("#enter");

if (form instanceof HTMLFormElement) {
  onSubmit(form, async () => {
    const field = form.querySelector("input");
    if (field && !(await confirmWhoTyped(field))) return;
    const name = field?.value.trim() || null;
    await ensureGuest();
    await api("POST", `/parties/${form.dataset.party}/commands`, { type: "join", name });
    await goTo(`${location.pathname}?play=1`, { replace: true });
  });
  // A club's member has pressed Join on their home page already, and has no name to type.
  if (location.hash === "#join" && "club" in form.dataset) form.requestSubmit();
}
