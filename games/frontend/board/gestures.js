/** Handles taps, holds and drags on the tray (`data-pick`) and the holes (`data-hole`). */

import { el } from "../shared/dom.js";
import { EMPTY } from "./colours.js";

/** Runs a change on the draft, if there is one. @typedef {(change: (draft: Draft) => void) => void} Edit */

const HOLD_MS = 450;
const DRAG_PX = 10;

/** @param {EventTarget | null} target @returns {HTMLElement | null} */
const controlAt = (target) =>
  target instanceof Element ? target.closest("[data-pick], [data-hole]") : null;

/** @param {Draft} draft @param {DOMStringMap} control */
function mark(draft, { pick, hole }) {
  if (pick) draft.toggleCross(pick);
  else draft.toggleLock(Number(hole));
}

/** @param {Draft} draft @param {DOMStringMap} control */
function tap(draft, control) {
  const hole = Number(control.hole);
  if (draft.marking || draft.locked[hole]) mark(draft, control);
  else if (control.pick) draft.place(control.pick);
  else draft.clear(hole);
}

/** @param {Draft} draft @param {DOMStringMap} control */
function hold(draft, control) {
  if (control.pick && !draft.marking) draft.fill(control.pick);
  else mark(draft, control);
}

/** @param {Draft} draft @param {DOMStringMap} from @param {DOMStringMap} to */
function drop(draft, from, to) {
  // A tap from a thumb that slid a little is still a tap.
  if (from === to) tap(draft, from);
  else if (from.pick) draft.place(from.pick, Number(to.hole ?? -1));
  else if (draft.holes[Number(from.hole)] === EMPTY) return;
  else if (to.hole) draft.swap(Number(from.hole), Number(to.hole));
  else draft.clear(Number(from.hole));
}

/** Copy the control's peg, to follow the pointer during a drag. @param {HTMLElement} control */
function lift(control) {
  const peg = control.querySelector(".peg:not(.socket)");
  const ghost = el("div", { class: "dragged", "aria-hidden": true });
  if (peg) {
    ghost.append(peg.cloneNode(true));
    ghost.style.setProperty("--peg", `${peg.getBoundingClientRect().width}px`);
  }
  return document.body.appendChild(ghost);
}

/**
 * Track one press until it ends as a tap, a hold or a drag.
 * @param {PointerEvent} down @param {HTMLElement} control @param {Edit} edit
 */
function follow(down, control, edit) {
  const press = new AbortController();
  /** @type {HTMLElement | undefined} */
  let ghost;
  const timer = setTimeout(() => end((draft) => hold(draft, control.dataset)), HOLD_MS);
  /** @param {(draft: Draft) => void} [change] */
  function end(change) {
    clearTimeout(timer);
    press.abort();
    ghost?.remove();
    if (change) edit(change);
  }
  /** @param {"pointermove" | "pointerup" | "pointercancel"} type @param {(event: PointerEvent) => void} then */
  const on = (type, then) =>
    addEventListener(type, (event) => event.pointerId === down.pointerId && then(event), {
      signal: press.signal,
    });

  on("pointermove", ({ clientX: x, clientY: y }) => {
    if (!ghost && Math.hypot(x - down.clientX, y - down.clientY) < DRAG_PX) return;
    clearTimeout(timer);
    ghost ??= lift(control);
    ghost.style.translate = `${x}px ${y}px`;
  });
  on("pointerup", ({ clientX: x, clientY: y }) => {
    const target = ghost ? controlAt(document.elementFromPoint(x, y)) : control;
    end((draft) => drop(draft, control.dataset, target?.dataset ?? {}));
  });
  on("pointercancel", () => end());
}

/** @param {HTMLElement} root @param {Edit} edit @param {() => void} onPress */
export function bindGestures(root, edit, onPress) {
  let pressed = false;
  root.addEventListener("pointerdown", (event) => {
    const control = controlAt(event.target);
    pressed = Boolean(control);
    if (!control) return;
    onPress();
    if (event.button === 2) edit((draft) => mark(draft, control.dataset));
    else if (event.button === 0) follow(event, control, edit);
  });
  root.addEventListener("click", (event) => {
    // Keyboards and screen readers click with no pointer press. `follow` handles presses.
    const control = controlAt(event.target);
    if (control && !(pressed && event.detail)) edit((draft) => tap(draft, control.dataset));
  });
  // A clicked colour must not take the focus, or Enter would place it again.
  for (const type of ["mousedown", "contextmenu"]) {
    root.addEventListener(type, (event) => controlAt(event.target) && event.preventDefault());
  }
}
