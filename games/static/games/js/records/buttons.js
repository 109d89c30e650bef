// The buttons that the daily code's page and a challenge's have in common.

import { find } from "../dom.js";
import { goToGame, onSubmit } from "../home/start.js";
import { canShare, copy, share } from "../share.js";

const SAID = {
  copied: "Copied.",
  failed: "Your browser would not copy it. Select it and copy it by hand.",
  shared: "Shared.",
  cancelled: "Not shared.",
};

/** @param {string} path the API path that starts the attempt */
export function bindButtons(path) {
  const play = document.querySelector("#play");
  if (play instanceof HTMLFormElement) onSubmit(play, () => goToGame(path, {}));

  for (const button of document.querySelectorAll("button")) {
    const source = button.dataset.copy ?? button.dataset.share;
    if (!source) continue;
    const sharing = "share" in button.dataset;
    button.hidden = sharing && !canShare;
    button.addEventListener("click", async () => {
      const text = textOf(find(source));
      const outcome = sharing ? await share({ text }) : (await copy(text)) ? "copied" : "failed";
      find("#copied").textContent = SAID[outcome];
    });
  }
}

/** @param {HTMLElement} element */
const textOf = (element) =>
  element instanceof HTMLInputElement ? element.value : (element.textContent ?? "");
