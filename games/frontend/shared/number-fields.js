/** A browser's number field drops digits that are not 0–9, such as those of an Arabic keyboard. */

import { plain } from "../board/typing.js";

/** Enter digits of any script, typed or pasted, as 0–9. @param {HTMLFormElement} form */
export function acceptAnyDigits(form) {
  form.addEventListener("beforeinput", (event) => {
    const { target, data, cancelable } = event;
    if (!(target instanceof HTMLInputElement && target.type === "number")) return;
    const digits = plain(data ?? "").trim();
    if (!cancelable || digits === data || !/^\d+$/.test(digits)) return;
    event.preventDefault();
    // A number field hides its caret from scripts, so only this command can insert at it.
    document.execCommand("insertText", false, digits);
  });
}
