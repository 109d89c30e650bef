/** The full-screen view goes on to another live game when this one is not being played. */

import { api, explain } from "../api.js";

/** @typedef {import("../types.js").State} State */

const LOOK_MS = 3000;

/** @param {() => State} showing @param {(state: State) => void} show */
export function keepWatching(showing, show) {
  let idle = 0;
  setInterval(async () => {
    idle = showing().status === "playing" ? 0 : idle + 1;
    // The result stays up for at least one whole interval.
    if (idle < 2) return;
    try {
      /** @type {{items: import("../types.js").Summary[]}} */
      const { items } = await api("GET", "/games?list=live");
      const others = items.filter(({ id }) => id !== showing().id);
      const [popular] = others.sort((a, b) => b.watchers - a.watchers);
      const next = others.find(({ id }) => id === showing().rematch) ?? popular;
      if (!next) return;
      show(await api("GET", `/games/${next.id}`));
      // The page stays, because loading another would leave full screen.
      history.replaceState(null, "", `/g/${next.id}?tv=1`);
    } catch (error) {
      explain(error);
    }
  }, LOOK_MS);
}
