// The daily code's page, which follows the player's own date.

import { bindCopying } from "../shared/copying.js";
import { find, pageData } from "../shared/dom.js";
import { goToGame, onSubmit } from "../shared/start.js";
import { keepOffset, offsetAt } from "../shared/time-zone.js";

/** @type {{now: number, today: string}} */
const { now, today } = pageData("calendar");
// The time is the server's, so a device whose clock is wrong still has the right day.
const skew = 1000 * now - Date.now();
const nextCodeAt = new Date(1000 * now).setHours(24, 0, 0, 0);

function tick() {
  const left = nextCodeAt - (Date.now() + skew);
  if (left <= 0) {
    keepOffset(Date.now() + skew);
    return location.replace("/daily");
  }
  const seconds = Math.floor(left / 1000);
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  find("#countdown").textContent = parts.map((part) => `${part}`.padStart(2, "0")).join(":");
  setTimeout(tick, (left % 1000) + 1);
}

const ownDate = new Date(1000 * now + 60_000 * offsetAt(1000 * now)).toISOString().slice(0, 10);
if (keepOffset(1000 * now) && ownDate !== today) location.reload();

const play = document.querySelector("#play");
if (play instanceof HTMLFormElement) onSubmit(play, () => goToGame("/daily", { day: today }));
bindCopying();
tick();
