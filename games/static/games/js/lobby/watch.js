// The watch page.

import { find } from "../dom.js";
import { plural } from "../plural.js";
import { followLobby } from "./feed.js";
import { GameList } from "./list.js";
import { liveGame } from "./live.js";

const games = new GameList(find("#live"), liveGame);
const fullScreen = find("#full-screen", HTMLAnchorElement);

followLobby((lobby, inTouch) => {
  games.show(lobby.live);
  find("#live-count").textContent = inTouch ? howMany(lobby) : "Reconnecting…";
  const [mostWatched] = lobby.live.toSorted((a, b) => b.watchers - a.watchers);
  fullScreen.hidden = !mostWatched;
  if (mostWatched) fullScreen.href = `/g/${mostWatched.id}?tv=1`;
});

/** @param {import("../types.js").LobbyFrame} lobby */
function howMany({ live, live_count: total }) {
  if (!total) return "";
  return `${live.length < total ? `${live.length} of ` : ""}${plural(total, "game")} in play`;
}
