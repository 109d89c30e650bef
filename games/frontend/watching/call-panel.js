/** Draws the panel in which a spectator calls (guesses) the code, and sees how their calls did. */

import { spokenCode, usesDigits } from "../board/colours.js";
import { holes, tray } from "../board/composer.js";
import { bindGestures } from "../board/gestures.js";
import { pegs } from "../board/pegs.js";
import { keyOf, readCode } from "../board/typing.js";
import { takesCalls } from "../play/call-results.js";
import { hasEnded } from "../play/facts.js";
import { nameAt } from "../play/names.js";
import { preferences } from "../play/preferences.js";
import { div, note } from "../play/views/parts.js";
import { el, icon } from "../shared/dom.js";
import { gettext, ngettext } from "../shared/i18n.js";
import { act } from "../shared/taps.js";
import { callable, pointsFor, ruledOutBy, totalOf } from "./calls.js";

/** @typedef {import("./calling.js").Calling} Calling */

/**
 * Draw a button. Give each action its own `key`: a redraw reuses the button and its old listener.
 * @param {string} key @param {Child} label @param {() => unknown} action @param {string} look
 * @param {Record<string, import("../shared/dom.js").Attribute>} more
 */
function control(key, label, action, look = "", more = {}) {
  const onclick = (/** @type {{currentTarget: Element}} */ { currentTarget }) => {
    const panel = currentTarget.closest("section");
    act(currentTarget, action);
    // The button may be about to go, and keys must still reach the panel.
    panel?.focus({ preventScroll: true });
  };
  const wiring = { type: "button", "data-key": key, onclick };
  return el("button", { class: `button ${look}`, ...wiring, ...more }, label);
}

/** Warn of a code that cannot be right, unless the game allows no help. @param {State} state @param {Board} board @param {string} code */
function warning({ facts }, board, code) {
  const number = facts.outlook ? ruledOutBy(board, code) : 0;
  return number ? gettext("Guess %(number)s rules that out.", { number }) : "";
}

/** @param {Calling} calling @param {State} state @param {Board} board @param {Draft} draft */
function composer(calling, state, board, draft) {
  const boards = callable(state.rounds[state.rounds.length - 1]);
  const tab = (/** @type {Board} */ { seat }) =>
    control(
      `tab${seat}`,
      el("span", { class: "clipped" }, nameAt(state, seat)),
      () => calling.begin(seat),
      "small",
      { "aria-pressed": seat === board.seat },
    );
  const trouble = calling.problem || (!draft.problem && warning(state, board, draft.code));
  const echo = !draft.isEmpty && spokenCode(draft.code, usesDigits(state.options));
  const aim = gettext("Find the code first. Each miss by %(name)s after that earns you a point.", {
    name: nameAt(state, board.seat),
  });
  return div(
    "call-composer",
    boards.length > 1 && div("call-tabs space-between", boards.map(tab)),
    el(
      "p",
      { class: `note${trouble ? " trouble" : ""}`, role: "status" },
      el("span", {}, trouble || aim),
    ),
    div(
      "call-row space-between",
      control("close", icon("close"), () => calling.close(), "square quiet", {
        "aria-label": gettext("Close"),
      }),
      holes(draft),
      control("send", gettext("Call it"), () => calling.send(), "primary"),
    ),
    tray(draft),
    el("span", { class: "visually-hidden", "aria-live": "polite" }, echo),
  );
}

/** Draw one call, and what is known of it. @param {Calling} calling @param {State} state @param {number} number @param {Board} board */
function ownCall(calling, state, number, board) {
  const call = calling.on(number, board.seat);
  if (!call) return null;
  const round = state.rounds[number - 1];
  const over = round.phase === "over";
  const points = over ? pointsFor(board, call) : null;
  const scored =
    points === null
      ? gettext("Not this time.")
      : points
        ? ngettext("Right! %(count)s point.", "Right! %(count)s points.", points)
        : gettext("Right, but too late to score.");
  const words = over ? scored : warning(state, board, call.code);
  const whose = gettext("Your call for %(name)s", { name: nameAt(state, board.seat) });
  return el(
    "div",
    { class: "own-call cluster", "data-key": `${number} ${board.seat}` },
    el("span", { class: "muted" }, round.boards.length > 1 ? whose : gettext("Your call")),
    pegs(call.code, usesDigits(state.options)),
    words && el("b", { class: points === null ? (over ? "" : "trouble") : "right" }, words),
  );
}

