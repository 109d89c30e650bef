/** What the room hears when a party changes. */

/**
 * @param {Party} before @param {Party} after
 * @returns {import("../../play/sounds.js").Tune | null}
 */
export function tuneFor(before, after) {
  if (after.status === "finished") return before.status === "finished" ? null : "win";
  if (after.phase !== before.phase || after.round !== before.round) {
    if (after.phase === "over") return "solved";
    return after.phase === "breaking" ? "turn" : "rival";
  }
  if (after.phase === "breaking") return after.solved > before.solved ? "keys" : null;
  return after.entrants > before.entrants ? "peg" : null;
}
