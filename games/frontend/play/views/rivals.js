/** The other players: one whole board, mini boards, standings, or a phone's strip. */

import { usesDigits } from "../../board/colours.js";
import { miniBoard } from "../../board/mini.js";
import { abbreviateKeys, keys, pegs, span } from "../../board/pegs.js";
import { el } from "../../shared/dom.js";
import { gettext, ngettext } from "../../shared/i18n.js";
import { boardOf, inFinalOrder, standingsOf } from "../facts.js";
import { rowsOf, shield } from "./boards.js";
import { div } from "./parts.js";
import { identity, playerHead } from "./players.js";

const MOST_MINI_BOARDS = 6;

/** @param {Board} board @param {number} count */
function latestKeys(board, count) {
  const scored = board.rows.slice(-count).filter((row) => row.exact !== null);
  const wells = span("latest-keys", ...scored.map((row) => keys(row.exact, row.misplaced)));
  abbreviateKeys(wells, 5);
  return wells;
}

/** @param {number} seat @param {string} look @param {Child[]} children */
const chooser = (seat, look, ...children) =>
  el(
    "button",
    { class: `rival ${look}`, "data-act": "choose", "data-value": seat, "data-key": seat },
    children,
  );

/** @param {Scene} scene @param {Board} board */
export const wholeBoard = (scene, board) => [
  playerHead(scene, board.seat),
  div(
    "board full-board beside",
    scene.state.facts.own_codes && shield(scene, board),
    div("rows-frame", rowsOf(scene, board)),
  ),
];

/** @param {State} state @param {number} seat */
const pointsOf = ({ seats }, seat) =>
  ngettext("%(count)s point", "%(count)s points", seats[seat].points);

/** @param {Scene} scene */
export function standingsList(scene) {
  const { state, round } = scene;
  const scored = state.options.rounds > 1;
  const lines = standingsOf(state).map((seat, place) => {
    const board = boardOf(round, seat);
    const keyed = board && !(scored && round.phase === "over");
    const parts = [
      span("row-number", String(place + 1)),
      identity(scene, seat, false),
      keyed && latestKeys(board, scored || state.options.pegs > 5 ? 1 : 2),
      scored && span("points note", pointsOf(state, seat)),
    ];
    // A player who left in an earlier round has no board to open.
    if (!board) return el("div", { class: "rival standing", "data-key": seat }, parts);
    return chooser(seat, board === scene.board ? "standing shown" : "standing", ...parts);
  });
  return el(
    "div",
    { class: "standings card", role: "group", "aria-label": gettext("Standings") },
    lines,
  );
}

/** Return the other boards, in a fixed order until the round is over. @param {Scene} scene */
const otherBoards = ({ state, round, board }) =>
  (round.phase === "over" ? inFinalOrder(state, round) : round.boards).filter(
    (other) => other !== board,
  );

/** Draw the right-hand column of a race. @param {Scene} scene */
export function racers(scene) {
  const others = otherBoards(scene);
  if (others.length === 1) return wholeBoard(scene, others[0]);
  if (others.length > MOST_MINI_BOARDS) return [standingsList(scene)];
  const { options } = scene.state;
  const minis = others.map((board) => {
    const mini = miniBoard(options, board, others.length > 4 ? 4 : 5);
    return chooser(board.seat, "mini", identity(scene, board.seat, false), mini);
  });
  return [div(`minis${options.pegs > 5 ? " single" : ""}`, minis)];
}

/** Return the seats of the rivals who are not named above the board. @param {Scene} scene */
export function seatsInStrip(scene) {
  const { state, round, board } = scene;
  if (round.phase === "setting" && (!scene.early || scene.secret)) return [];
  const others = otherBoards(scene).map(({ seat }) => seat);
  const named = board.maker === null || board.maker === state.you || others.includes(board.maker);
  return named ? others : [board.maker ?? 0, ...others];
}

/** @param {Scene} scene */
export function rivalStrip(scene) {
  const { state, round } = scene;
  const others = seatsInStrip(scene);
  const wells = others.length > 1 || state.options.pegs > 5 ? 2 : 3;
  const cards = others.map((seat) => {
    const board = boardOf(round, seat);
    const name = identity(scene, seat, false);
    if (!board) return div("rival card", name);
    const last = state.facts.own_codes && board.rows.at(-1)?.code;
    const code = last && pegs(last, usesDigits(state.options));
    return code
      ? chooser(seat, "card", name, span("last-row", code, latestKeys(board, 1)))
      : chooser(seat, "card", name, latestKeys(board, wells));
  });
  return cards.length > 0 && div("rival-strip", cards);
}
