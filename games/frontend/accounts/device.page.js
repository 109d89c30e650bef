// Runs the pages that show and accept the link to a guest's other device.

import { bindCopying } from "../shared/copying.js";

/** Submit the code in the URL, which only looks up its player, and remove it from the history. */
function takeCode() {
  const code = location.hash.slice(1);
  const field = document.querySelector("input[name=link][type=text]");
  // Replacing the entry also stops a reload from resending the form and making another link.
  history.replaceState(null, "", location.pathname);
  if (!/^[\da-f]{8}/i.test(code) || !(field instanceof HTMLInputElement)) return;
  field.value = code;
  field.form?.requestSubmit();
}

bindCopying();
takeCode();
addEventListener("hashchange", takeCode);
