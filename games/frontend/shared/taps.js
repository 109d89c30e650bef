// Guards every page against accidental double taps.
//
// - The place where a control was pressed is shielded for a moment, and again when that control
//   is replaced, so a second tap cannot press whatever appears there. Keys are not affected.
// - A control that is acting, through `act` or by posting a form, ignores every press until it has
//   its answer.
//
// Controls that are meant to be pressed twice in a row have `data-rapid`, or are inside it.

import { keep, recall } from "./storage.js";

/** @typedef {{x: number, y: number, width: number, height: number}} Place */

const CONTROLS = "button, a[href], input[type=submit]";
const SHIELD_MS = 450;
// A download, or a load that the user stops, leaves the page in place with no event to say so.
const PAGE_LOAD_MS = 8_000;

const root = document.documentElement;
/** @type {WeakSet<EventTarget>} */
const acting = new WeakSet();
/** @type {{control: Element, place: Place} | null} */
let pressed = null;
/** @type {{place: Place, timer: Animation} | null} */
let shielded = null;

/**
 * Run a control's action, unless its last one is still unanswered.
 * @param {Element} control a button, or a form
 * @param {() => unknown} action the control is busy until a promise that this returns settles
 */
export async function act(control, action) {
  if (acting.has(control)) return;
  const answer = action();
  if (!(answer instanceof Promise)) return;
  const buttons =
    control instanceof HTMLFormElement
      ? [...control.querySelectorAll("button:not([type]), [type=submit]")]
      : [control];
  const releases = buttons.map(showBusy);
  acting.add(control);
  try {
    await answer;
  } finally {
    acting.delete(control);
    for (const release of releases) release();
  }
}

/** Make `action` what a button does. @param {Element} button @param {() => unknown} action */
export function onPress(button, action) {
  button.addEventListener("click", () => act(button, action));
}

/**
 * Open another page. An action that returns this stays busy while the page loads.
 * @param {string} url
 * @param {{replace?: boolean}} [options]
 */
export function goTo(url, { replace = false } = {}) {
  if (replace) location.replace(url);
  else location.assign(url);
  return pageLeft();
}

/** Ignore taps for a moment on an element that has just moved. @param {Element} element */
export function moved(element) {
  element.animate({ pointerEvents: ["none", "none"] }, SHIELD_MS);
}

/** @returns {Promise<unknown>} settled if this page is shown again, or turns out to stay */
function pageLeft() {
  return new Promise((resolve) => {
    addEventListener("pageshow", ({ persisted }) => persisted && resolve(null));
    setTimeout(resolve, PAGE_LOAD_MS);
  });
}

/** @param {Element} button @returns {() => void} undoes it */
function showBusy(button) {
  /** @type {string | null} */
  let disabled = null;
  const mark = () => {
    if (button.hasAttribute("aria-busy")) return;
    disabled = button.getAttribute("aria-disabled");
    button.setAttribute("aria-busy", "true");
    button.setAttribute("aria-disabled", "true");
  };
  // A redraw would remove the busy attributes, so they are put back.
  const redraws = new MutationObserver(mark);
  redraws.observe(button, { attributeFilter: ["aria-busy"] });
  mark();
  return () => {
    redraws.disconnect();
    button.removeAttribute("aria-busy");
    if (disabled === null) button.removeAttribute("aria-disabled");
    else button.setAttribute("aria-disabled", disabled);
  };
}

// The shield is a real box, so that what lies under it is not pressed, dragged or selected either.
const sheet = new CSSStyleSheet();
document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];

/** @param {Place} place */
function shield(place) {
  shielded?.timer.cancel();
  sheet.replaceSync(`body::after, dialog:modal::after {
    content: ""; position: fixed; z-index: 9999; cursor: pointer; touch-action: manipulation;
    left: ${place.x}px; top: ${place.y}px; width: ${place.width}px; height: ${place.height}px;
  }`);
  const timer = root.animate(null, SHIELD_MS);
  timer.onfinish = () => {
    shielded = null;
    sheet.replaceSync("");
  };
  shielded = { place, timer };
}

/** Return whether a click is in the shielded area. A sliding dialog can move the box off it.
 * @param {MouseEvent} click */
function isShielded({ detail, clientX, clientY }) {
  if (!detail || !shielded) return false;
  const { x, y, width, height } = shielded.place;
  return clientX >= x && clientX < x + width && clientY >= y && clientY < y + height;
}

/** @param {Event} event */
function ignore(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

const replacements = new MutationObserver(() => {
  if (!pressed || pressed.control.isConnected) return;
  shield(pressed.place);
  pressed = null;
  replacements.disconnect();
});

/** @param {MouseEvent} click */
function onClick(click) {
  const control = click.target instanceof Element ? click.target.closest(CONTROLS) : null;
  if (isShielded(click) || (control && acting.has(control))) return ignore(click);
  if (!control || !click.detail) return;
  const group = control.closest("[data-rapid]");
  pressed = { control: group ?? control, place: (group ?? control).getBoundingClientRect() };
  replacements.observe(document.body, { childList: true, subtree: true });
  if (!group) shield(pressed.place);
}

addEventListener("click", onClick, { capture: true });
addEventListener("submit", (event) => event.target && acting.has(event.target) && ignore(event), {
  capture: true,
});
addEventListener("submit", ({ target, defaultPrevented }) => {
  if (defaultPrevented || !(target instanceof HTMLFormElement)) return;
  if (target.matches("[method=post i]:not([data-rapid])")) act(target, pageLeft);
});

// On a fast connection a second tap lands on the next page, so the shield is carried over to it.
addEventListener("pagehide", () => {
  if (shielded) keep("tap", { place: shielded.place, at: Date.now() });
});
const earlier = recall("tap");
if (earlier && Math.abs(Date.now() - earlier.at) < SHIELD_MS) shield(earlier.place);
keep("tap", null);
