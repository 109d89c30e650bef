/** Says that a game is slow, and until when it waits for the next move. */

import { dateOf, isNear } from "../../shared/deadline.js";
import { el } from "../../shared/dom.js";
import { gettext } from "../../shared/i18n.js";
import { toMove } from "../facts.js";

/** Return whether every player has the game open. @param {LiveGame} game */
export const bothPresent = ({ state, presence }) =>
  state.seats.every(
    ({ bot }, seat) => bot || seat === state.you || presence?.online.includes(seat),
  );

/** @param {Scene} scene */
export function paceNote({ game, early }) {
  const { state } = game;
  if (!state.expires_at || state.status !== "playing") return null;
  const values = { date: dateOf(state.expires_at) };
  const seats = toMove(state);
  const mine = state.you !== null && seats.includes(state.you);
  const due = mine && isNear(state.expires_at, game.connection.now());
  // Nobody needs the date while the rival is here, or in the middle of their own turn.
  const busy = bothPresent(game) || (mine && early);
  if (busy && !due) return null;
  // If both owe a move, the game is called off and nobody forfeits.
  const own =
    seats.length === 1
      ? gettext("Slow game: move by %(date)s or forfeit", values)
      : gettext("Slow game: move by %(date)s", values);
  const words = mine ? own : gettext("Slow game: next move by %(date)s", values);
  return el("p", { class: `note pace${due ? " due" : ""}` }, words);
}
