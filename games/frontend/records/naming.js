// The optional name beside a challenge's button.

import { confirmWhoTyped } from "../accounts/new-guest.js";
import { api } from "../net/api.js";

/**
 * Take the name that was typed, if there is a new one.
 * @param {HTMLFormElement} form @returns {Promise<boolean>} false if the player thought better of it
 */
export async function saveName(form) {
  const field = form.elements.namedItem("name");
  if (!(field instanceof HTMLInputElement)) return true;
  if (field.value.trim() && field.value !== field.defaultValue) {
    if (!(await confirmWhoTyped(field))) return false;
    await api("PATCH", "/me", { name: field.value });
    field.defaultValue = field.value;
  }
  return true;
}
