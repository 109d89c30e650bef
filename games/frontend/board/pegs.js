/** Draws pegs and their feedback keys. The `pegs` template tags write the same markup. */

import { el } from "../shared/dom.js";
import { gettext } from "../shared/i18n.js";
import { digitOf, EMPTY, LETTERS, spokenCode, spokenKeys } from "./colours.js";

/** @typedef {"face-down" | "unknown" | "socket" | "pinhole"} Blank */

/** @param {string} className @param {(Node | string)[]} children */
export const span = (className, ...children) => el("span", { class: className }, children);

/** @param {HTMLElement} element @param {string} label */
function pictured(element, label) {
  element.setAttribute("role", "img");
  element.setAttribute("aria-label", label);
  return element;
}

/** @param {Blank} kind */
const blank = (kind) => span(`peg ${kind}`, kind === "unknown" ? "?" : "");

/** Draw one peg, or an empty socket for `_`. @param {string} letter */
export function peg(letter, digits = false) {
  if (!LETTERS.includes(letter)) return blank(letter === EMPTY ? "socket" : "unknown");
  return digits
    ? el("span", { class: "peg digit", translate: "no" }, digitOf(letter))
    : el("span", { class: "peg", "data-colour": letter, translate: "no" }, letter);
}

/** Draw a code such as `ROGY` or `RO__`, with a label for screen readers. @param {string} code */
export function pegs(code, digits = false) {
  const element = span("code", ...[...code].map((letter) => peg(letter, digits)));
  return pictured(element, spokenCode(code, digits));
}

/** Draw a row of pegs that show no colour. @param {Blank} kind @param {number} count */
export function blanks(kind, count) {
  const element = span("code", ...Array.from({ length: count }, () => blank(kind)));
  if (kind === "socket" || kind === "pinhole") return element;
  return pictured(element, kind === "unknown" ? gettext("hidden code") : gettext("hidden guess"));
}

/**
 * Draw a row's feedback keys, or an empty space if they are hidden or still to come.
 * @param {number | null} exact @param {number | null} misplaced
 */
export function keys(exact, misplaced) {
  if (exact === null || misplaced === null) return span("keys vacant");
  const lines = Object.entries({ exact, misplaced, none: exact + misplaced ? 0 : 1 })
    .filter(([, count]) => count)
    .map(([kind, length]) =>
      span("key-line", ...Array.from({ length }, () => span(`key ${kind}`))),
    );
  return pictured(span("keys", ...lines), spokenKeys(exact, misplaced));
}

/**
 * Replace each line of more than `most` keys with one key and a count, to fit a narrow space. The ×
 * keeps a hollow key from reading as a zero.
 * @param {Element} within @param {number} most
 */
export function abbreviateKeys(within, most) {
  for (const tally of within.querySelectorAll(".key-line")) {
    const { length } = tally.children;
    if (length > most) tally.replaceChildren(tally.children[0], `×${length}`);
  }
}

export const legend = () =>
  span("legend", span("key exact"), gettext("exact"), span("key misplaced"), gettext("misplaced"));
