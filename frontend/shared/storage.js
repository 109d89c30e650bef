// What this browser remembers. With storage blocked or full the site works on, and a reload forgets.

const PREFIX = "mastermind:";

/** @param {string} name @returns {any} null if nothing is kept */
export function recall(name) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + name) ?? "null");
  } catch {
    return null;
  }
}

/** Keep a value, or forget it with null. @param {string} name @param {unknown} value */
export function keep(name, value) {
  try {
    if (value === null) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, JSON.stringify(value));
  } catch {
    // Nothing depends on its being kept.
  }
}
