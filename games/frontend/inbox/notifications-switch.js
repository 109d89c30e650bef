// The switch for notifications in this browser.

import { find } from "../shared/dom.js";
import { gettext } from "../shared/i18n.js";
import { onPress } from "../shared/taps.js";
import { isOn, obstacle, switchOff, switchOn } from "./push.js";

const button = find("#notifications button", HTMLButtonElement);
const note = find("#notifications [role=status]");
const usualNote = note.textContent;

/** @param {string} trouble */
function show(trouble) {
  button.textContent = isOn() ? gettext("Switch off") : gettext("Switch on");
  button.disabled = Boolean(obstacle());
  const state = isOn() ? gettext("Notifications are on in this browser.") : usualNote;
  note.textContent = trouble || obstacle() || state;
}

onPress(button, () => (isOn() ? switchOff() : switchOn()).then(show));
show("");
