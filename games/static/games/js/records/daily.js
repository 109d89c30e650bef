// The daily code's page, which follows the player's own date.

import { find, pageData } from "../dom.js";
import { goToGame, onSubmit } from "../start.js";
import { bindCopying } from "./copying.js";

const A_YEAR = 365 * 24 * 60 * 60;

/** @type {{now: number, today: string}} */
const { now, today } = pageData("calendar");
// The time is the server's, so a device whose clock is wrong still has the right day.
const skew = 1000 * now - Date.now();
const nextCodeAt = new Date(1000 * now).setHours(24, 0, 0, 0);

/** @param {number} moment @returns {number} the device's minutes ahead of UTC */
const offsetAt = (moment) => -new Date(moment).getTimezoneOffset();

/** The server draws the page for the date that this cookie gives. @returns whether it changed */
function keepOffset() {
  const before = document.cookie;
  const cookie = `utc_offset=${offsetAt(Date.now() + skew)}`;
  // biome-ignore lint/suspicious/noDocumentCookie: Safari 16.4 has no cookieStore
  document.cookie = `${cookie}; path=/; max-age=${A_YEAR}; samesite=lax`;
  return !before.split("; ").includes(cookie) && document.cookie.split("; ").includes(cookie);
}

function tick() {
  const left = nextCodeAt - (Date.now() + skew);
  if (left <= 0) {
    keepOffset();
    return location.replace("/daily");
  }
  const seconds = Math.floor(left / 1000);
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  find("#countdown").textContent = parts.map((part) => `${part}`.padStart(2, "0")).join(":");
  setTimeout(tick, (left % 1000) + 1);
}

const ownDate = new Date(1000 * now + 60_000 * offsetAt(1000 * now)).toISOString().slice(0, 10);
if (keepOffset() && ownDate !== today) location.reload();

const play = document.querySelector("#play");
if (play instanceof HTMLFormElement) onSubmit(play, () => goToGame("/daily", { day: today }));
bindCopying();
tick();
