/** Chooses the live game that the watch page shows large. */

/**
 * Rank a kind of game by how much there is to see. Each test outweighs all those after it.
 * @param {Summary} game
 */
function appeal({ facts, options, seats, shared }) {
  const tests = [
    options.pace !== "slow",
    // In these games a spectator sees the guesses. In others they see only the keys.
    !shared && (facts.solo || facts.makers || options.boards === "public"),
    seats.filter(({ bot }) => !bot).length > 1,
    seats.length > 1,
  ];
  return tests.reduce((rank, passed) => 2 * rank + Number(passed), 0);
}

/**
 * Return the best game. The one on show keeps its place until a better kind begins, so that the
 * page does not change games whenever a spectator comes or goes.
 * @template {Summary} Game
 * @param {Game[]} games @param {string} [showing] an id @returns {Game | undefined}
 */
export function bestGame(games, showing) {
  const isShown = (/** @type {Game} */ { id }) => Number(id === showing);
  return games.toSorted(
    (a, b) => appeal(b) - appeal(a) || isShown(b) - isShown(a) || b.watchers - a.watchers,
  )[0];
}
