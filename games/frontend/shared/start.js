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
  const options = NEW_GAMES.includes(path) ? { ...body, tiebreak: true } : body;
  await showingRefusal(async () => goTo(`/g/${(await api("POST", path, options)).id}`), trouble);
}

/** Run requests, and show why if one is refused. @param {() => Promise<unknown>} requests */
export async function showingRefusal(requests, trouble = find("#trouble")) {
  try {
    await requests();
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
 *   the promise that this returns settles, and a refusal that it throws is shown in #trouble
 */
export function onSubmit(form, send) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const fields = Object.fromEntries(new FormData(form, event.submitter));
    act(form, () => showingRefusal(async () => send(fields)));
  });
}
