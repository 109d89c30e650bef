/** The game page. */

import { pageData } from "../dom.js";
import { show } from "./controls.js";

/** @type {{state: import("../types.js").State} & import("./live-game.js").Visit} */
const page = pageData("game-data");
let game = show(page.state, page);

/** @param {import("../types.js").State} state */
function showNext(state) {
  game = show(state, page);
}

if (page.tv) import("./tv.js").then((tv) => tv.keepWatching(() => game, showNext));
if (page.state.quick) game.pairing.keepSearching();
