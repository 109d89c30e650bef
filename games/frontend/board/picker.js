/** Holes and colours for choosing a code in a form, away from a game's page. */

import { patch } from "../shared/patch.js";
import { holes, tray } from "./composer.js";

/** @param {HTMLElement} picker @param {Draft} draft */
export function drawPicker(picker, draft) {
  const parts = [holes(draft), tray(draft)];
  for (const part of parts) {
    for (const button of part.querySelectorAll("button")) button.type = "button";
  }
  patch(picker, parts);
}

/**
 * Place a colour that is pressed, and empty a hole that is pressed.
 * @param {HTMLElement} picker @param {() => Draft} draft @param {() => void} changed
 */
export function bindPicker(picker, draft, changed) {
  picker.addEventListener("click", ({ target }) => {
    const button = target instanceof Element && target.closest("button");
    if (!button) return;
    const { pick, hole } = button.dataset;
    if (pick) draft().place(pick);
    else draft().clear(Number(hole));
    changed();
  });
  // A clicked colour must not take the focus, or Enter would place it again.
  picker.addEventListener("mousedown", (event) => event.preventDefault());
}
