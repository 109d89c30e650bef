// The dialog for a game with any options. It offers what suits the mode; the server judges the rest.

import { find, pageData } from "../dom.js";
import { goToGame, onSubmit } from "./start.js";

/** @typedef {import("../types.js").Rules & {key: string}} Preset */

const NUMBERS = ["pegs", "colours", "rows", "rounds", "seats", "clock"];
const SIZES = /** @type {const} */ (["pegs", "colours", "rows"]);
const STRANGERS_CLOCK = "300";

/** @type {Preset[]} */
const presets = pageData("presets");
const dialog = find("#rules-dialog", HTMLDialogElement);
const form = find("form", HTMLFormElement, dialog);
const trouble = find("[role=alert]", HTMLElement, dialog);

/** Choices set aside while the game is among strangers. @type {Record<string, string> | null} */
let amongFriends = null;

/** @param {string} name */
const field = (name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));

/** @param {string} purpose "solo", or whom to play: "friend" or "lobby" */
export function openRules(purpose) {
  const solo = purpose === "solo";
  if (solo !== (field("mode").value === "solo")) field("mode").value = solo ? "solo" : "duel";
  if (!solo) field("against").value = purpose;
  settle("mode");
  dialog.showModal();
}

/**
 * Bring the other fields in line with the one that changed.
 * @param {string} changed
 */
function settle(changed) {
  const mode = field("mode").value;
  trouble.textContent = "";
  if (changed === "preset") applyPreset();
  if (changed === "mode") showMode(mode);
  if (changed === "against" && againstBot()) field("rated").checked = false;
  if (changed !== "preset") field("preset").value = presets.find(isChosen)?.key ?? "custom";
  limitForStrangers(
    mode !== "solo" && (field("against").value === "lobby" || field("rated").checked),
  );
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

/** Fields of other modes are disabled too, which keeps them from being sent. @param {string} mode */
function showMode(mode) {
  for (const part of form.querySelectorAll("[data-modes]")) {
    const applies = part.matches(`[data-modes~=${mode}]`);
    part.toggleAttribute("hidden", !applies);
    part.querySelector("select, [type=number]")?.toggleAttribute("disabled", !applies);
  }
  field("listed").checked = mode !== "solo";
}

/** Show the clock and hidden boards that the server will insist on. @param {boolean} strangers */
function limitForStrangers(strangers) {
  if (strangers === Boolean(amongFriends)) return;
  const [clock, boards] = [field("clock"), field("boards")];
  const shown = amongFriends ?? { clock: clock.value || STRANGERS_CLOCK, boards: "hidden" };
  amongFriends = strangers ? { clock: clock.value, boards: boards.value } : null;
  for (const option of form.querySelectorAll("[data-friends]")) {
    option.toggleAttribute("disabled", strangers);
  }
  clock.value = shown.clock;
  boards.value = shown.boards;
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
    rated: "rated" in fields && fields.mode !== "solo",
    lobby: against === "lobby",
    bot: against && againstBot() ? against : undefined,
  };
}

form.addEventListener("change", ({ target }) =>
  settle(/** @type {HTMLInputElement} */ (target).name),
);
onSubmit(form, (fields) => goToGame("/games", optionsFrom(fields), trouble));
