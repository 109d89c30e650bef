/**
 * Parts that most games never need. The server names a part's script in the page if this game
 * does, and the script enters itself here. Nothing is fetched later, when the link may be down.
 * @type {{
 *   room?: (game: import("./live-game.js").LiveGame) => HTMLElement,
 *   judging?: typeof import("./judging.js").judging,
 *   coaching?: typeof import("./views/coaching.js").coaching,
 * }}
 */
export const optional = {};
