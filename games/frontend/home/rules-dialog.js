// The dialog for a custom game. It shows only the chosen mode's options; the server validates them.

import { plain } from "../board/typing.js";
import { find, pageData } from "../shared/dom.js";
import { gettext } from "../shared/i18n.js";
import { goToGame, onSubmit } from "../shared/start.js";
import { keep, recall } from "../shared/storage.js";

/** @typedef {Rules & {key: string}} Preset */

const NUMBERS = ["pegs", "colours", "rows", "rounds", "seats", "clock"];
const SIZES = /** @type {const} */ (["pegs", "colours", "rows"]);
const STRANGERS_CLOCK = "300";

/** @type {Preset[]} */
const presets = pageData("presets");
/** @type {[pegs: number, colours: number, repeats: boolean][]} */
const provenBoards = pageData("proven-boards");
const dialog = find("#rules-dialog", HTMLDialogElement);
const form = find("form", HTMLFormElement, dialog);
const rareFields = find("details", HTMLDetailsElement, form);
const trouble = find("[role=alert]", HTMLElement, dialog);

/**
 * What the player last chose in each field. Other fields may overrule a choice, but never erase it.
 * @type {Record<string, string | boolean>}
 */
const chosen = {};
let openedFor = "";

/** @param {string} name */
const field = (name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
/** @param {string} value */
const option = (value) => find(`option[value=${value}]`, HTMLOptionElement, form);
const chosenMode = () => find("[name=mode]:checked", HTMLInputElement, form);
/** The radio button of the last multiplayer mode that was selected. */
let modeWithRivals = chosenMode();

/** @param {string} purpose whom to play: "friend" or "bot" */
export function openRules(purpose) {
  if (purpose !== openedFor) {
    modeWithRivals.checked = true;
    field("against").value = purpose === "bot" ? (recall("home.bot") ?? "easy") : "friend";
  }
  openedFor = purpose;
  settle();
  dialog.showModal();
}

/** Make the fields consistent with each other and with the server's rules. */
function settle() {
  const mode = chosenMode();
  const alone = "alone" in mode.dataset;
  if (!alone) modeWithRivals = mode;
  trouble.textContent = "";
  showMode(mode.value);
  field("listed").checked = Boolean(chosen.listed ?? !alone);
  field("rated").disabled = alone || againstBot() || "needsAccount" in field("rated").dataset;
  field("rated").checked = Boolean(chosen.rated) && !field("rated").disabled;
  limitForStrangers(!alone && (field("against").value === "lobby" || field("rated").checked));
  find("#public-boards").hidden = field("boards").disabled || field("boards").value !== "public";
  settlePace();
  settleRanking();
}

/** Set the pace. Only an unrated game between friends with no clock may be slow. */
function settlePace() {
  const friends = field("against").value === "friend" && !field("rated").checked;
  option("slow").disabled = !friends;
  field("pace").value = friends && !field("clock").value ? String(chosen.pace ?? "slow") : "live";
}

function settleRanking() {
  const board = [field("pegs").valueAsNumber, field("colours").valueAsNumber];
  const key = String([...board, field("repeats").checked]);
  const proven = provenBoards.some((each) => String(each) === key);
  option("skill").disabled = !proven;
  const wanted = String(chosen.ranking ?? "fewest");
  field("ranking").value = option(wanted).disabled ? "fewest" : wanted;
  let note = "";
  if (!proven) {
    note = gettext("Best reasoning needs a board on which perfect play is known, such as Classic.");
  } else if (field("ranking").value === "skill") {
    note = gettext("Each guess is compared with perfect play, so luck does not count.");
  }
  if (find("#ranking-note").textContent !== note) find("#ranking-note").textContent = note;
}

function applyPreset() {
  const preset = presets.find(({ key }) => key === field("preset").value);
  if (!preset) return;
  for (const size of SIZES) field(size).valueAsNumber = preset[size];
  field("repeats").checked = preset.repeats;
}

/** @param {Preset} preset */
function isChosen(preset) {
  const sameSizes = SIZES.every((size) => field(size).valueAsNumber === preset[size]);
  return sameSizes && field("repeats").checked === preset.repeats;
}

/** Show a mode's fields. The others are disabled, so they are not sent. @param {string} mode */
function showMode(mode) {
  for (const part of form.querySelectorAll("[data-modes]")) {
    const applies = part.matches(`[data-modes~=${mode}]`);
    part.toggleAttribute("hidden", !applies);
    const control = part.matches("option") ? part : part.querySelector("select, [type=number]");
    control?.toggleAttribute("disabled", !applies);
  }
}

/** Strangers always have a clock, and never see each other's boards. @param {boolean} strangers */
function limitForStrangers(strangers) {
  for (const choice of form.querySelectorAll("[data-friends]")) {
    choice.toggleAttribute("disabled", strangers);
  }
  field("clock").value = String(chosen.clock || (strangers ? STRANGERS_CLOCK : ""));
  field("boards").value = strangers ? "hidden" : String(chosen.boards ?? "feedback");
}

function againstBot() {
  return !["friend", "lobby"].includes(field("against").value);
}

/** @param {Record<string, FormDataEntryValue>} fields */
function optionsFrom({ preset: _, against, ...fields }) {
  const numbers = NUMBERS.filter((name) => fields[name]).map((name) => [
    name,
    Number(fields[name]),
  ]);
  return {
    ...fields,
    clock: null,
    ...Object.fromEntries(numbers),
    repeats: "repeats" in fields,
    listed: "listed" in fields,
    rated: "rated" in fields,
    lobby: against === "lobby",
    bot: against && againstBot() ? against : undefined,
  };
}

form.addEventListener("change", ({ target }) => {
  const { name, type, checked, value } = /** @type {HTMLInputElement} */ (target);
  chosen[name] = type === "checkbox" ? checked : value;
  if (name === "pace" && value === "slow") chosen.clock = "";
  if (name === "against" && againstBot()) keep("home.bot", value);
  if (name === "preset" && value === "custom") rareFields.open = true;
  if (name === "preset") applyPreset();
  else field("preset").value = presets.find(isChosen)?.key ?? "custom";
  settle();
});
// Open the folded section if a field in it is invalid, so that the browser can show the error.
rareFields.addEventListener("invalid", () => rareFields.toggleAttribute("open", true), true);
// A browser's number field drops digits that are not 0–9, such as those of an Arabic keyboard.
form.addEventListener("beforeinput", (event) => {
  const { target, data, cancelable } = event;
  if (!(target instanceof HTMLInputElement && target.type === "number")) return;
  const digits = plain(data ?? "").trim();
  if (!cancelable || digits === data || !/^\d+$/.test(digits)) return;
  event.preventDefault();
  // A number field hides its caret from scripts, so only this command can insert at it.
  document.execCommand("insertText", false, digits);
});
onSubmit(form, (fields) => goToGame("/games", optionsFrom(fields), trouble));
