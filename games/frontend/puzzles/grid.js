/** The grid of places and colours: the player's notepad, and the walk-through's. */

import { lettersOf, nameOf, usesDigits } from "../board/colours.js";
import { peg, pegs } from "../board/pegs.js";
import { el } from "../shared/dom.js";
import { gettext, number } from "../shared/i18n.js";

/**
 * @param {Solving} solving
 * @param {(place: number, letter: string) => HTMLElement} cell
 * @param {HTMLElement | false | ""} [below]
 */
function grid({ rules }, cell, below) {
  const lines = Array.from({ length: rules.pegs }, (_, place) => {
    const label = gettext("Place %(place)s", { place: place + 1 });
    return el(
      "div",
      { class: "grid-line", role: "group", "aria-label": label },
      el(
        "span",
        { class: "grid-place", "aria-hidden": true },
        rules.colours > 6 ? number(place + 1) : label,
      ),
      el(
        "span",
        { class: "grid-cells" },
        lettersOf(rules).map((letter) => cell(place, letter)),
      ),
    );
  });
  const attributes = { class: "grid", "data-rapid": true, "--colours": rules.colours };
  return el("section", { ...attributes, "aria-label": gettext("Notes") }, lines, below);
}

/** @param {Solving} solving */
export function notepad(solving) {
  const digits = usesDigits(solving.rules);
  const advice = gettext("Tap a colour to cross it off for that place.");
  return grid(
    solving,
    (place, letter) => {
      const out = !solving.notes[place].includes(letter);
      const values = { peg: nameOf(letter, digits), place: place + 1 };
      return el(
        "button",
        {
          class: `cell${out ? " out" : ""}`,
          "data-act": "note",
          "data-value": `${place}${letter}`,
          "aria-label": gettext("Cross off %(peg)s in place %(place)s", values),
          "aria-pressed": out,
        },
        peg(letter, digits),
      );
    },
    el("p", { class: "note" }, advice),
  );
}

/** Draw the colours that a hint leaves, marking those just ruled out. @param {Solving} solving */
export function shownGrid(solving) {
  const digits = usesDigits(solving.rules);
  const { grid: left, known, supposing } = solving.frames[solving.frame];
  const earlier = solving.frames.slice(0, solving.frame);
  const before = earlier.findLast((frame) => supposing || !frame.supposing)?.grid ?? solving.blank;
  const drawn = grid(
    solving,
    (place, letter) => {
      const out = !left[place].includes(letter);
      const fresh = out && before[place].includes(letter);
      const name = nameOf(letter, digits);
      return el(
        "span",
        {
          class: `cell${out ? " out" : ""}${fresh ? " fresh" : ""}${left[place] === letter ? " sure" : ""}`,
          role: "img",
          "aria-label": out ? gettext("%(peg)s, crossed off", { peg: name }) : name,
        },
        peg(letter, digits),
      );
    },
    known && el("p", { class: "known note" }, gettext("In the code:"), pegs(known, digits)),
  );
  drawn.classList.toggle("supposing", supposing);
  return drawn;
}
