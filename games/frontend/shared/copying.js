// The buttons that copy or share a daily result or a challenge's link.

import { find } from "./dom.js";
import { gettext } from "./i18n.js";
import { canShare, copy, share } from "./share.js";
import { onPress } from "./taps.js";

const SAID = {
  copied: gettext("Copied."),
  failed: gettext("Your browser would not copy it. Select it and copy it by hand."),
  shared: gettext("Shared."),
  cancelled: gettext("Not shared."),
};

export function bindCopying() {
  for (const button of document.querySelectorAll("button")) {
    const source = button.dataset.copy ?? button.dataset.share;
    if (!source) continue;
    const sharing = "share" in button.dataset;
    button.hidden = sharing && !canShare;
    const send = async () => {
      const text = textOf(find(source));
      const outcome = sharing ? await share({ text }) : (await copy(text)) ? "copied" : "failed";
      find("#copied").textContent = SAID[outcome];
    };
    onPress(button, send);
  }
}

/** @param {HTMLElement} element */
const textOf = (element) =>
  element instanceof HTMLInputElement ? element.value : (element.textContent ?? "");
