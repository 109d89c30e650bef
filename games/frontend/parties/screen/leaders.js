/** Whom the big screen names after a round. It never names a player who has no points. */

import { isPlaced } from "../words.js";

const NAMED = 5;

/** @param {Party} party */
export const leadersOf = ({ standings }) => standings.filter(isPlaced).slice(0, NAMED);

/**
 * Return the places that each player with points gained in the latest round. A player who had no
 * place before starts from just below everybody who had one.
 * @param {Party} party @returns {Map<string, number>}
 */
export function climbsOf({ standings, boards }) {
  const before = new Map(boards?.map(({ player, was }) => [player, was]));
  const bottom = [...before.values()].filter(Boolean).length + 1;
  return new Map(
    standings.filter(isPlaced).map(({ player, place }) => {
      const was = before.get(player);
      return [player, was ? was - place : Math.max(0, bottom - place)];
    }),
  );
}

/** Return who gained the most places, if anybody did. A tie goes to the better placed. */
export function bestClimber(/** @type {Party} */ party) {
  const climbs = climbsOf(party);
  const by = Math.max(0, ...climbs.values());
  const who = party.standings.find(({ player }) => climbs.get(player) === by);
  return who && by ? { who, by } : null;
}
