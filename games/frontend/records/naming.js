// The optional name beside a challenge's button.

import { confirmWhoTyped } from "../accounts/new-guest.js";
import { api } from "../net/api.js";

/**
 * Save the name in the field, unless it is saved already. It may be prefilled from a party.
 * @param {HTMLFormElement} form @returns {Promise<boolean>} false if the player cancelled
 */
export async function saveName(form) {
  const field = form.elements.namedItem("name");
  if (!(field instanceof HTMLInputElement)) return true;
  if (field.value.trim() && field.value !== field.dataset.saved) {
    if (!(await confirmWhoTyped(field))) return false;
    await api("PATCH", "/me", { name: field.value });
    field.defaultValue = field.value;
    field.dataset.saved = field.value;
  }
  return true;
}
