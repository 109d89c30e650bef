// The page that shows a new token.

import { gettext } from "../i18n.js";
import { copy } from "../share.js";

const token = document.getElementById("token");
const button = document.getElementById("copy-token");

if (token && button) {
  // Reloading would otherwise send the form again and make another token.
  history.replaceState(null, "", location.href);
  button.addEventListener("click", async () => {
    button.textContent = (await copy(token.textContent ?? ""))
      ? gettext("Copied")
      : gettext("Select it to copy");
  });
}
