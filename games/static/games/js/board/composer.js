/** The holes and the tray with which a draft is composed. gestures.js makes them work. */

import { el, icon } from "../dom.js";
import { digitOf, EMPTY, lettersOf, nameOf, usesDigits } from "./colours.js";
import { peg } from "./pegs.js";

/** @typedef {import("./draft.js").Draft} Draft */

/** @param {Draft} draft @param {boolean} covered hides the colours from people nearby */
export function holes(draft, covered = false) {
  const digits = usesDigits(draft.rules);
  const buttons = draft.holes.map((letter, hole) => {
    const locked = draft.locked[hole];
    const hidden = covered && letter !== EMPTY;
    const shown = peg(hidden ? "?" : letter, digits);
    shown.dataset.key = letter;
    const holds = hidden ? "filled" : nameOf(letter, digits);
    return el(
      "button",
      {
        class: `hole${draft.clashes(hole) ? " clash" : ""}`,
        "data-hole": hole,
        "aria-label": `Hole ${hole + 1}: ${holds}${locked ? ", locked" : ""}`,
        "aria-current": hole === draft.cursor || null,
      },
      shown,
      locked && el("span", { class: "padlock" }, icon("lock")),
    );
  });
  return el("span", { class: "code holes" }, buttons);
}

/** @param {Draft} draft */
export function tray(draft) {
  const digits = usesDigits(draft.rules);
  const { colours } = draft.rules;
  const buttons = lettersOf(draft.rules).map((letter) => {
    const crossed = draft.crossed.includes(letter);
    return el(
      "button",
      {
        class: `pick${crossed ? " crossed" : ""}`,
        "data-pick": letter,
        "aria-label": `${nameOf(letter, digits)}${crossed ? ", crossed off" : ""}`,
      },
      peg(letter, digits),
      !digits && el("span", { class: "shortcut", "aria-hidden": true }, digitOf(letter)),
    );
  });
  return el(
    "div",
    {
      class: `tray${draft.marking ? " marking" : ""}`,
      role: "group",
      "aria-label": digits ? "Digits" : "Colours",
      "--columns": colours > 6 ? Math.ceil(colours / 2) : colours,
    },
    buttons,
  );
}
