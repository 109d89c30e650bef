/** Games won in a run of rematches. */

import { gettext, list } from "../../i18n.js";
import { nameAt, named } from "../names.js";
import { score } from "../words.js";
import { note } from "./parts.js";

/** @param {import("../live-game.js").LiveGame} game */
function tally({ state, series, viewer, invitedNames }) {
  const { previous, seats, standings, voided, winners } = state;
  const known = series.known?.score;
  if (known?.length === 2 && seats.length === 1) {
    const own = known.find(({ player }) => player === viewer.player);
    if (own) return [own, ...known.filter((one) => one !== own)].map(({ wins }) => wins).join("–");
    return list(
      known.map(({ player, wins }) => `${named(invitedNames[player] ?? "")}\u00a0${wins}`),
    );
  }
  if (!previous && !known) return "";
  const wins = seats.map(
    (taken, seat) =>
      known?.find(({ player }) => player === taken.player)?.wins ??
      // `wins` still counts this game when it is void.
      taken.wins - Number(Boolean(voided && winners?.includes(seat))),
  );
  if (seats.length === 2) return score(state, wins);
  const leaders = standings.filter((seat) => wins[seat]).sort((a, b) => wins[b] - wins[a]);
  return list(leaders.slice(0, 3).map((seat) => `${nameAt(state, seat)}\u00a0${wins[seat]}`));
}

/** @param {import("../live-game.js").LiveGame} game */
export function seriesNote(game) {
  const games = !game.state.facts.solo && tally(game);
  return games ? note(gettext("Games won: %(tally)s", { tally: games })) : null;
}
