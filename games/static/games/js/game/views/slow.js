/** What a slow game adds to the page: a code set before anyone has come, and leave to go away. */

import { el } from "../../dom.js";
import { gettext } from "../../i18n.js";
import { setter } from "./dock.js";
import { div, note } from "./parts.js";

/** @typedef {import("../live-game.js").LiveGame} LiveGame */

/** screen.js puts the offer of notifications in the slot. */
export const mayLeave = () => [
  note(gettext("You can close this page. The home page will say when it is your move.")),
  div("push-slot"),
];

/** @param {LiveGame} game @param {import("../../board/draft.js").Draft} draft @param {string} name */
export const earlyCode = (game, draft, name) =>
  el("div", { class: "early phone" }, div("dock", setter(game, draft, name, false)));
