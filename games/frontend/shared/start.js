// Buttons and forms that start something: ask the server, then go to the game.

import { api, explain } from "../net/api.js";
import { find } from "./dom.js";
import { act, goTo, onPress } from "./taps.js";

/** These paths take a game's options. Every game that a page starts has a tie-break. */
const NEW_GAMES = ["/games", "/quick-match"];

/**
 * @param {string} path an API path that answers with a game's state
 * @param {object} body
 * @param {HTMLElement} [trouble] where a refusal is shown
 */
export async function goToGame(path, body, trouble = find("#trouble")) {
  trouble.textContent = "";
  try {
    const { id } = await api(
      "POST",
      path,
      NEW_GAMES.includes(path) ? { ...body, tiebreak: true } : body,
    );
    await goTo(`/g/${id}`);
  } catch (error) {
    trouble.textContent = explain(error);
  }
}

/**
 * A button's `data-game` holds the options of the game that it makes, as JSON.
 * @param {ParentNode} within
 */
export function bindGameButtons(within = document) {
  for (const button of within.querySelectorAll("button[data-game]")) {
    const options = JSON.parse(button.getAttribute("data-game") ?? "");
    onPress(button, () => goToGame("/games", options));
  }
}

/**
 * @param {HTMLFormElement} form
 * @param {(fields: Record<string, FormDataEntryValue>) => unknown} send the form is busy until
 *   the promise that this returns settles
 */
export function onSubmit(form, send) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    act(form, () => send(Object.fromEntries(new FormData(form, event.submitter))));
  });
}
