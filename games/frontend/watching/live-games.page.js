// The watch page.

import { followLobby } from "../play/lobby/feed.js";
import { GameList } from "../play/lobby/list.js";
import { liveGame } from "../play/lobby/live.js";
import { find } from "../shared/dom.js";
import { gettext, ngettext } from "../shared/i18n.js";

const games = new GameList(find("#live"), liveGame);
const fullScreen = find("#full-screen", HTMLAnchorElement);

/** Null while games are live. @type {Promise<{stop: () => void} | null> | null} */
let rerun = null;

/** Start replaying a finished game. After a failure, the lobby's next frame tries again. */
async function startRerun() {
  try {
    const [{ Rerun }, showing] = await Promise.all([
      import("./rerun.js"),
      fetch("/watch/rerun").then((response) => response.json()),
    ]);
    return new Rerun(find("#rerun"), showing);
  } catch {
    rerun = null;
    return null;
  }
}

followLobby((lobby, inTouch) => {
  games.show(lobby.live);
  if (lobby.live.length) {
    rerun?.then((playing) => playing?.stop());
    rerun = null;
  } else rerun ??= startRerun();
  find("#live-count").textContent = inTouch ? howMany(lobby) : gettext("Reconnecting…");
  const [mostWatched] = lobby.live.toSorted((a, b) => b.watchers - a.watchers);
  fullScreen.hidden = !mostWatched;
  if (mostWatched) fullScreen.href = `/g/${mostWatched.id}?tv=1&follow=live`;
}, 24);

/** @param {Lobby} lobby */
function howMany({ live, live_count: total }) {
  if (!total) return "";
  const shown = live.length;
  return shown < total
    ? ngettext(
        "%(shown)s of %(count)s game in play",
        "%(shown)s of %(count)s games in play",
        total,
        { shown },
      )
    : ngettext("%(count)s game in play", "%(count)s games in play", total);
}
