// Asks for a review that nobody has opened yet, then shows the page again with it.

import { api, explain } from "../net/api.js";

const PAUSE_MS = 1000;

/** @param {HTMLButtonElement} button */
async function workOut(button) {
  const status = /** @type {Element} */ (button.nextElementSibling);
  button.disabled = true;
  status.textContent = "Working it out…";
  try {
    while (!(await api("GET", `/games/${button.dataset.review}/review`)).rounds) {
      await new Promise((resume) => setTimeout(resume, PAUSE_MS));
    }
    location.reload();
  } catch (error) {
    status.textContent = explain(error);
    button.disabled = false;
  }
}

const button = document.querySelector("button[data-review]");
if (button instanceof HTMLButtonElement) button.addEventListener("click", () => workOut(button));
