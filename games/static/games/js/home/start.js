// Every button on the home page ends the same way: ask the server, then go to the game.

import { api, explain } from "../api.js";
import { find } from "../dom.js";

let busy = false;

/**
 * A second press while the first is on its way does nothing, so a double tap makes one game.
 * @param {string} path an API path that answers with a game's state
 * @param {object} body
 * @param {HTMLElement} [trouble] where a refusal is shown
 */
export async function goToGame(path, body, trouble = find("#trouble")) {
  if (busy) return;
  busy = true;
  trouble.textContent = "";
  try {
    const { id } = await api("POST", path, body);
    location.assign(`/g/${id}`);
  } catch (error) {
    busy = false;
    trouble.textContent = explain(error);
  }
}

/**
 * @param {HTMLFormElement} form
 * @param {(fields: Record<string, FormDataEntryValue>) => void} send
 */
export function onSubmit(form, send) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    send(Object.fromEntries(new FormData(form, event.submitter)));
  });
}
