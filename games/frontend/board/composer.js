/** Draws the holes and the colour tray for composing a row. gestures.js handles their input. */

import { el, icon } from "../shared/dom.js";
import { gettext } from "../shared/i18n.js";
import { digitOf, EMPTY, labelsAreDigits, lettersOf, nameOf, usesDigits } from "./colours.js";
import { peg } from "./pegs.js";

/** @param {Draft} draft @param {boolean} covered hides the colours from people nearby */
export function holes(draft, covered = false) {
  const digits = usesDigits(draft.rules);
  const buttons = draft.holes.map((letter, hole) => {
    const locked = draft.locked[hole];
    const hidden = covered && letter !== EMPTY;
    const shown = peg(hidden ? "?" : letter, digits);
    shown.dataset.key = letter;
    const values = { number: hole + 1, peg: hidden ? gettext("filled") : nameOf(letter, digits) };
    return el(
      "button",
      {
        class: `hole${draft.clashes(hole) ? " clash" : ""}`,
        "data-hole": hole,
        "aria-label": locked
          ? gettext("Hole %(number)s: %(peg)s, locked", values)
          : gettext("Hole %(number)s: %(peg)s", values),
        "aria-current": hole === draft.cursor || null,
      },
      shown,
      locked && el("span", { class: "padlock" }, icon("lock")),
    );
  });
  return el("span", { class: "code holes", "data-rapid": true }, buttons);
}

/** @param {Draft} draft */
export function tray(draft) {
  const digits = usesDigits(draft.rules);
  const { colours } = draft.rules;
  const buttons = lettersOf(draft.rules).map((letter) => {
    const crossed = draft.crossed.includes(letter);
    const name = nameOf(letter, digits);
    return el(
      "button",
      {
        class: `pick${crossed ? " crossed" : ""}`,
        "data-pick": letter,
        "aria-label": crossed ? gettext("%(peg)s, crossed off", { peg: name }) : name,
      },
      peg(letter, digits),
      !digits &&
        !labelsAreDigits() &&
        el("span", { class: "shortcut", "aria-hidden": true }, digitOf(letter)),
    );
  });
  return el(
    "div",
    {
      class: `tray${draft.marking ? " marking" : ""}`,
      role: "group",
      "aria-label": digits ? gettext("Digits") : gettext("Colours"),
      "data-rapid": true,
      "--columns": colours > 6 ? Math.ceil(colours / 2) : colours,
    },
    buttons,
  );
}
