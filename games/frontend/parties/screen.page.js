/** Draws a party's big screen, and handles the pointer, the keyboard and a presentation clicker. */

import { announce } from "../play/announcer.js";
import { markNames } from "../play/names.js";
import { play } from "../play/sounds.js";
import { runClocks } from "../shared/clocks.js";
import { el, find, pageData } from "../shared/dom.js";
import { mount } from "../shared/mount.js";
import { patch } from "../shared/patch.js";
import { siteName } from "../shared/site-name.js";
import { stayAwake } from "../shared/stay-awake.js";
import { actions, forms, pressKey } from "./screen/actions.js";
import { BigScreen } from "./screen/big-screen.js";
import { breaking, countdown } from "./screen/breaking.js";
import { dialogOf } from "./screen/dialogs.js";
import { podium } from "./screen/podium.js";
import { roundOver } from "./screen/standings.js";
import { teaching } from "./screen/teaching.js";
import { waiting } from "./screen/waiting.js";
import { headline } from "./words.js";

const PAGE_MS = 6000;
const PHASES = { countdown, breaking, over: roundOver };

const root = find("#screen");
const dialog = find("#screen-dialog", HTMLDialogElement);
const screen = new BigScreen(pageData("party-data"), draw);
let announced = "";
let warned = screen.isTimeLow;

function chosenScene() {
  const { status, phase } = screen.party.state;
  if (screen.lesson) return teaching(screen, screen.lesson);
  if (status === "finished" && !(screen.allResults && phase)) return podium(screen);
  return phase ? PHASES[phase](screen) : waiting(screen);
}

function sceneWithWarning() {
  const scene = chosenScene();
  const { warning } = screen.party;
  if (warning && !screen.dialog) {
    scene.append(el("p", { class: "notice warning", role: "alert" }, warning));
  }
  return scene;
}

function draw() {
  patch(root, [markNames(sceneWithWarning())]);
  const content = dialogOf(screen);
  if (!content) dialog.close();
  patch(dialog, content ? [markNames(content)] : []);
  if (content && !dialog.open) dialog.showModal();
  const title = headline(screen.party.state);
  document.title = `${title} · ${siteName()}`;
  if (announced && title !== announced) announce(title);
  announced = title;
  if (screen.isTimeLow && !warned) play("found");
  warned = screen.isTimeLow;
}

/** If a clicked button kept the focus, the space bar would press it again instead of moving on. */
function dropFocus() {
  if (!dialog.open && document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

mount({
  subject: () => screen,
  actions,
  forms,
  before() {
    screen.dialog = "";
  },
  after(byPointer) {
    // Drop the focus before drawing too, or a new dialog would return it to the button on closing.
    if (byPointer) dropFocus();
    draw();
    if (byPointer) dropFocus();
  },
});
addEventListener("keydown", (event) => pressKey(event, screen) && draw());
dialog.addEventListener("close", () => {
  if (!dialog.open) screen.dialog = "";
});

// Paging pauses while the host may be about to pick a name.
setInterval(() => {
  if (dialog.open || root.querySelector("[data-paged] :focus-visible") || screen.isPointedAt)
    return;
  screen.page += 1;
  draw();
}, PAGE_MS);
root.addEventListener("pointermove", () => screen.notePointer());
runClocks(root, () => screen.party.connection.now(), draw);
stayAwake(true);
screen.party.open();
