// Makes a visitor a guest before they take a place in somebody else's game or party.

import { api } from "./api.js";

/**
 * A join would make the guest too, but the session's cookie would then come with its answer. If
 * that were lost, the seat would belong to a guest whom no browser could act as.
 */
export async function ensureGuest() {
  if (!document.documentElement.dataset.player) await api("POST", "/me/guest");
}
