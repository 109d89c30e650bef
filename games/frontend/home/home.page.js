// The home page.

import { followInbox } from "../inbox/inbox.js";
import { installWorker } from "../inbox/push.js";
import { followLobby } from "../play/lobby/feed.js";
import { GameList } from "../play/lobby/list.js";
import { liveGame } from "../play/lobby/live.js";
import { find } from "../shared/dom.js";
import { gettext, ngettext, pgettext } from "../shared/i18n.js";
import { bindGameButtons, goToGame } from "../shared/start.js";
import { moved, onPress } from "../shared/taps.js";
import { offer } from "./offer.js";
import { openRules } from "./rules-dialog.js";
import "./send-dialog.js";

const LIVE_BOARDS = 5;

const quickMatch = find("#quick-match");

bindGameButtons();
onPress(find("button", HTMLElement, quickMatch), () => goToGame("/quick-match", {}));
onPress(find("#play-solo"), () =>
  goToGame("/games", { mode: "solo" }, find("#practise-dialog [role=alert]", HTMLElement)),
);
document.addEventListener("click", ({ target }) => {
  const button = target instanceof Element ? target.closest("button") : null;
  const { dialog, rules, close } = button?.dataset ?? {};
  find("#trouble").textContent = "";
  if (close !== undefined) button?.closest("dialog")?.close();
  if (dialog) find(dialog, HTMLDialogElement).showModal();
  if (rules) openRules(rules);
});

// The Back button may restore a cached page, which would lack the game just started.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

followInbox(refreshRivals);
const offers = new GameList(find("#offers"), offer);
const live = document.getElementById("live");
const liveGames = live && new GameList(live, liveGame, LIVE_BOARDS);
followLobby((lobby, inTouch) => {
  offers.show(lobby.open);
  showQuickMatch(lobby.online, inTouch);
  if (!liveGames) return;
  liveGames.show(lobby.live);
  find("#live-count").textContent =
    lobby.live_count > 1
      ? ngettext("All %(count)s game", "All %(count)s games", lobby.live_count)
      : pgettext("verb", "Watch");
});

/**
 * Redraw the list of rivals from a fresh copy of the page, since the server renders that list and
 * leaves out a rival whose offer is in the inbox.
 */
async function refreshRivals() {
  // If the request fails, the list stays as it is, and the next visit corrects it.
  const html = await fetch("/")
    .then((response) => response.text())
    .catch(() => "");
  const fresh = new DOMParser().parseFromString(html, "text/html").querySelector("#rivals");
  const shown = document.querySelector("#rivals");
  if (!fresh || fresh.isEqualNode(shown)) return;
  shown?.remove();
  find("#inbox").after(fresh);
  bindGameButtons(fresh);
  moved(find(".home"));
}

/** Offer a quick match while somebody else is online. @param {number} online @param {boolean} inTouch */
function showQuickMatch(online, inTouch) {
  find("#online").textContent = inTouch
    ? ngettext("%(count)s online", "%(count)s online", online)
    : gettext("Reconnecting…");
  const alone = online < 2;
  if (quickMatch.hidden === alone) return;
  if (quickMatch.contains(document.activeElement)) find("h1").focus({ preventScroll: true });
  quickMatch.hidden = alone;
  for (const shifted of [quickMatch, find("#offers"), live]) if (shifted) moved(shifted);
}

// An installed site starts at this page. A private window may refuse the service worker.
addEventListener("load", () => installWorker()?.catch(() => {}));
