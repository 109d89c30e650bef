/** The puzzle page, drawn from a `Solving`. */

import { usesDigits } from "../board/colours.js";
import { holes, tray } from "../board/composer.js";
import { markMatches } from "../board/objection.js";
import { blanks, legend, pegs } from "../board/pegs.js";
import { playedRow } from "../board/rows.js";
import { el, icon } from "../shared/dom.js";
import { gettext, ngettext, number } from "../shared/i18n.js";
import { button, says } from "./cards.js";
import { notepad, shownGrid } from "./grid.js";

/** @param {Puzzle} puzzle */
function rating({ player: { rating, provisional, change } }) {
  const shown = `${number(rating)}${provisional ? "?" : ""}`;
  const signed = change && number(change, { signDisplay: "always" }).replace("-", "−");
  return el(
    "a",
    { class: "puzzle-rating", href: "/progress", title: gettext("Your progress") },
    el("span", { class: "visually-hidden" }, gettext("Your puzzle rating")),
    el("b", { dir: "ltr" }, shown),
    change ? el("b", { class: change < 0 ? "down" : "up", dir: "ltr" }, signed) : null,
  );
}

/** @param {Puzzle | null} puzzle @param {Solving["series"]} series */
function title(puzzle, series) {
  if (!series) return puzzle?.source === "mistakes" ? gettext("Your mistake") : gettext("Puzzle");
  const place = { number: series.solved + 1, count: series.count };
  return gettext("Puzzle %(number)s of %(count)s", place);
}

/** @param {Puzzle | null} puzzle @param {Solving["series"]} series */
const bar = (puzzle, series = null) =>
  el(
    "header",
    { class: "puzzle-bar" },
    el(
      "a",
      { class: "button quiet square", href: "/", "aria-label": gettext("Home") },
      icon("back"),
    ),
    el("h1", {}, title(puzzle, series)),
    puzzle && rating(puzzle),
  );

/** @param {Solving} solving */
function task({ puzzle, rules }) {
  const terms = [
    ngettext("%(count)s peg", "%(count)s pegs", rules.pegs),
    ngettext("%(count)s colour", "%(count)s colours", rules.colours),
    rules.repeats ? gettext("repeats allowed") : gettext("no repeats"),
  ];
  const review = `/g/${puzzle.game}/review?round=${puzzle.round ?? 1}`;
  const heading = ngettext(
    "Only one code fits this row.",
    "Only one code fits these rows.",
    puzzle.rows.length,
  );
  return el(
    "div",
    { class: "task" },
    el("h2", {}, heading),
    el("p", { class: "muted" }, terms.join(" · ")),
    !puzzle.outcome && el("button", { class: "aside", "data-act": "giveUp" }, gettext("Give up")),
    puzzle.outcome && puzzle.game && el("a", { class: "aside", href: review }, gettext("The game")),
  );
}

/** @param {Solving} solving */
function board(solving) {
  const { puzzle, rules, objection, shown } = solving;
  const rows = puzzle.rows.map((played, index) => {
    const row = playedRow(rules, index + 1, played);
    const code = row.children[1];
    if (objection?.row === index + 1) {
      row.classList.add("broken");
      markMatches(code, objection.matches, "place");
    }
    if (shown?.rows.includes(index + 1)) row.classList.add("current");
    for (const peg of shown?.pegs ?? []) {
      if (peg.row === index + 1) code.children[peg.place - 1].classList.add("marked");
    }
    return row;
  });
  const places = solving.blank.map((_, place) => el("span", {}, number(place + 1)));
  return el(
    "div",
    { class: "board", role: "group", "aria-label": gettext("The rows") },
    (shown || solving.notesOpen) &&
      el("div", { class: "places", "aria-hidden": true }, el("span", { class: "code" }, places)),
    rows,
    legend(),
  );
}

/** @param {string} problem @param {Child[]} buttons */
const tools = (problem, ...buttons) => [
  problem && el("p", { class: "error-text" }, problem),
  el("div", { class: "tools" }, buttons),
];

/** @param {Solving} solving */
function composing({ draft, notesOpen, problem, hasHint, holdsRefused }) {
  const notes = button("notes", "", gettext("Notes"));
  notes.setAttribute("aria-pressed", String(notesOpen));
  return [
    holes(draft),
    tray(draft),
    ...tools(
      problem,
      notes,
      hasHint && button("hint", "", gettext("Hint")),
      holdsRefused
        ? button("startOver", "primary", gettext("Try again"))
        : button("answer", "primary", gettext("Check")),
    ),
  ];
}

/** Draw the hint's buttons, which take the tray's place. @param {Solving} solving */
const reading = ({ problem, hasHint }) =>
  tools(
    problem,
    hasHint && button("hint", "", gettext("Another hint")),
    button("hush", "primary", gettext("I’ll go on from here")),
  );

/** @param {Solving} solving */
function finished({ puzzle, rules, shown, problem, series, endsSeries }) {
  const code = pegs(puzzle.secret ?? "", usesDigits(rules));
  return [
    !shown && el("p", { class: "shield" }, gettext("The code"), code),
    ...tools(
      problem,
      button("walk", "", shown ? gettext("Close") : gettext("Walk me through it")),
      endsSeries
        ? el("a", { class: "button primary", href: series?.back }, gettext("Continue"))
        : button("onward", "primary", gettext("Next puzzle")),
    ),
  ];
}

/** @param {Solving} solving */
export function view(solving) {
  const { puzzle, rules, shown, notesOpen } = solving;
  const grid = shown ? shownGrid(solving) : !puzzle.outcome && notepad(solving);
  // A wide screen has room for the notes at all times.
  if (grid && !shown && !notesOpen) grid.classList.add("wide-only");
  const unfinished = shown ? reading : composing;
  const dock = puzzle.outcome ? finished : unfinished;
  const sizes = { "--pegs": rules.pegs, "--rows": rules.rows };
  return el(
    "div",
    { class: `puzzle${shown || notesOpen ? " with-grid" : ""}`, "data-key": puzzle.id, ...sizes },
    bar(puzzle, solving.series),
    task(solving),
    board(solving),
    el("div", { class: "help" }, says(solving), grid),
    el("div", { class: "puzzle-dock" }, dock(solving)),
  );
}

/**
 * Draw the page while there is no puzzle to show.
 * @param {string} trouble why there is none, if that is known
 * @param {boolean} final whether asking again would not help
 */
export const waiting = (trouble = "", final = false) =>
  el(
    "div",
    { class: "puzzle waiting", "data-key": "waiting" },
    bar(null),
    el(
      "div",
      { class: "empty" },
      blanks("unknown", 4),
      el("p", {}, trouble || gettext("Finding a puzzle for you…")),
      trouble && !final && button("onward", "primary", gettext("Try again")),
      final && el("a", { class: "button primary", href: "/puzzles" }, gettext("Solve puzzles")),
    ),
  );