/** @param {Calling} calling @param {State} state @param {Child} results */
function summary(calling, state, results) {
  const current = state.rounds[state.rounds.length - 1];
  // The last round's calls stay on show until the next round has a guess.
  const number = 1 + state.rounds.findLastIndex(({ boards }) => boards.some((b) => b.rows.length));
  const round = state.rounds[number - 1];
  const own = (round?.boards ?? []).map((board) => ownCall(calling, state, number, board));
  const boards = callable(current);
  const fresh = boards.find(({ seat }) => !calling.on(number, seat));
  const label = fresh ? gettext("Call the code") : gettext("Change my call");
  const seat = (fresh ?? boards[0])?.seat;
  const waits = current.phase === "breaking" && round !== current && !hasEnded(state);
  const late = number > 0 && calling.missed === number;
  const total = totalOf(calling.calls, state);
  // Show a total only if earlier rounds had calls, since this round's points are already shown.
  const adds = total > 0 && calling.calls.some((call) => call.round < number);
  return [
    el(
      "div",
      { class: "own-calls", role: "status" },
      own,
      late && el("b", { class: "own-call cluster" }, gettext("It is too late to call this code.")),
      adds && el("b", { class: "own-call cluster" }, gettext("Your points: %(total)s", { total })),
    ),
    round?.phase === "over" && results,
    waits && note(gettext("You can call the code after the first guess.")),
    boards.length > 0 &&
      control(`begin${seat}`, label, () => calling.begin(seat), fresh ? "primary" : ""),
  ];
}

/** @param {KeyboardEvent} event @param {Calling} calling */
function pressKey(event, calling) {
  if (!calling.open || event.ctrlKey || event.metaKey || event.altKey) return;
  const key = keyOf(event);
  const onButton = event.target instanceof Element && event.target.matches("button:not(.hole)");
  const change = (key.length > 1 || preferences.shortcuts) && calling.editFor(key);
  if (change) calling.edit(change);
  else if (key === "escape") calling.close();
  else if (key === "enter" && !onButton && !event.repeat) calling.send();
  else return;
  event.preventDefault();
  event.stopPropagation();
}

/** @param {ClipboardEvent} event @param {Calling} calling */
function paste({ clipboardData }, calling) {
  if (!calling.open) return;
  const read = readCode(clipboardData?.getData("text") ?? "", calling.open.draft.rules);
  if ("code" in read) calling.edit((draft) => draft.set(read.code));
}

/**
 * Draw the panel, which handles its own taps and keys, so that any page can hold it.
 * @param {Calling} calling @param {State} state the state on show
 * @param {Child} results how everybody's calls did
 */
export function callPanel(calling, state, results = null) {
  if (!takesCalls(state)) return null;
  const { open, board } = calling;
  const panel = el(
    "section",
    {
      class: "calling cluster",
      "data-key": `calls ${state.id} ${Boolean(calling.replay)}`,
      "aria-label": gettext("Call the code"),
      tabindex: -1,
      onkeydown: (event) => pressKey(event, calling),
      onpaste: (event) => paste(event, calling),
    },
    open && board ? composer(calling, state, board, open.draft) : summary(calling, state, results),
  );
  bindGestures(
    panel,
    (change) => calling.edit(change),
    () => panel.focus({ preventScroll: true }),
  );
  // The game's page has gestures of its own, which would take the focus away.
  panel.addEventListener("pointerdown", (event) => event.stopPropagation());
  return panel;
}
