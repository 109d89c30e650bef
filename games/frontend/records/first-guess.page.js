// A challenge's page for somebody who has not tried it. Their first guess starts their attempt.

import "../accounts/new-guest.js";
import { lettersOf, spokenCode, usesDigits } from "../board/colours.js";
import { Draft } from "../board/draft.js";
import { bindGestures } from "../board/gestures.js";
import { colourOf, EDITS, keyOf, readCode } from "../board/typing.js";
import { api, explain } from "../net/api.js";
import { storageKey } from "../play/moves.js";
import { markNames } from "../play/names.js";
import { preferences } from "../play/preferences.js";
import { firstBoard, notMeButton } from "../play/views/first-board.js";
import { link } from "../play/views/parts.js";
import { el, find, pageData } from "../shared/dom.js";
import { gettext } from "../shared/i18n.js";
import { mount } from "../shared/mount.js";
import { patch } from "../shared/patch.js";
import { keep, recall } from "../shared/storage.js";
import { goTo } from "../shared/taps.js";

/** @type {Rules & {id: string}} */
const challenge = pageData("challenge");
const root = find("#game");
const draftKey = `draft:challenge:${challenge.id}`;
const draft = new Draft(challenge, recall(draftKey));
let message = "";
let sending = false;

function draw() {
  const board = firstBoard({
    maker: pageData("maker"),
    draft,
    sending,
    above: [],
    toast: el("div", { class: "toast", role: "status" }, message && el("p", {}, message)),
    others: [link("/rules", gettext("How to play"), "quiet"), ...notMeButton()],
  });
  patch(root, [markNames(board)]);
}

const focusRow = () => find("[data-focus]").focus({ preventScroll: true });

/** @type {import("../board/gestures.js").Edit} */
function edit(change) {
  if (sending) return;
  message = "";
  change(draft);
  keep(draftKey, draft);
  draw();
}

async function send() {
  if (sending) return;
  message = draft.problem;
  sending = !message;
  draw();
  if (!sending) return;
  try {
    /** @type {State} */
    const game = await api("POST", `/challenges/${challenge.id}/attempts`, {});
    if (!game.rounds[0].boards[0].rows.length) {
      const guess = { type: "guess", round: 1, row: 1, code: draft.code };
      // If this request is lost, the game's page sends the guess again.
      keep(storageKey(game, "unsent"), [guess]);
      await api("POST", `/games/${game.id}/commands`, guess);
    }
    keep(draftKey, null);
    await goTo(`/g/${game.id}`, { replace: true });
  } catch (error) {
    message = explain(error);
  }
  sending = false;
  draw();
}

/** @param {string} key @returns {(() => unknown) | undefined} */
function handlerFor(key) {
  const letter = key.length === 1 && preferences.shortcuts ? colourOf(key) : "";
  if (lettersOf(challenge).includes(letter)) return () => edit(() => draft.place(letter));
  const change = key === "escape" ? () => draft.sweep() : EDITS[key];
  return key === "enter" ? send : change && (() => edit(change));
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const key = keyOf(event);
  const own = key === "enter" ? "dialog, a, button:not([data-hole])" : "dialog";
  const elsewhere = event.target instanceof Element && event.target.closest(own);
  if (event.ctrlKey || event.metaKey || event.altKey || elsewhere) return;
  const handler = handlerFor(key);
  if (!handler) return;
  event.preventDefault();
  handler();
  focusRow();
  const echo = draft.isEmpty ? "" : spokenCode(draft.code, usesDigits(challenge));
  find("#draft-echo").textContent = echo;
}

/** @param {ClipboardEvent} event */
function onPaste(event) {
  const read = readCode(event.clipboardData?.getData("text") ?? "", challenge);
  edit(() => {
    if ("code" in read) draft.set(read.code);
    else message = read.problem;
  });
}

draw();
bindGestures(root, edit, focusRow);
addEventListener("keydown", onKey);
document.addEventListener("paste", onPaste);
mount({
  subject: () => draft,
  actions: { submit: send, backspace: () => edit(() => draft.backspace()) },
  after: (byPointer) => byPointer && focusRow(),
});
