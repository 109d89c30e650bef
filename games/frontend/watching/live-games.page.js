// The watch page.

import { followLobby } from "../play/lobby/feed.js";
import { GameList } from "../play/lobby/list.js";
import { liveGame } from "../play/lobby/live.js";
import { find } from "../shared/dom.js";
import { gettext, ngettext } from "../shared/i18n.js";
import { bestGame } from "./best-game.js";

const others = new GameList(find("#others"), liveGame);
const bigScreen = find("#big-screen", HTMLAnchorElement);

/** @type {Lobby["live"]} */
let live = [];
/** The id of the live game that is shown large, or "" beside a replay. @type {string | null} */
let chosen = null;

function drawList() {
  const large = chosen ?? bestGame(live)?.id;
  others.show(live.filter(({ id }) => id !== large));
  find(".no-games").hidden = Boolean(large || live.length);
  bigScreen.hidden = !large;
  bigScreen.href = `/g/${large}?tv=1`;
}

// The list does not wait for the larger script that draws a whole game.
const featured = import("./featured.js").then(
  ({ Featured }) =>
    new Featured(find("#featured"), (id) => {
      chosen = id;
      drawList();
    }),
);

followLobby((lobby, inTouch) => {
  live = lobby.live;
  drawList();
  featured.then((place) => place.follow(live));
  find("#live-count").textContent = inTouch ? howMany(lobby) : gettext("Reconnecting…");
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
