// The home page.

import { followInbox } from "../inbox/inbox.js";
import { installWorker } from "../inbox/push.js";
import { followLobby } from "../play/lobby/feed.js";
import { GameList } from "../play/lobby/list.js";
import { liveGame } from "../play/lobby/live.js";
import { find } from "../shared/dom.js";
import { gettext, ngettext, pgettext } from "../shared/i18n.js";
import { bindGameButtons } from "../shared/start.js";
import { openName } from "./name-dialog.js";
import { offer } from "./offer.js";
import { botLevel } from "./opponent-dialogs.js";
import { refreshRivals } from "./rivals.js";
import { openRules } from "./rules-dialog.js";

const LIVE_BOARDS = 5;

bindGameButtons();
document.addEventListener("click", ({ target }) => {
  const button = target instanceof Element ? target.closest("button") : null;
  const { dialog, rules, rename, close } = button?.dataset ?? {};
  find("#trouble").textContent = "";
  if (close !== undefined) button?.closest("dialog")?.close();
  if (dialog) find(dialog, HTMLDialogElement).showModal();
  if (rules) openRules(rules === "bot" ? botLevel() : rules);
  if (rename !== undefined) openName();
});

// The Back button may restore a cached page, which would lack the game just started.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

followInbox(refreshRivals);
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
      : pgettext("verb", "Watch");
});

// An installed site starts at this page. A private window may refuse the service worker.
addEventListener("load", () => installWorker()?.catch(() => {}));
