/** The puzzle page: what each control and key does. */

import { lettersOf, spokenCode, usesDigits } from "../board/colours.js";
import { bindGestures } from "../board/gestures.js";
import { spokenText } from "../board/objection.js";
import { colourOf, keyOf, readCode } from "../board/typing.js";
import { api, explain, Refusal } from "../net/api.js";
import { preferences } from "../play/preferences.js";
import { find, pageData } from "../shared/dom.js";
import { gettext } from "../shared/i18n.js";
import { mount } from "../shared/mount.js";
import { patch } from "../shared/patch.js";
import { keep, recall } from "../shared/storage.js";
import { Solving } from "./solving.js";
import { view, waiting } from "./view.js";

const root = find("#puzzle");
/** @type {Puzzle | null} */
const given = pageData("puzzle-data").puzzle;
/** @type {import("./solving.js").Series | undefined} */
const series = pageData("puzzle-data").series;
const wantsMistakes = new URLSearchParams(location.search).get("source") === "mistakes";
const source = given?.source ?? (wantsMistakes ? "mistakes" : "rated");
let solving = given && new Solving(given, recall("puzzle"));

function draw() {
  if (!solving) return;
  const hadFocus = root.contains(document.activeElement);
  patch(root, [view(solving)]);
  // A finished puzzle is forgotten, as it may be set again and must not show its answer.
  keep("puzzle", solving.puzzle.outcome ? null : solving);
  if (hadFocus && !root.contains(document.activeElement)) root.focus({ preventScroll: true });
}

/** @param {string} text */
function announce(text) {
  find("#spoken").textContent = spokenText(text);
}

/** Read out what the card now says, and bring it into view. */
function point() {
  if (!solving) return;
  const { problem, objection, shown, puzzle } = solving;
  const card = root.querySelector(".says");
  const said = shown ?? objection;
  const code = puzzle.secret ? spokenCode(puzzle.secret, usesDigits(solving.rules)) : "";
  announce(problem || said?.text || `${card?.querySelector("h2")?.textContent ?? ""} ${code}`);
  (card ?? root.querySelector(".grid"))?.scrollIntoView({ block: "nearest" });
}

/** @param {(draft: Draft) => void} change */
function edit(change) {
  if (!solving || solving.puzzle.outcome) return;
  change(solving.draft);
  Object.assign(solving, { problem: "", frame: -1 });
  draw();
  announce(spokenCode(solving.draft.code, usesDigits(solving.rules)));
}

async function deal() {
  if (series) {
    const { puzzle, solved } = await api("POST", series.next);
    return new Solving(puzzle, recall("puzzle"), { ...series, solved });
  }
  const puzzle = await api("POST", "/puzzles/next", { source });
  history.replaceState(null, "", `/puzzles/${puzzle.id}`);
  return new Solving(puzzle, recall("puzzle"));
}

async function onward() {
  try {
    solving = await deal();
    draw();
    scrollTo(0, 0);
    announce(gettext("A new puzzle"));
  } catch (error) {
    // The series may have ended, or been finished in another tab. Its own page says which.
    const isOver = error instanceof Refusal && ["game_over", "not_found"].includes(error.code);
    if (series && isOver) return location.replace(series.back);
    const noneLeft = error instanceof Refusal && error.code === "not_found";
    const trouble = explain(error);
    if (solving && !noneLeft) solving.problem = trouble;
    else solving = null;
    if (solving) draw();
    else patch(root, [waiting(trouble, noneLeft)]);
    announce(trouble);
  }
}

/** @param {Solving} now @param {string} what @param {object} [body] */
const post = (now, what, body = {}) => api("POST", `/puzzles/${now.puzzle.id}/${what}`, body);

/** @param {Solving} now @param {"hint" | "giveUp"} what */
function askFirst(now, what) {
  now.hush();
  now.asking = what;
}

/** @type {Record<string, (now: Solving, value: string) => unknown>} */
const actions = {
  async answer(now) {
    now.problem = now.draft.problem;
    if (!now.problem) now.take(await post(now, "answer", { code: now.draft.code }));
  },
  startOver: (now) => now.startOver(),
  hint(now) {
    const unread = now.frame >= 0 && now.frame < now.frames.length - 1;
    if (unread) return now.step(1);
    if (now.puzzle.hints_left) {
      return now.atStake ? askFirst(now, "hint") : actions.takeHint(now, "");
    }
    return now.takeHint(now.puzzle);
  },
  async takeHint(now) {
    now.takeHint(await post(now, "hint", { number: now.puzzle.steps.length + 1 }));
  },
  giveUp: (now) => (now.atStake ? askFirst(now, "giveUp") : actions.reveal(now, "")),
  async reveal(now) {
    now.take(await post(now, "give-up"));
  },
  hush: (now) => now.hush(),
  notes(now) {
    now.hush();
    now.notesOpen = !now.notesOpen;
  },
  note: (now, value) => now.toggleNote(Number(value[0]), value[1]),
  walk: (now) => (now.shown ? now.hush() : now.step(1)),
  back: (now) => now.step(-1),
  next: (now) => now.step(1),
};

/** Wrap an action so that the page then shows its result, or its refusal. @param {string} name */
const withRedraw = (name) => (/** @type {Solving | null} */ now, /** @type {string} */ value) => {
  if (!now) return;
  const show = () => {
    draw();
    if (name !== "note") point();
  };
  const done = actions[name](now, value);
  if (!(done instanceof Promise)) return show();
  return done.catch((error) => Object.assign(now, { problem: explain(error) })).then(show);
};

/** @param {string} selector */
const press = (selector) =>
  /** @type {HTMLElement | null} */ (root.querySelector(selector))?.click();

/** @param {string} name */
const pressNamed = (name) => press(`[data-act=${name}]`);

/** @param {Solving} now @param {string} key @returns {(() => unknown) | undefined} */
function handlerFor(now, key) {
  const letter = key.length === 1 && preferences.shortcuts ? colourOf(key) : "";
  if (lettersOf(now.rules).includes(letter)) return () => edit((draft) => draft.place(letter));
  const walking = Boolean(now.puzzle.outcome || now.shown);
  return {
    enter: () => press(".puzzle-dock .primary:is([data-act], [href])"),
    backspace: () => edit((draft) => draft.backspace()),
    escape: () => edit((draft) => draft.sweep()),
    arrowleft: () => (walking ? pressNamed("back") : edit((draft) => draft.move(-1))),
    arrowright: () =>
      walking ? pressNamed(now.shown ? "next" : "walk") : edit((draft) => draft.move(1)),
  }[key];
}

const redrawing = Object.fromEntries(Object.keys(actions).map((name) => [name, withRedraw(name)]));
mount({ subject: () => solving, actions: { ...redrawing, onward } });
// A press moves the focus off any button, so that Enter then checks the row.
bindGestures(root, edit, () => root.focus({ preventScroll: true }));
addEventListener("keydown", (event) => {
  if (!solving || event.ctrlKey || event.metaKey || event.altKey) return;
  const key = keyOf(event);
  const onControl = document.activeElement?.matches("a, button:not([data-hole])");
  const handler = key === "enter" && (event.repeat || onControl) ? null : handlerFor(solving, key);
  if (!handler) return;
  event.preventDefault();
  handler();
});
addEventListener("paste", ({ clipboardData }) => {
  if (!solving) return;
  const read = readCode(clipboardData?.getData("text") ?? "", solving.rules);
  if ("code" in read) return edit((draft) => draft.set(read.code));
  solving.problem = read.problem;
  draw();
});

if (solving) draw();
else {
  patch(root, [waiting()]);
  onward();
}
