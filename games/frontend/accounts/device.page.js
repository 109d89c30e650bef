// Runs the pages that show and accept the link to a guest's other device.

import { bindCopying } from "../shared/copying.js";

/** Submit the code in the address, which only asks whose it is, and erase it from the history. */
function takeCode() {
  const code = location.hash.slice(1);
  const field = document.querySelector("input[name=link][type=text]");
  // This also keeps a reload from sending the form again, which would replace the link on show.
  history.replaceState(null, "", location.pathname);
  if (!/^[\da-f]{8}/i.test(code) || !(field instanceof HTMLInputElement)) return;
  field.value = code;
  field.form?.requestSubmit();
}

bindCopying();
takeCode();
addEventListener("hashchange", takeCode);
