// Wraps localStorage. If it is blocked or full, the site still works but remembers nothing.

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
    // Storage is blocked or full, and nothing depends on the value being kept.
  }
}
