/** A big screen goes on to its game's rematch and, if it was asked to roam, to other live games. */

import { api, explain } from "../net/api.js";
import { fetchForScreen } from "./spectating.js";

const LOOK_MS = 3000;

/** The last rematch that was called off, which need not be looked at again. */
let calledOff = "";

/** @param {State} state @param {boolean} roams @returns {Promise<State | undefined>} */
async function nextAfter(state, roams) {
  if (state.rematch && state.rematch !== calledOff) {
    const rematch = await fetchForScreen(state.rematch);
    if (rematch.rounds.length) return rematch;
    if (rematch.status === "aborted") calledOff = rematch.id;
  }
  if (!roams) return undefined;
  /** @type {{items: Summary[]}} */
  const { items } = await api("GET", "/games?list=live");
  // A game that everyone has left is no longer listed.
  if (state.status === "playing" && items.some(({ id }) => id === state.id)) return undefined;
  const [next] = items.filter(({ id }) => id !== state.id).sort((a, b) => b.watchers - a.watchers);
  return next && fetchForScreen(next.id);
}

/** @param {() => State} showing @param {(state: State) => void} show @param {boolean} roams */
export function keepWatching(showing, show, roams) {
  let before = showing();
  async function look() {
    const state = showing();
    // A result stays up for at least one whole interval, and so does a game that is moving.
    const still = state.id === before.id && state.version === before.version;
    before = state;
    try {
      const next = still && (await nextAfter(state, roams));
      if (next) {
        show(next);
        // Only the address changes, because loading a new page would exit full screen.
        history.replaceState(null, "", `/g/${next.id}${location.search}`);
      }
    } catch (error) {
      explain(error);
    }
    setTimeout(look, LOOK_MS);
  }
  setTimeout(look, LOOK_MS);
}
