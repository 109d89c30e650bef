/** What this browser remembers: preferences, and each game's unfinished input. */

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
    // With storage blocked or full the game goes on; only a reload forgets.
  }
}

export const preferences = {
  sound: true,
  reactions: true,
  shortcuts: true,
  /** Whether each row's keys are put into words. It stops after a first solve. */
  explain: true,
  /** Whether the maker's own code is covered, for when people are nearby. */
  covered: false,
};
Object.assign(preferences, recall("preferences"));

/** @param {keyof typeof preferences} name @param {boolean} value */
export function prefer(name, value) {
  preferences[name] = value;
  keep("preferences", { ...recall("preferences"), [name]: value });
}
