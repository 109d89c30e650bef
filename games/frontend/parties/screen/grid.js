/** How the tiles of a round share the screen. */

const MOST_COLUMNS = 5;
const MOST_LINES = 8;

/** Return how many tiles a page holds. Pages are equally full, so none is left nearly empty. */
export const tilesAPage = (/** @type {number} */ count) =>
  Math.ceil(count / Math.ceil(count / (MOST_COLUMNS * MOST_LINES))) || 1;

/**
 * Return the grid with the fewest empty cells, among those whose tiles are wide enough for a name.
 * @param {number} count the tiles on one page
 */
export function gridFor(count) {
  if (count <= MOST_COLUMNS) return { columns: count, lines: 1 };
  const grids = [5, 4, 3]
    .map((columns) => ({ columns, lines: Math.ceil(count / columns) }))
    .filter(({ columns, lines }) => lines >= columns - 1 && lines < 2 * columns);
  return grids.sort((a, b) => a.columns * a.lines - b.columns * b.lines)[0];
}
