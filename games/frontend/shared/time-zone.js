// Keeps the device's time zone in a cookie, from which the server works out the player's own date.

const A_YEAR = 365 * 24 * 60 * 60;
const sentWithPage = document.cookie.split("; ");

/** @param {number} moment @returns {number} the device's minutes ahead of UTC */
export const offsetAt = (moment) => -new Date(moment).getTimezoneOffset();

/** @param {number} moment @returns whether the cookie differs from what this page was drawn for */
export function keepOffset(moment) {
  const cookie = `utc_offset=${offsetAt(moment)}`;
  // biome-ignore lint/suspicious/noDocumentCookie: Safari 16.4 has no cookieStore
  document.cookie = `${cookie}; path=/; max-age=${A_YEAR}; samesite=lax`;
  return !sentWithPage.includes(cookie) && document.cookie.split("; ").includes(cookie);
}

keepOffset(Date.now());
