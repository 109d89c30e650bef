/** The settings that this browser remembers. */

import { keep, recall } from "../shared/storage.js";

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
