/** The panel under a puzzle's rows. It shows one message at a time, such as why an answer is wrong. */

import { usesDigits } from "../board/colours.js";
import { objectionOf, withKeys } from "../board/objection.js";
import { pegs } from "../board/pegs.js";
import { el, icon } from "../shared/dom.js";
import { gettext } from "../shared/i18n.js";

/** @param {string} act @param {string} kind @param {Child[]} children */
export const button = (act, kind, ...children) =>
  el("button", { class: `button ${kind}`, "data-act": act }, children);

/** @param {string} kind @param {(Child | Child[])[]} children */
const card = (kind, ...children) => el("section", { class: `${kind} card says` }, ...children);

/** @param {number} lesson */
const teaching = (lesson) =>
  [
    [
      gettext("Each row is a guess at a hidden code. The box beside it holds its keys."),
      gettext("No keys means that neither colour is in the code."),
      gettext("So what is the code? Tap the colours below. You may use one twice."),
    ],
    [
      gettext("Each ● means that one peg is the right colour in the right place."),
      gettext("It does not say which peg. Use the row with no keys to find out."),
    ],
    [
      gettext("Each ○ means that one peg is in the code, but in another place."),
      gettext("Which peg earned it, and where must it go?"),
    ],
  ][lesson - 1];

/** @param {number} lesson */
const lessonCard = (lesson) =>
  card(
    "lesson",
    el("h2", {}, gettext("Learn the keys: %(lesson)s of 3", { lesson })),
    teaching(lesson).map((text) => el("p", {}, withKeys(text))),
  );

/** @param {Solving} solving */
function question({ asking }) {
  const hint = asking === "hint";
  return card(
    "question",
    el("h2", {}, hint ? gettext("A hint counts as a miss") : gettext("Giving up counts as a miss")),
    el(
      "div",
      { class: "cluster" },
      button(
        hint ? "takeHint" : "reveal",
        "",
        hint ? gettext("Show a hint") : gettext("Show the code"),
      ),
      button("hush", "quiet", gettext("Keep thinking")),
    ),
  );
}

/** @param {Solving} solving @param {import("./solving.js").Frame} frame */
function stepCard(solving, { step, lead, text, code }) {
  const { outcome, steps } = solving.puzzle;
  /** @param {string} act @param {string} label @param {boolean} atEnd */
  const arrow = (act, label, atEnd) =>
    el(
      "button",
      { class: "button square", "data-act": act, "aria-label": label, "aria-disabled": atEnd },
      icon(act),
    );
  const title = outcome
    ? gettext("Step %(step)s of %(steps)s", { step, steps: steps.length })
    : gettext("Hint %(step)s", { step });
  return card(
    "step",
    el(
      "header",
      { "data-rapid": true },
      el("h2", {}, title),
      arrow("back", gettext("Previous step"), !outcome && solving.frame === 0),
      arrow("next", gettext("Next step"), solving.frame === solving.frames.length - 1),
    ),
    lead && el("p", { class: "lead muted" }, withKeys(lead)),
    code && pegs(code, usesDigits(solving.rules)),
    el("p", {}, withKeys(text)),
  );
}

/** @param {Solving} solving */
function ending({ puzzle: { outcome, missed, source, rated, lesson }, endsSeries }) {
  const solved = outcome === "solved";
  const title = missed ? gettext("You got there") : gettext("Solved");
  let more = "";
  if (endsSeries) more = gettext("That was the last one. Your task is done!");
  else if (source === "mistakes" && missed) more = gettext("This one will come back another day.");
  else if (source === "mistakes") more = gettext("That mistake is put right.");
  else if (lesson === 3) more = gettext("Now you know all the keys. Bigger boards come next.");
  else if (!rated && !lesson) {
    more = gettext("You opened this puzzle by its link, so it is not rated.");
  }
  return card(
    solved ? "solved" : "given-up",
    el("h2", {}, solved && icon("check"), solved ? title : gettext("Here is the code")),
    el("p", {}, more || gettext("See how it can be worked out, one step at a time.")),
  );
}

/** @param {Solving} solving */
export function says(solving) {
  const { puzzle, objection, shown } = solving;
  if (solving.asking) return question(solving);
  if (shown) return stepCard(solving, shown);
  if (puzzle.outcome) return ending(solving);
  if (objection) {
    const title = el("h2", {}, gettext("Row %(row)s rules that out", { row: objection.row }));
    return card("objection", title, objectionOf(objection, usesDigits(solving.rules)));
  }
  return puzzle.lesson ? lessonCard(puzzle.lesson) : null;
}
