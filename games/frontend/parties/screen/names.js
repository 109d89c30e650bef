/** A name on the big screen, measured so that the styles can shrink it before they cut it. */

import { el } from "../../shared/dom.js";
import { nameOf } from "../words.js";

const SIZE = 100;
/** A line can break at a space, and between any two Chinese or Japanese characters. */
const BREAKS = /[\s\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u;

/** @type {CanvasRenderingContext2D | null} */
let ruler = null;

/** Return the width of some bold text, in ems. @param {string} text */
function widthOf(text) {
  if (!ruler) {
    ruler = /** @type {CanvasRenderingContext2D} */ (el("canvas").getContext("2d"));
    ruler.font = `700 ${SIZE}px ${getComputedStyle(document.body).fontFamily}`;
  }
  // The extra 4% allows for small text, which is drawn slightly wider for its size.
  return Math.max(1, (1.04 * ruler.measureText(text).width) / SIZE);
}

/** Draw a name on one line. If it is cut, the 2 of "Alexandra 2" stays. @param {{name: string}} who */
export function named({ name }) {
  const [, stem, count] = name.match(/^(.*?)( \d{1,3})?$/s) ?? [];
  return el(
    "b",
    { class: "name", dir: "auto", translate: "no", "--width": widthOf(name) },
    el("span", { class: "clipped" }, stem),
    count && el("span", { class: "namesake" }, count),
  );
}

/** Draw a name that may take several lines, without breaking a word. @param {{name: string}} who */
export function namedInFull(who) {
  // A name of many words is also kept small enough for about three lines.
  const width = Math.max(widthOf(who.name) / 2.5, ...who.name.split(BREAKS).map(widthOf));
  return el("b", { class: "full-name", "--width": width }, nameOf(who));
}
