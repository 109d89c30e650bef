/** The game page: joins the table to the screen, the pointer and the keyboard. */

import { spokenCode, usesDigits } from "../board/colours.js";
import { bindGestures } from "../board/gestures.js";
import { find, pageData } from "../dom.js";
import { actions, forms } from "./actions.js";
import { taskOf } from "./facts.js";
import { paste, pressKey } from "./keyboard.js";
import { confirmPresence, keepSearching } from "./pairing.js";
import { dialog, draw, focusNextStep, root } from "./screen.js";
import { preferences } from "./storage.js";
import { Table } from "./table.js";
import { runClocks } from "./time.js";

/** @type {{state: import("../types.js").State, preset: string | null, tv: boolean}} */
const page = pageData("game-data");
let drawing = false;
let table = sitAt(page.state);

/** However many changes one event makes, the page is drawn once. */
function redraw() {
  if (drawing) return;
  drawing = true;
  queueMicrotask(() => {
    drawing = false;
    draw(table);
    confirmPresence(table);
  });
}

/** @param {import("../types.js").State} state */
function sitAt(state) {
  const next = new Table(state, redraw);
  next.tv = page.tv;
  next.open();
  return next;
}

/** @param {import("../types.js").State} state */
function show(state) {
  table.close();
  table = sitAt(state);
}

/** After typing, Enter must submit, whichever button had the focus before. */
function typed() {
  const { draft } = table.moves;
  if (draft && !table.dialog) {
    focusNextStep();
    const covered = preferences.covered && taskOf(table.state) === "set_code";
    const silent = covered || draft.isEmpty;
    find("#draft-echo").textContent = silent ? "" : spokenCode(draft.code, usesDigits(draft.rules));
  }
  redraw();
}

runClocks(root, () => table.connection.now(), redraw);
if (page.tv) import("./tv.js").then((tv) => tv.keepWatching(() => table.state, show));
if (page.state.quick && page.preset) keepSearching(table, page.preset);

bindGestures(root, (change) => table.edit(change));
addEventListener("keydown", (event) => pressKey(event, table) && typed());
document.addEventListener("paste", (event) => paste(event, table) && typed());
addEventListener("resize", redraw);
addEventListener("storage", ({ key }) => {
  if (!key?.includes(table.state.id)) return;
  table.moves.restore();
  table.moves.follow();
  redraw();
});
dialog.addEventListener("close", () => {
  if (!dialog.open) table.dialog = "";
  redraw();
});

addEventListener("click", ({ target, detail }) => {
  const control = target instanceof Element && target.closest("[data-act]");
  if (!(control instanceof HTMLElement)) return;
  const { act = "", value = "" } = control.dataset;
  // A choice made in a dialog closes it, unless it is a setting.
  if (act !== "toggle") table.dialog = "";
  actions[act](table, value);
  if (detail && table.moves.draft && !table.dialog) focusNextStep();
  redraw();
});
addEventListener("submit", (event) => {
  const form = event.target;
  if (!(form instanceof HTMLFormElement && form.dataset.key)) return;
  event.preventDefault();
  forms[form.dataset.key](table, Object.fromEntries(new FormData(form)));
});
root.addEventListener("input", ({ target }) => {
  if (target instanceof HTMLInputElement && target.type === "range") {
    table.replay?.go(target.valueAsNumber);
  }
});
