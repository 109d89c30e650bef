// The dialog in which a visitor chooses or changes their name.

import { confirmWhoTyped } from "../accounts/new-guest.js";
import { api, explain } from "../net/api.js";
import { find } from "../shared/dom.js";
import { onSubmit } from "../shared/start.js";
import { goTo } from "../shared/taps.js";

const dialog = find("#name-dialog", HTMLDialogElement);

export function openName() {
  dialog.showModal();
  find("input", HTMLInputElement, dialog).select();
}

onSubmit(find("form", HTMLFormElement, dialog), async ({ name }) => {
  try {
    if (!(await confirmWhoTyped(find("input", HTMLInputElement, dialog)))) return;
    await api("PATCH", "/me", { name });
    await goTo("/", { replace: true });
  } catch (error) {
    find("[role=alert]", HTMLElement, dialog).textContent = explain(error);
  }
});
