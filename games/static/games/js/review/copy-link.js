import { find } from "../dom.js";
import { copy } from "../share.js";

const label = find("#copy-link span");

find("#copy-link").addEventListener("click", async () => {
  label.textContent = (await copy(location.href)) ? "Copied" : "Copy it from the address bar";
  setTimeout(() => label.replaceChildren("Copy link"), 3000);
});
