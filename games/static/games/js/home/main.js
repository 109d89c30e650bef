// The home page.

import { find } from "../dom.js";
import { gettext, ngettext } from "../i18n.js";
import { followLobby } from "../lobby/feed.js";
import { GameList } from "../lobby/list.js";
import { liveGame } from "../lobby/live.js";
import { keep, recall } from "../storage.js";
import { act } from "../taps.js";
import { openName } from "./name-dialog.js";
import { offer } from "./offer.js";
import { openRules } from "./rules-dialog.js";
import { goToGame, onSubmit } from "./start.js";

const LIVE_BOARDS = 5;

document.addEventListener("click", ({ target }) => {
  const button = target instanceof Element ? target.closest("button") : null;
  const { start, rules, rename, close } = button?.dataset ?? {};
  find("#trouble").textContent = "";
  if (button && start) act(button, () => goToGame("/games", { mode: start }));
  if (rules) openRules(rules);
  if (rename !== undefined) openName();
  if (close !== undefined) button?.closest("dialog")?.close();
});

onSubmit(find("#play-bot", HTMLFormElement), (fields) => goToGame("/games", fields));
onSubmit(find("#quick-match", HTMLFormElement), ({ preset }) =>
  goToGame("/quick-match", preset === "rated" ? { preset: "classic", rated: true } : { preset }),
);

// Coming Back to a frozen copy would hide the game that was just started.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

const offers = new GameList(find("#offers"), offer);
const liveGames = new GameList(find("#live"), liveGame, LIVE_BOARDS);
followLobby((lobby, inTouch) => {
  offers.show(lobby.open);
  liveGames.show(lobby.live);
  const online =
    lobby.online > 1 ? ngettext("%(count)s online", "%(count)s online", lobby.online) : "";
  find("#online").textContent = inTouch ? online : gettext("Reconnecting…");
  find("#live-count").textContent =
    lobby.live_count > 1
      ? ngettext("All %(count)s game", "All %(count)s games", lobby.live_count)
      : gettext("Watch");
});

for (const select of document.querySelectorAll(".choices select")) {
  remember(/** @type {HTMLSelectElement} */ (select));
}

/** Keep a choice for the next visit. @param {HTMLSelectElement} select */
function remember(select) {
  const key = `home.${select.name}`;
  const kept = recall(key);
  if ([...select.options].some(({ value }) => value === kept)) select.value = kept;
  select.addEventListener("change", () => keep(key, select.value));
}
