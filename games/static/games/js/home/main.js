// The home page.

import { find } from "../dom.js";
import { followLobby } from "../lobby/feed.js";
import { GameList } from "../lobby/list.js";
import { liveGame } from "../lobby/live.js";
import { openName } from "./name-dialog.js";
import { offer } from "./offer.js";
import { openRules } from "./rules-dialog.js";
import { goToGame, onSubmit } from "./start.js";

const LIVE_BOARDS = 5;

document.addEventListener("click", ({ target }) => {
  const button = target instanceof Element ? target.closest("button") : null;
  const { start, rules, rename, close } = button?.dataset ?? {};
  find("#trouble").textContent = "";
  if (start) goToGame("/games", { mode: start });
  if (rules) openRules(rules);
  if (rename !== undefined) openName();
  if (close !== undefined) button?.closest("dialog")?.close();
});

onSubmit(find("#play-bot", HTMLFormElement), (fields) => goToGame("/games", fields));
onSubmit(find("#quick-match", HTMLFormElement), ({ preset }) => {
  goToGame("/quick-match", preset === "rated" ? { preset: "classic", rated: true } : { preset });
});

// Coming Back to a frozen copy would hide the game that was just started.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

const offers = new GameList(find("#offers"), offer);
const liveGames = new GameList(find("#live"), liveGame);
followLobby((lobby, inTouch) => {
  offers.show(lobby.open);
  liveGames.show(lobby.live, LIVE_BOARDS);
  const online = lobby.online > 1 ? `${lobby.online} online` : "";
  find("#online").textContent = inTouch ? online : "Reconnecting…";
  find("#live-count").textContent =
    lobby.live_count > 1 ? `All ${lobby.live_count} games` : "Watch";
});

for (const select of document.querySelectorAll(".choices select")) {
  remember(/** @type {HTMLSelectElement} */ (select));
}

/** Keep a choice for the next visit. @param {HTMLSelectElement} select */
function remember(select) {
  const key = `home.${select.name}`;
  const kept = localStorage.getItem(key);
  if ([...select.options].some(({ value }) => value === kept)) select.value = String(kept);
  select.addEventListener("change", () => localStorage.setItem(key, select.value));
}
