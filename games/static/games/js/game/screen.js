/** Puts a table on the screen: the page, its dialog and the tab's title. */

import { find } from "../dom.js";
import { hasEnded, taskOf } from "./facts.js";
import { patch } from "./patch.js";
import { dialogOf } from "./views/dialogs.js";
import { pageOf } from "./views/layout.js";
import { outcome, titleOf } from "./words.js";

/** @typedef {import("./table.js").Table} Table */

export const root = find("#game");
export const dialog = find("#game-dialog", HTMLDialogElement);
const wide = matchMedia("(width >= 960px) and (height >= 540px)");

/** @param {Table} table */
export function draw(table) {
  const focused = document.activeElement;
  patch(root, pageOf(table, wide.matches));
  drawDialog(table);
  for (const rows of document.querySelectorAll(".rows")) showLatestRow(rows);
  if (focused && !focused.isConnected) focusNextStep();
  document.title = [headline(table), titleOf(table.state), "Mastermind"]
    .filter(Boolean)
    .join(" · ");
}

/** Focus the row being composed, or else whatever has taken its place. */
export function focusNextStep() {
  const next = (dialog.open ? dialog : root).querySelector("[data-focus]");
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
}

/** @param {Table} table */
function drawDialog(table) {
  const content = dialogOf(table);
  if (!content) {
    table.dialog = "";
    dialog.close();
  }
  patch(dialog, content ? [content] : []);
  if (content && !dialog.open) dialog.showModal();
}

/** @type {WeakMap<Element, string>} */
const scrolledFor = new WeakMap();

/** Scroll only when a row comes or the space changes, so that looking back is left alone. @param {Element} rows */
function showLatestRow(rows) {
  const live = [...rows.querySelectorAll(".row:not(.future)")];
  const position = [live.length, rows.clientHeight, rows.scrollHeight, rows.ariaLabel].join();
  const latest = live.at(-1);
  if (scrolledFor.get(rows) === position || !(latest instanceof HTMLElement)) return;
  scrolledFor.set(rows, position);
  const below = latest.nextElementSibling ? latest.offsetTop + latest.offsetHeight + 8 : 1e6;
  rows.scrollTop = below - rows.clientHeight;
}

/** @param {Table} table */
function headline({ state, inTouch, rematch }) {
  if (!inTouch) return "Out of touch";
  if (rematch.offer?.status === "waiting") return "Rematch offered";
  if (hasEnded(state)) return outcome(state)[0];
  if (taskOf(state)) return "Your move";
  if (state.status !== "waiting") return "";
  const awaited = state.you !== null && !state.seats[state.you].ready;
  return awaited && state.seats.length === state.capacity ? "Ready?" : "Waiting";
}
