import { find } from "../shared/dom.js";
import { gettext } from "../shared/i18n.js";
import { copy, publicLink } from "../shared/share.js";

const label = find("#copy-link span");

find("#copy-link").addEventListener("click", async () => {
  label.textContent = (await copy(publicLink(location.pathname + location.search)))
    ? gettext("Copied")
    : gettext("Copy it from the address bar");
  setTimeout(() => label.replaceChildren(gettext("Copy link")), 3000);
});
