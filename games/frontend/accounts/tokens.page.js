// The pages that show a new token or entry link, which can be shown only once.

import "../shared/local-times.js";
import { gettext } from "../shared/i18n.js";
import { copy } from "../shared/share.js";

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
