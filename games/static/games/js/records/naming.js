// The optional name beside a challenge's button.

import { api } from "../api.js";

/** Take the name that was typed, if there is a new one. @param {HTMLFormElement} form */
export async function saveName(form) {
  const field = form.elements.namedItem("name");
  if (!(field instanceof HTMLInputElement)) return;
  if (field.value.trim() && field.value !== field.defaultValue) {
    await api("PATCH", "/me", { name: field.value });
    field.defaultValue = field.value;
  }
}
