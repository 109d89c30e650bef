/** Which scene the big screen shows. */

import { el } from "../../shared/dom.js";
import { breaking, countdown } from "./breaking.js";
import { podium } from "./podium.js";
import { roundOver } from "./standings.js";
import { teaching } from "./teaching.js";
import { waiting } from "./waiting.js";

const PHASES = { countdown, breaking, over: roundOver };

/** @param {BigScreen} screen */
function chosen(screen) {
  const { status, phase } = screen.party.state;
  if (screen.lesson) return teaching(screen, screen.lesson);
  if (status === "finished" && !(screen.allResults && phase)) return podium(screen);
  return phase ? PHASES[phase](screen) : waiting(screen);
}

/** @param {BigScreen} screen */
export function sceneOf(screen) {
  const scene = chosen(screen);
  const { warning } = screen.party;
  if (warning && !screen.dialog) {
    scene.append(el("p", { class: "notice warning", role: "alert" }, warning));
  }
  return scene;
}
