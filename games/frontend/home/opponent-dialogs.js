// The dialogs for a quick match and for a game against a bot.

import { find } from "../shared/dom.js";
import { goToGame, onSubmit } from "../shared/start.js";
import { keep, recall } from "../shared/storage.js";

const quick = find("#quick-match form", HTMLFormElement);
const bot = find("#play-bot form", HTMLFormElement);

export const botLevel = () => find("select", HTMLSelectElement, bot).value;

/** @param {HTMLFormElement} form */
const troubleIn = (form) => find("[role=alert]", HTMLElement, form);

onSubmit(bot, (fields) => goToGame("/games", fields, troubleIn(bot)));
onSubmit(quick, ({ mode, preset }) => {
  const board = preset === "rated" ? { preset: "classic", rated: true } : { preset };
  return goToGame("/quick-match", { mode, ...board }, troubleIn(quick));
});

for (const form of [quick, bot]) form.querySelectorAll("select").forEach(remember);

/** Keep a choice for the next visit. @param {HTMLSelectElement} select */
function remember(select) {
  const key = `home.${select.name}`;
  const kept = recall(key);
  if ([...select.options].some(({ value }) => value === kept)) select.value = kept;
  select.addEventListener("change", () => keep(key, select.value));
}
