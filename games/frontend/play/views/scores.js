/** The score: round by round, and over a run of rematches. */

import { el } from "../../shared/dom.js";
import { gettext, list } from "../../shared/i18n.js";
import { boardOf } from "../facts.js";
import { nameAt, named } from "../names.js";
import { lossFigure, progress, score } from "../words.js";
import { div, nameOf, note } from "./parts.js";

/** Draw a seat's rows or points. @param {State} state @param {number} index @param {number} seat */
function cell(state, index, seat) {
  const round = state.rounds[index];
  const board = boardOf(round, seat);
  const points = round?.points?.[seat];
  const look = { class: points ? "scored" : "" };
  if (state.facts.scoring !== "rounds" || !board || board.status === "open") {
    return el("td", look, points || "–");
  }
  if (board.status === "solved") {
    // Show the loss only if it ranked this round. A tie-break also gives boards a loss.
    const loss = round.ranked_by === "loss" && el("small", {}, " ", lossFigure(board.loss));
    return el("td", look, board.rows.length, loss);
  }
  return el("td", {}, el("span", { role: "img", "aria-label": progress(state, board) }, "×"));
}

/** @param {State} state @param {number} most how many leaders to list, besides the viewer */
export function scoreTable(state, most = state.seats.length) {
  const rounds = [...Array(state.options.rounds).keys()];
  const judged = state.options.ranking === "skill";
  const [title, total] =
    state.facts.scoring !== "rounds"
      ? [gettext("Points"), gettext("Total")]
      : [judged ? gettext("Guesses and loss") : gettext("Guesses taken"), gettext("Won")];
  const listed = state.standings.filter((seat, place) => place < most || seat === state.you);
  const column = (/** @type {string} */ text) => el("th", { scope: "col" }, text);
  const labels = rounds.map((index) =>
    // Translators: a narrow column's heading, short for "Round 1".
    rounds.length > 5 ? `${index + 1}` : gettext("R%(number)s", { number: index + 1 }),
  );
  const line = (/** @type {number} */ seat) =>
    el(
      "tr",
      { "data-key": seat },
      el("th", { scope: "row" }, nameOf(state.seats[seat])),
      rounds.map((index) => cell(state, index, seat)),
      el("td", { class: "total" }, state.seats[seat].points),
    );
  return div(
    "scores",
    el(
      "table",
      {
        "aria-label": gettext("Score"),
        "--rounds": rounds.length,
        "data-judged": judged,
        "data-rounds": rounds.length,
        "data-narrow": rounds.length > 5,
      },
      el(
        "thead",
        {},
        el("tr", {}, [rounds.length > 7 ? gettext("Round") : title, ...labels, total].map(column)),
      ),
      el("tbody", {}, listed.map(line)),
    ),
  );
}

/** @param {LiveGame} game */
function tally({ state, rematch, viewer, invitedNames }) {
  const { previous, seats, standings, voided, winners } = state;
  const known = rematch.series?.score;
  if (known?.length === 2 && seats.length === 1) {
    const own = known.find(({ player }) => player === viewer.player);
    if (own) return [own, ...known.filter((one) => one !== own)].map(({ wins }) => wins).join("–");
    return list(
      known.map(({ player, wins }) => `${named(invitedNames[player] ?? "")}\u00a0${wins}`),
    );
  }
  // A game whose earlier games have been deleted has no `previous`, but still has their wins.
  if (
    !previous &&
    !known &&
    seats.every(({ wins }, seat) => wins <= Number(winners?.includes(seat) ?? 0))
  )
    return "";
  const wins = seats.map(
    (taken, seat) =>
      known?.find(({ player }) => player && player === taken.player)?.wins ??
      // `wins` still counts this game when it is void.
      taken.wins - Number(voided && winners?.length === 1 && winners[0] === seat),
  );
  if (seats.length === 2) return score(state, wins);
  const leaders = standings.filter((seat) => wins[seat]).sort((a, b) => wins[b] - wins[a]);
  return list(leaders.slice(0, 3).map((seat) => `${nameAt(state, seat)}\u00a0${wins[seat]}`));
}

/** @param {LiveGame} game */
export function seriesNote(game) {
  const games = !game.state.facts.solo && tally(game);
  return games ? note(gettext("Games won in this series: %(tally)s", { tally: games })) : null;
}
