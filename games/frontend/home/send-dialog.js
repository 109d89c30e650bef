// "Play a friend": pick a code, give a name once, and send the link to a slow swap.

import { lettersOf } from "../board/colours.js";
import { Draft } from "../board/draft.js";
import { bindPicker, drawPicker } from "../board/picker.js";
import { colourOf, keyOf } from "../board/typing.js";
import { api, explain, Refusal } from "../net/api.js";
import { preferences } from "../play/preferences.js";
import { saveName } from "../records/naming.js";
import { find, pageData } from "../shared/dom.js";
import { gettext } from "../shared/i18n.js";
import { canShare, publicLink, share } from "../shared/share.js";
import { onSubmit } from "../shared/start.js";
import { goTo, moved, onPress } from "../shared/taps.js";

// The game starts unlisted, because its link is sent before the player sees the listing switch.
const SLOW_SWAP = { mode: "swap", pace: "slow", tiebreak: true, listed: false };

const dialog = find("#send-dialog", HTMLDialogElement);
const form = find("form", HTMLFormElement, dialog);
const picker = find(".code-picker", HTMLElement, form);
const trouble = find("[role=alert]", HTMLElement, form);
const linkReady = find("#link-ready");
const shareButton = find("button", HTMLElement, linkReady);

/** @type {(Rules & {key: string})[]} */
const presets = pageData("presets");
const [classic] = presets.filter(({ key }) => key === "classic");
const draft = new Draft(classic);
/** The game's id. It is kept so that sending again, after a lost connection, makes no second game. */
let game = "";

function draw() {
  drawPicker(picker, draft);
  trouble.textContent = "";
}

/** @param {string} code */
async function hideCode(code) {
  game ||= (await api("POST", "/games", SLOW_SWAP)).id;
  try {
    await api("POST", `/games/${game}/commands`, { type: "set_code", round: 1, code });
  } catch (error) {
    // An earlier code arrived although its answer was lost. Nobody has the link to that game yet,
    // so it is called off, and the code on the screen goes into a new one.
    if (!(error instanceof Refusal && error.code === "stale")) throw error;
    await api("POST", `/games/${game}/commands`, { type: "resign" });
    game = "";
    await hideCode(code);
  }
}

// The game's page shows the link and its QR code, for browsers that have no share sheet.
const openGame = () => goTo(`/g/${game}`);

async function shareLink() {
  const url = publicLink(`/g/${game}`);
  const outcome = await share({ text: gettext("I have hidden a code. Can you find it?"), url });
  if (outcome !== "cancelled") await openGame();
}

async function send() {
  trouble.textContent = draft.problem;
  if (draft.problem) return;
  // The code cannot be changed while it is on its way, or the screen would show another one.
  picker.inert = true;
  try {
    if (!(await saveName(form))) return;
    await hideCode(draft.code);
  } catch (error) {
    trouble.textContent = explain(error);
    return;
  } finally {
    picker.inert = false;
  }
  if (!canShare || !dialog.open) return openGame();
  form.hidden = true;
  linkReady.hidden = false;
  moved(linkReady);
  shareButton.focus();
  if (navigator.userActivation?.isActive) shareButton.click();
}

/** @param {KeyboardEvent} event */
function type(event) {
  const { target, ctrlKey, metaKey, altKey } = event;
  const busy = form.hidden || picker.inert;
  if (busy || target instanceof HTMLInputElement || ctrlKey || metaKey || altKey) return;
  const key = keyOf(event);
  if (key === "enter" && !(target instanceof HTMLButtonElement)) return form.requestSubmit();
  const letter = key.length === 1 && preferences.shortcuts ? colourOf(key) : "";
  if (lettersOf(classic).includes(letter)) draft.place(letter);
  else if (key === "backspace") draft.backspace();
  else return;
  event.preventDefault();
  draw();
}

bindPicker(picker, () => draft, draw);
find("#random-code").addEventListener("click", () => {
  if (picker.inert) return;
  draft.randomise();
  draw();
});
dialog.addEventListener("keydown", type);
dialog.addEventListener("close", () => form.hidden && openGame());
onSubmit(form, send);
onPress(shareButton, shareLink);
draw();
