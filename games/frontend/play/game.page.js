/** The game page. */

import "../accounts/new-guest.js";
import { pageData } from "../shared/dom.js";
import { actions } from "./actions.js";
import { redraw, show } from "./controls.js";
import { hasEnded } from "./facts.js";

/** @type {{state: State} & import("./live-game.js").Visit} */
const page = pageData("game-data");
const game = show(page.state, page);

if (page.state.quick) game.pairing.keepSearching();
if (location.hash === "#replay") {
  // The address is cleaned first, so that a reload shows the result and not the replay again.
  history.replaceState(null, "", location.pathname + location.search);
  if (hasEnded(page.state)) Promise.resolve(actions.replay(game, "")).then(redraw);
}
