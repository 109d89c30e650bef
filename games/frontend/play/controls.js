/** Shows a game on the page, and connects pointer and keyboard events to it. */

import { spokenCode, usesDigits } from "../board/colours.js";
import { bindGestures } from "../board/gestures.js";
import { runClocks } from "../shared/clocks.js";
import { find } from "../shared/dom.js";
import { mount } from "../shared/mount.js";
import { patch } from "../shared/patch.js";
import { actions, forms } from "./actions.js";
import { taskOf } from "./facts.js";
import { paste, pressKey } from "./keyboard.js";
import { LiveGame } from "./live-game.js";
import { preferences } from "./preferences.js";
import { dialog, draw, focusNextStep, root, wide } from "./screen.js";

/** @type {LiveGame} */
let game;
let drawing = false;
let hidden = true;

/** Schedule a redraw. However many changes one event makes, the page is drawn once. */
export function redraw() {
  if (drawing) return;
  drawing = true;
  queueMicrotask(() => {
    drawing = false;
    if (hidden) return;
    draw(game);
    game.pairing.confirm(game.connection.now());
  });
}

/**
 * Put a game on the screen, in place of any other.
 * @param {State} state @param {import("./live-game.js").Visit} visit
 */
export function show(state, visit) {
  const first = !game;
  game?.close();
  hidden = false;
  game = new LiveGame(state, visit, redraw);
  game.open();
  if (first) listen();
  // Django's messages become a toast, since they would push the board off a phone's screen.
  const messages = [...document.querySelectorAll("main > .notice")];
  for (const message of messages) message.remove();
  if (messages.length) game.say(messages.map((message) => message.textContent).join(" "));
  return game;
}

/** Clear the screen for a page that has something else to show. */
export function hide() {
  if (hidden) return;
  hidden = true;
  game.close();
  dialog.close();
  patch(root, []);
}

/** Update the page after typing. The focus moves to the row, so that Enter submits it. */
function typed() {
  const { draft } = game.moves;
  if (draft && !game.dialog) {
    focusNextStep();
    const covered = preferences.covered && taskOf(game.state) !== "guess";
    const silent = covered || draft.isEmpty;
    find("#draft-echo").textContent = silent ? "" : spokenCode(draft.code, usesDigits(draft.rules));
  }
  redraw();
}

function listen() {
  runClocks(root, () => game.connection.now(), redraw);

  bindGestures(root, (change) => game.edit(change), focusNextStep);
  addEventListener("keydown", (event) => pressKey(event, game) && typed());
  document.addEventListener("paste", (event) => paste(event, game) && typed());
  // `resize` is not enough: during that event, Firefox still gives the old `wide.matches`.
  wide.addEventListener("change", redraw);
  addEventListener("resize", redraw);
  addEventListener("storage", ({ key }) => {
    if (!key?.includes(game.state.id)) return;
    game.moves.restore();
    game.moves.follow(game.state);
    redraw();
  });
  dialog.addEventListener("close", () => {
    if (!dialog.open) game.dialog = "";
    redraw();
  });
  // Close on an outside click. Safari lacks `closedby`, which a double tap would also trigger.
  dialog.addEventListener("click", ({ target, clientX: x, clientY: y }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    const outside = x < left || x > right || y < top || y > bottom;
    if (target === dialog && outside) dialog.close();
  });

  listenToControls();
}

function listenToControls() {
  mount({
    subject: () => game,
    actions,
    forms,
    before(name) {
      // A choice made in a dialog closes it, unless it is a setting.
      if (name !== "toggle") game.dialog = "";
    },
    after(byPointer) {
      // Refocus the row after a click, so that Enter sends it, even once a new dialog has closed.
      if (byPointer && game.moves.draft && !dialog.open) focusNextStep();
      redraw();
    },
  });
  root.addEventListener("input", ({ target }) => {
    if (target instanceof HTMLInputElement && target.type === "range") {
      game.replay?.go(target.valueAsNumber);
    }
  });
}
