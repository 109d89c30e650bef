import "./follow-party.js";
import { el, find } from "../shared/dom.js";
import { gettext } from "../shared/i18n.js";
import { copy, publicLink } from "../shared/share.js";
import { goToGame } from "../shared/start.js";
import { onPress } from "../shared/taps.js";

const label = find("#copy-link span");

find("#copy-link").addEventListener("click", async () => {
  label.textContent = (await copy(publicLink(location.pathname + location.search)))
    ? gettext("Copied")
    : gettext("Copy it from the address bar");
  setTimeout(() => label.replaceChildren(gettext("Copy link")), 3000);
});

// "Try again from here" starts a game from the position that its button names.
for (const button of document.querySelectorAll("[data-try-again]")) {
  const [game, ...numbers] = (button.getAttribute("data-try-again") ?? "").split(" ");
  const [round, seat, row] = numbers.map(Number);
  const trouble = el("span", { class: "error-text", role: "alert" });
  button.after(trouble);
  onPress(button, () => goToGame(`/games/${game}/try-again`, { round, seat, row }, trouble));
}
