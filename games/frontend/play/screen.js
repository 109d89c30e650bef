/** Puts a game on the screen: the page, its dialog and the tab's title. */

import { pushOffer } from "../inbox/push.js";
import { find } from "../shared/dom.js";
import { gettext } from "../shared/i18n.js";
import { patch } from "../shared/patch.js";
import { siteName } from "../shared/site-name.js";
import { stayAwake } from "../shared/stay-awake.js";
import { hasEnded, isFull, isSlow, taskOf } from "./facts.js";
import { markNames } from "./names.js";
import { outcome } from "./outcome.js";
import { arrivalPage } from "./views/arriving.js";
import { dialogOf } from "./views/dialogs.js";
import { pageOf } from "./views/layout.js";
import { titleOf } from "./words.js";

export const root = find("#game");
export const dialog = find("#game-dialog", HTMLDialogElement);
export const wide = matchMedia("(width >= 960px) and (height >= 540px)");

/** @param {LiveGame} game */
export function draw(game) {
  const focused = document.activeElement;
  const page =
    arrivalPage(game) ?? game.watching.page(game, wide.matches) ?? pageOf(game, wide.matches);
  patch(root, page.map(markNames));
  drawDialog(game);
  // A party's page keeps the screen awake itself, since it must stay on between games too.
  if (!game.party) stayAwake(isUnderWay(game.state));
  if (root.querySelector(".push-slot:empty")) offerPush();
  for (const rows of document.querySelectorAll(".rows")) showLatestRow(rows);
  if (focused instanceof HTMLElement && focused !== document.body) keepFocus(focused);
  const title = [headline(game), titleOf(game.state), siteName()].filter(Boolean).join(" · ");
  const { inbox } = document.documentElement.dataset;
  document.title = inbox ? `(${inbox}) ${title}` : title;
}

/** Return whether a move may come at any moment. @param {State} state */
const isUnderWay = (state) =>
  state.status === "playing" && (!isSlow(state) || taskOf(state) !== null);

/** Add the offer of notifications. It updates itself, so it goes in a slot that is drawn empty. */
function offerPush() {
  const offer = pushOffer();
  if (offer) root.querySelector(".push-slot:empty")?.append(offer);
}

/** @param {Element} element @returns {boolean} whether it took the focus */
function focus(element) {
  if (element instanceof HTMLElement) element.focus({ preventScroll: true });
  return document.activeElement === element;
}

/** Restore the focus, which a moved or removed element loses. @param {HTMLElement} focused */
function keepFocus(focused) {
  if (focused === root || (document.activeElement === document.body && !focus(focused))) {
    focusNextStep();
  }
}

/** Focus the row being composed, or else whatever has taken its place, or else the whole game. */
export function focusNextStep() {
  [...(dialog.open ? dialog : root).querySelectorAll("[data-focus]"), root].some(focus);
}

/** @param {LiveGame} game */
function drawDialog(game) {
  const content = dialogOf(game);
  if (!content) {
    game.dialog = "";
    dialog.close();
  }
  patch(dialog, content ? [markNames(content)] : []);
  if (content && !dialog.open) dialog.showModal();
}

/** @type {WeakMap<Element, string>} */
const scrolledFor = new WeakMap();

/** Scroll down only on a new row or a resize, so players can look back. @param {Element} rows */
function showLatestRow(rows) {
  const live = [...rows.querySelectorAll(".row:not(.future)")];
  const position = [live.length, rows.clientHeight, rows.scrollHeight, rows.ariaLabel].join();
  const latest = live.at(-1);
  if (scrolledFor.get(rows) === position || !(latest instanceof HTMLElement)) return;
  scrolledFor.set(rows, position);
  const below = latest.nextElementSibling ? latest.offsetTop + latest.offsetHeight + 8 : 1e6;
  rows.scrollTop = below - rows.clientHeight;
}

/** @param {LiveGame} game */
function headline({ state, inTouch, rematch }) {
  if (!inTouch) return gettext("Out of touch");
  if (rematch.offer?.status === "waiting") return gettext("Rematch offered");
  if (hasEnded(state)) return outcome(state)[0];
  if (taskOf(state)) return gettext("Your move");
  if (state.status !== "waiting") return "";
  const awaited = state.you !== null && !state.seats[state.you].ready;
  return awaited && isFull(state) ? gettext("Ready?") : gettext("Waiting");
}
