// Runs the pages about a club's members: inviting one to a game, joining, and cards.

import { confirmWhoTyped } from "../accounts/new-guest.js";
import { explain } from "../net/api.js";
import { bindCopying } from "../shared/copying.js";
import { el, find } from "../shared/dom.js";
import { bindGameButtons } from "../shared/start.js";

/** Put the code from a card's QR code into the form, and erase it from the history. */
function takeCode() {
  const field = document.querySelector("input.card-code");
  if (!location.hash || !(field instanceof HTMLInputElement)) return;
  const [, code] = location.hash.match(/^#([\dA-Z]{12})$/) ?? [];
  if (!code) return;
  field.value = code.replace(/.{4}(?!$)/g, "$& ");
  history.replaceState(null, "", location.pathname);
  field.form?.querySelector("button")?.focus();
}

/** Keep somebody who types their own name on a shared browser from becoming its last guest. */
function askWhoJoins() {
  const field = document.querySelector("#join input[name=name]");
  if (!(field instanceof HTMLInputElement) || !document.querySelector("[data-not-me]")) return;
  const form = find("#join", HTMLFormElement);
  const trouble = el("p", { class: "error-text", role: "alert" });
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    try {
      if (!(await confirmWhoTyped(field))) return;
      find("[name=player]", HTMLInputElement, form).value =
        document.documentElement.dataset.player ?? "";
      form.submit();
    } catch (error) {
      trouble.textContent = explain(error);
      form.append(trouble);
    }
  });
}

bindCopying();
bindGameButtons();
askWhoJoins();
takeCode();
addEventListener("hashchange", takeCode);
document.querySelector("#print")?.addEventListener("click", () => print());
