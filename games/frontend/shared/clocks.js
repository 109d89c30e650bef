/** Clocks on the screen. They run on the server's time, never the device's. */

export const LOW_TIME = 10;

/** Format seconds as minutes and seconds, such as `1:47`. @param {number} seconds */
export function minutes(seconds) {
  const whole = Math.max(0, Math.floor(seconds));
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

/** @param {number} left @param {string | null} format "seconds", or else as a clock */
export function timeLeft(left, format) {
  if (format === "seconds") return String(Math.ceil(Math.max(0, left)));
  if (left >= LOW_TIME) return minutes(left);
  return (Math.floor(Math.max(0, left) * 10) / 10).toFixed(1);
}

/**
 * Keep every `data-until` element counting down, and redraw when one runs low or out.
 * @param {HTMLElement} root @param {() => number} serverNow @param {() => void} redraw
 */
export function runClocks(root, serverNow, redraw) {
  let before = serverNow();
  setInterval(() => {
    const now = serverNow();
    let due = false;
    for (const clock of root.querySelectorAll("[data-until]")) {
      const until = Number(clock.getAttribute("data-until"));
      const text = timeLeft(until - now, clock.getAttribute("data-format"));
      if (clock.textContent !== text) clock.textContent = text;
      due ||= [until, until - LOW_TIME].some((moment) => before < moment && moment <= now);
    }
    before = now;
    if (due) redraw();
  }, 100);
}
