// Lets a player set a challenge's code with pegs or by typing, and keeps the two in step.

import { digitOf, EMPTY, labelsAreDigits, lettersOf, usesDigits } from "../board/colours.js";
import { Draft } from "../board/draft.js";
import { bindPicker, drawPicker } from "../board/picker.js";
import { readCode } from "../board/typing.js";
import { api } from "../net/api.js";
import { find, pageData } from "../shared/dom.js";
import { onSubmit } from "../shared/start.js";
import { goTo } from "../shared/taps.js";
import { saveName } from "./naming.js";

const presets = pageData("presets");
const form = find("#challenge", HTMLFormElement);
const typed = find("#code", HTMLInputElement);
const picker = find("#picker");
const trouble = find("#trouble");

const chosenPreset = () => presets[String(new FormData(form).get("preset"))];
const chosenRules = () => chosenPreset().rules;
let draft = new Draft(chosenRules());

function draw() {
  drawPicker(picker, draft);
  find("#terms").textContent = chosenPreset().terms;
  typed.placeholder = spelt(lettersOf(draft.rules).slice(0, draft.rules.pegs));
  trouble.textContent = "";
}

/** @param {string[]} letters */
function spelt(letters) {
  const placed = letters.filter((letter) => letter !== EMPTY);
  return (usesDigits(draft.rules) || labelsAreDigits() ? placed.map(digitOf) : placed).join("");
}

function followPegs() {
  typed.value = spelt(draft.holes);
  draw();
}

function followText() {
  const { rules } = draft;
  // A partly typed code is read as a whole code for a board with fewer pegs.
  const reads = draft.holes.map((_, hole) => readCode(typed.value, { ...rules, pegs: hole + 1 }));
  const code = reads.flatMap((read) => ("code" in read ? [read.code] : [])).join("");
  draft.set(code.padEnd(rules.pegs, EMPTY));
  draw();
}

bindPicker(picker, () => draft, followPegs);
typed.addEventListener("input", followText);
find("#random").addEventListener("click", () => {
  draft.randomise();
  followPegs();
});
find("fieldset").addEventListener("change", () => {
  draft = new Draft(chosenRules());
  followText();
});

onSubmit(form, async () => {
  if (!(await saveName(form))) return;
  const { id } = await api("POST", "/challenges", { code: typed.value, ...draft.rules });
  await goTo(`/c/${id}`);
});
followText();
