/** The board that a link opens on, for a game or a challenge whose code is waiting. */

import { usesDigits } from "../../board/colours.js";
import { holes, tray } from "../../board/composer.js";
import { blanks, span } from "../../board/pegs.js";
import { row } from "../../board/rows.js";
import { copyOf, el } from "../../shared/dom.js";
import { gettext, ngettext, pgettext } from "../../shared/i18n.js";
import { named } from "../names.js";
import { button, deleteButton, div, note } from "./parts.js";

/** Say how to make a first guess. @param {Rules} rules */
export function howToStart(rules) {
  const tap = usesDigits(rules)
    ? ngettext("Tap %(count)s digit.", "Tap %(count)s digits.", rules.pegs)
    : ngettext("Tap %(count)s colour.", "Tap %(count)s colours.", rules.pegs);
  const words = [
    tap,
    !rules.repeats && gettext("No repeats on this board."),
    gettext("Any guess is a good start."),
  ];
  return el("p", { class: "how-to-start" }, words.filter(Boolean).join(" "));
}

/** Return a copy of "Not Zoe?", which the server offers if this browser already has a guest. */
export const notMeButton = () => copyOf("#not-me");

/**
 * @param {object} page
 * @param {string} page.maker the name of whoever hid the code
 * @param {Draft} page.draft
 * @param {boolean} page.sending
 * @param {Child[]} page.above notices, and anything else that belongs under the heading
 * @param {Child} page.toast
 * @param {Child[]} page.others what the visitor can do instead
 */
export function firstBoard({ maker, draft, sending, above, toast, others }) {
  const { pegs, colours, rows } = draft.rules;
  const long = pegs >= 6;
  const line = row(1, "current composing", holes(draft));
  if (!long) line.append(span("row-end", deleteButton()));
  Object.assign(line, { tabIndex: -1, role: "group", ariaLabel: gettext("Your first guess") });
  line.dataset.focus = "";
  const label = sending ? gettext("Sending…") : pgettext("the button that sends a guess", "Guess");
  const send = button("submit", label, "primary", { "aria-disabled": Boolean(draft.problem) });
  const looks = ["game sized phone breaking arrival", long && "long", colours > 6 && "two-lines"];
  return el(
    "div",
    { class: looks.filter(Boolean).join(" "), "data-key": "arrival", "--pegs": pegs },
    div(
      "arrival-head",
      el("h1", {}, gettext("%(name)s has hidden a code", { name: named(maker) })),
      note(
        ngettext(
          "Can you find it in %(count)s guess?",
          "Can you find it in %(count)s guesses?",
          rows,
        ),
      ),
      toast,
    ),
    div("above", above),
    div(
      "board full-board stage",
      div("shield hidden-code", blanks("unknown", pegs)),
      div("rows-frame", div("rows", howToStart(draft.rules), line)),
    ),
    div(
      "below",
      div(
        "dock",
        div(
          "controls",
          tray(draft),
          div("tools", long && deleteButton(""), div("submit", send)),
          div("instead", others),
        ),
      ),
    ),
  );
}
