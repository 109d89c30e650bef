/** The other players: one whole board, mini boards, standings, or a phone's strip. */

import { miniBoard } from "../../board/mini.js";
import { keys, span } from "../../board/pegs.js";
import { el } from "../../dom.js";
import { boardOf, standings } from "../facts.js";
import { rowsOf } from "./boards.js";
import { div } from "./parts.js";
import { identity, playerHead } from "./players.js";

/** @typedef {import("./scene.js").Scene} Scene */
/** @typedef {import("../../types.js").BoardView} Board */

const MOST_MINI_BOARDS = 6;

/** @param {Board} board @param {number} count */
function latestKeys(board, count) {
  const scored = board.rows.slice(-count).filter((row) => row.exact !== null);
  return span("latest-keys", ...scored.map((row) => keys(row.exact, row.misplaced)));
}

/** Opens a rival's board. @param {number} seat @param {string} look @param {import("../../dom.js").Child[]} children */
const chooser = (seat, look, ...children) =>
  el(
    "button",
    { class: `rival ${look}`, "data-act": "choose", "data-value": seat, "data-key": seat },
    children,
  );

/** @param {Scene} scene @param {Board} board */
export const wholeBoard = (scene, board) => [
  playerHead(scene, board.seat),
  div("board table-board beside", div("rows-frame", rowsOf(scene, board))),
];

/** @param {Scene} scene */
export function standingsList(scene) {
  const lines = standings(scene.round).map((board, place) =>
    chooser(
      board.seat,
      board.seat === scene.board.seat ? "standing shown" : "standing",
      span("row-number", String(place + 1)),
      identity(scene, board.seat, false),
      latestKeys(board, scene.state.options.pegs > 5 ? 1 : 2),
    ),
  );
  return el("div", { class: "standings card", role: "group", "aria-label": "Standings" }, lines);
}

/** The right-hand column of a race. @param {Scene} scene */
export function racers(scene) {
  const others = scene.round.boards.filter((board) => board !== scene.board);
  if (others.length === 1) return wholeBoard(scene, others[0]);
  if (others.length > MOST_MINI_BOARDS) return [standingsList(scene)];
  const { options } = scene.state;
  const minis = others.map((board) => {
    const mini = miniBoard(options, board, others.length > 4 ? 4 : 5);
    return chooser(board.seat, "mini", identity(scene, board.seat, false), mini);
  });
  return [div(`minis${options.pegs > 5 ? " single" : ""}`, minis)];
}

/** @param {Scene} scene */
export function rivalStrip(scene) {
  const { state, round } = scene;
  if (round.phase === "setting") return null;
  const seats = round.maker === null ? round.boards.map((board) => board.seat) : [round.maker];
  const others = seats.filter(
    (seat) => seat !== scene.board.seat && !(seat === round.maker && seat === state.you),
  );
  const wells = others.length > 1 || state.options.pegs > 5 ? 2 : 3;
  const cards = others.map((seat) => {
    const board = boardOf(round, seat);
    const name = identity(scene, seat, false);
    return board ? chooser(seat, "card", name, latestKeys(board, wells)) : div("rival card", name);
  });
  return cards.length > 0 && div("rival-strip", cards);
}
