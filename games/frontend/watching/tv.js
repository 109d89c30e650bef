/** The full-screen view goes on to a game's rematch and, if it roams, to other live games. */

import { api, explain } from "../net/api.js";

/** @typedef {import("../play/live-game.js").LiveGame} LiveGame */

const LOOK_MS = 3000;

/** @param {LiveGame} game @returns {Promise<string | undefined>} the id of the game to show next */
async function nextAfter({ state, rematch, tv }) {
  if (rematch.offer?.rounds.length) return rematch.offer.id;
  if (tv !== "live") return undefined;
  /** @type {{items: Summary[]}} */
  const { items } = await api("GET", "/games?list=live");
  // A game that everyone has left is no longer listed.
  if (state.status === "playing" && items.some(({ id }) => id === state.id)) return undefined;
  return items.filter(({ id }) => id !== state.id).sort((a, b) => b.watchers - a.watchers)[0]?.id;
}

/** @param {() => LiveGame} showing @param {(state: State) => void} show */
export function keepWatching(showing, show) {
  let before = showing().state;
  async function look() {
    const game = showing();
    // A result stays up for at least one whole interval, and so does a game that is moving.
    const still = game.state.id === before.id && game.state.version === before.version;
    before = game.state;
    try {
      const next = still && (await nextAfter(game));
      if (next) {
        show(await api("GET", `/games/${next}`));
        // The page stays, because loading another would leave full screen.
        history.replaceState(null, "", `/g/${next}${location.search}`);
      }
    } catch (error) {
      explain(error);
    }
    setTimeout(look, LOOK_MS);
  }
  setTimeout(look, LOOK_MS);
}
