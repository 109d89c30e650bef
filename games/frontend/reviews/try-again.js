// "Try again from here" starts a game from the position that its button names.

import { el } from "../shared/dom.js";
import { goToGame } from "../shared/start.js";
import { onPress } from "../shared/taps.js";

for (const button of document.querySelectorAll("[data-try-again]")) {
  const [game, ...numbers] = (button.getAttribute("data-try-again") ?? "").split(" ");
  const [round, seat, row] = numbers.map(Number);
  const trouble = el("span", { class: "error-text", role: "alert" });
  button.after(trouble);
  onPress(button, () => goToGame(`/games/${game}/try-again`, { round, seat, row }, trouble));
}
