// The day on which a slow game ends if nobody moves.

import { locale } from "./i18n.js";

/** The server sends its reminder this many seconds ahead. */
const NOTICE = 2 * 24 * 60 * 60;

/** Format a time as "14 Jan, 07:38", in the device's time zone. @param {number} at Unix seconds */
export const dateOf = (at) =>
  new Date(at * 1000).toLocaleString(locale, {
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
  });

/** @param {number} at @param {number} now */
export const isNear = (at, now) => at - now <= NOTICE;
