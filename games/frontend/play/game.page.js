/** The game page. */

import { pageData } from "../shared/dom.js";
import { show } from "./controls.js";

/** @type {{state: State} & import("./live-game.js").Visit} */
const page = pageData("game-data");
let game = show(page.state, page);

/** @param {State} state */
function showNext(state) {
  game = show(state, page);
}

if (page.tv) import("../watching/index.js").then((tv) => tv.keepWatching(() => game, showNext));
if (page.state.quick) game.pairing.keepSearching();
