/** Playing by keys, and pasting a code. */

import { lettersOf } from "../board/colours.js";
import { colourOf, coloursInPlay, readCode } from "../board/reading.js";
import { actions } from "./actions.js";
import { boardOf } from "./facts.js";
import { preferences } from "./storage.js";

/** @typedef {import("./table.js").Table} Table */
/** @typedef {Record<string, ((table: Table) => unknown) | undefined>} Keys */

/** Copy an earlier or later row than the one that the draft holds. @param {Table} table @param {number} step */
function recallRow(table, step) {
  const { rounds, you } = table.state;
  const codes = [...new Set(boardOf(rounds.at(-1), you)?.rows.map((row) => row.code))];
  table.edit((draft) => {
    const held = codes.indexOf(draft.code);
    const code = codes[(held < 0 ? codes.length : held) + step];
    if (code) draft.set(code);
    else if (step > 0 && held >= 0) draft.sweep();
  });
}

/** @type {Keys} */
const COMPOSING = {
  enter: (table) => actions.submit(table, ""),
  backspace: (table) => actions.backspace(table, ""),
  delete: (table) => table.edit((draft) => draft.clear(draft.cursor)),
  escape: (table) => table.edit((draft) => draft.sweep()),
  arrowleft: (table) => table.edit((draft) => draft.move(-1)),
  arrowright: (table) => table.edit((draft) => draft.move(1)),
  arrowup: (table) => recallRow(table, -1),
  arrowdown: (table) => recallRow(table, 1),
  f: (table) => table.edit((draft) => draft.fill()),
  l: (table) => table.edit((draft) => draft.toggleLock()),
  x: (table) =>
    table.edit((draft) => {
      draft.marking = !draft.marking;
      if (draft.marking) table.say("Type a colour to cross it off, or to bring it back.");
    }),
};

/** @type {Keys} */
const REPLAYING = {
  arrowleft: (table) => actions.step(table, "-1"),
  arrowright: (table) => actions.step(table, "1"),
  escape: (table) => actions.endReplay(table, ""),
};

/** @param {Table} table @param {string} letter */
function typeColour(table, letter) {
  table.edit((draft) => {
    if (!lettersOf(draft.rules).includes(letter)) {
      table.say(`That is not in play: ${coloursInPlay(draft.rules)}.`);
    } else if (draft.marking) {
      draft.toggleCross(letter);
      draft.marking = false;
    } else draft.place(letter);
  });
}

/** @param {Table} table @param {string} key */
function handlerFor(table, key) {
  if (key === "?") return () => actions.open(table, "keys");
  if (table.replay) return REPLAYING[key];
  if (!table.moves.draft) return undefined;
  const letter = key.length === 1 && colourOf(key);
  return letter ? () => typeColour(table, letter) : COMPOSING[key];
}

/** @param {Event} event @param {string} selector */
const isIn = ({ target }, selector) => target instanceof Element && target.closest(selector);
const FIELDS = "input, textarea, select, dialog[open]";

/** @param {KeyboardEvent} event @param {Table} table @returns {boolean} whether the key was used */
export function pressKey(event, table) {
  if (event.ctrlKey || event.metaKey || event.altKey || isIn(event, FIELDS)) return false;
  const key = event.key.toLowerCase();
  if (key.length === 1 && !preferences.shortcuts) return false;
  if (key === "enter" && (event.repeat || isIn(event, "a, button:not([data-hole])"))) return false;
  const handler = handlerFor(table, key);
  if (!handler) return false;
  event.preventDefault();
  handler(table);
  return true;
}

/** @param {ClipboardEvent} event @param {Table} table @returns {boolean} whether it was used */
export function paste(event, table) {
  if (!table.moves.draft || isIn(event, FIELDS)) return false;
  const read = readCode(event.clipboardData?.getData("text") ?? "", table.state.options);
  if ("code" in read) table.edit((draft) => draft.set(read.code));
  else table.say(read.problem);
  return true;
}
