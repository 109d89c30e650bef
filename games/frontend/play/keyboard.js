/** Playing by keys, and pasting a code. */

import { labelsOf, lettersOf } from "../board/colours.js";
import { colourOf, keyOf, readCode } from "../board/typing.js";
import { gettext } from "../shared/i18n.js";
import { actions } from "./actions.js";
import { boardOf, purposeOf } from "./facts.js";
import { preferences } from "./preferences.js";

/** @typedef {Record<string, ((game: LiveGame) => unknown) | undefined>} Keys */

/** Copy the previous or next row into the draft. @param {LiveGame} game @param {number} step */
function recallRow(game, step) {
  const { rounds, you } = game.state;
  const codes = [...new Set(boardOf(rounds.at(-1), you)?.rows.map((row) => row.code))];
  const held = codes.indexOf(game.moves.draft?.code ?? "");
  const code = codes[(held < 0 ? codes.length : held) + step];
  if (code) game.setRow(code);
  else if (step > 0 && held >= 0) game.edit((draft) => draft.sweep());
}

/** @type {Keys} */
const COMPOSING = {
  enter: (game) => actions.submit(game, ""),
  backspace: (game) => actions.backspace(game, ""),
  delete: (game) => game.edit((draft) => draft.clear(draft.cursor)),
  escape: (game) => game.edit((draft) => draft.sweep()),
  arrowleft: (game) => game.edit((draft) => draft.move(-1)),
  arrowright: (game) => game.edit((draft) => draft.move(1)),
  arrowup: (game) => recallRow(game, -1),
  arrowdown: (game) => recallRow(game, 1),
  f: (game) => game.edit((draft) => draft.fill()),
  l: (game) => game.edit((draft) => draft.toggleLock()),
  x: (game) =>
    game.edit((draft) => {
      draft.marking = !draft.marking;
      if (draft.marking) game.say(gettext("Type a colour to cross it off, or to bring it back."));
    }),
};

/** @type {Keys} */
const ANSWERING = {
  ...COMPOSING,
  s: (game) => actions.stay(game, ""),
  arrowup: (game) => actions.copyCode(game, ""),
};

/** @type {Keys} */
const REPLAYING = {
  arrowleft: (game) => actions.step(game, "-1"),
  arrowright: (game) => actions.step(game, "1"),
  escape: (game) => actions.endReplay(game, ""),
};

/** @param {LiveGame} game @param {string} letter */
function typeColour(game, letter) {
  game.edit((draft) => {
    if (!lettersOf(draft.rules).includes(letter)) {
      const labels = labelsOf(draft.rules);
      game.say(gettext("That is not in play: this board has %(labels)s.", { labels }));
    } else if (draft.marking) {
      draft.toggleCross(letter);
      draft.marking = false;
    } else draft.place(letter);
  });
}

let explained = false;

/** Say that a key does nothing, but only once, so as not to nag. @param {LiveGame} game */
function explainIdleKey(game) {
  if (explained || !game.moves.draft) return;
  explained = true;
  const labels = labelsOf(game.state.options);
  game.say(gettext("That does nothing. Type %(labels)s, or ? for the shortcuts.", { labels }));
}

/** @param {LiveGame} game @param {string} key */
function handlerFor(game, key) {
  if (key === "?") return () => actions.open(game, "keys");
  if (game.replay) return REPLAYING[key];
  if (!game.moves.draft) return undefined;
  const letter = key.length === 1 && colourOf(key);
  const keys = purposeOf(game.state) === "answer" ? ANSWERING : COMPOSING;
  return letter ? () => typeColour(game, letter) : keys[key];
}

/** @param {Event} event @param {string} selector */
const isIn = ({ target }, selector) => target instanceof Element && target.closest(selector);
const FIELDS = "input, textarea, select, dialog[open]";

/** @param {KeyboardEvent} event @param {LiveGame} game @returns {boolean} whether the key was used */
export function pressKey(event, game) {
  if (event.ctrlKey || event.metaKey || event.altKey || isIn(event, FIELDS)) return false;
  const key = keyOf(event);
  if (key.length === 1 && !preferences.shortcuts) return false;
  if (key === "enter" && (event.repeat || isIn(event, "a, button:not([data-hole])"))) return false;
  const handler = handlerFor(game, key);
  if (!handler) {
    if (/^\S$/u.test(key)) explainIdleKey(game);
    return false;
  }
  event.preventDefault();
  handler(game);
  return true;
}

/** @param {ClipboardEvent} event @param {LiveGame} game @returns {boolean} whether it was used */
export function paste(event, game) {
  if (!game.moves.draft || isIn(event, FIELDS)) return false;
  const read = readCode(event.clipboardData?.getData("text") ?? "", game.state.options);
  if ("code" in read) game.setRow(read.code);
  else game.say(read.problem);
  return true;
}
