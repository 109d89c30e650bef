/** What a page does by itself while a quick match or a rematch waits to begin. */

import { api, explain } from "../api.js";

/** @typedef {import("./table.js").Table} Table */

const SEARCH_MS = 5000;
const SEARCHES_BEFORE_BOT = 2;
const SEARCHES_BEFORE_NO_SHOW = 4;

let confirming = false;

/** Saying ready as soon as the table is full proves that the player is still here. @param {Table} table */
export async function confirmPresence(table) {
  const { status, quick, previous, seats, capacity, you } = table.state;
  const due = status === "waiting" && (quick || previous) && seats.length === capacity;
  if (!due || you === null || seats[you].ready || confirming) return;
  confirming = true;
  await table.command({ type: "ready", round: 1 });
  confirming = false;
}

/** Keep a quick match's offer alive, and move to a better one. @param {Table} table @param {string} preset */
export function keepSearching(table, preset) {
  let alone = 0;
  let paired = 0;
  const timer = setInterval(async () => {
    const { id, status, you, seats, capacity, mode, options } = table.state;
    if (status !== "waiting" || you === null) return clearInterval(timer);
    paired = seats.length === capacity ? paired + 1 : 0;
    if (paired && paired < SEARCHES_BEFORE_NO_SHOW) return;
    table.lonely = ++alone >= SEARCHES_BEFORE_BOT;
    table.changed();
    try {
      if (paired) await api("POST", `/games/${id}/commands`, { type: "resign" });
      const found = await api("POST", "/quick-match", { preset, mode, rated: options.rated });
      if (found.id !== id) location.replace(`/g/${found.id}`);
    } catch (error) {
      table.say(explain(error));
    }
  }, SEARCH_MS);
}
