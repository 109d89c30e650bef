/** The end of a round or a game: the secret turned over, the verdict, and what to do next. */

import { el, icon } from "../../dom.js";
import { isSolvable } from "../facts.js";

import { names, outcome, roundResult, score } from "../words.js";
import { button, div, isAway, link, note, secretOf } from "./parts.js";
import { scoreTable } from "./scores.js";

/** @typedef {import("./scene.js").Scene} Scene */
/** @typedef {import("../../dom.js").Child} Child */

const PRIMARY = "primary large";
const CONFETTI = [..."ROYGBPCMROYGBPCMROYGBPCM"];

/** @param {Scene} scene @param {HTMLElement} title @param {string} detail @param {Child} extra */
function band({ state, round }, title, detail, extra = null) {
  const code = (round.secret || round.started_at !== null) && secretOf(state.options, round.secret);
  return div("shield band", div("band-words", title, note(detail)), code, extra);
}

/** @param {Scene} scene */
export function roundBand(scene) {
  const { state, round } = scene;
  const title = el("h2", {}, `Round ${state.rounds.indexOf(round) + 1}`);
  return band(scene, title, roundResult(state, round));
}

/** @param {Scene} scene */
export function resultBand(scene) {
  const { state } = scene;
  const [headline, detail] = outcome(state);
  const title = el("h2", { class: "verdict", tabindex: -1, "data-focus": "" }, headline);
  const won = state.you !== null && state.winners?.includes(state.you);
  const confetti = CONFETTI.map((colour, index) =>
    el("i", {
      class: "peg",
      "data-colour": colour,
      "--n": index,
      "--lift": ((index * index * 37) % 53) / 12,
    }),
  );
  return band(
    scene,
    title,
    detail,
    won && el("div", { class: "confetti", "aria-hidden": true }, confetti),
  );
}

/** Where a standing offer has got to. @param {Scene} scene @param {import("../../types.js").State} offer @returns {Child[]} */
function offerSteps({ table, state }, offer) {
  const accepted = state.seats.flatMap(({ player }, seat) =>
    offer.seats.some((taken) => taken.player === player) ? [seat] : [],
  );
  const present = accepted.filter((seat) => !state.seats[seat].bot && !isAway(table, seat));
  if (offer.you !== null) {
    const awaited = [...state.seats.keys()].filter((seat) => !accepted.includes(seat));
    const gone = awaited.length > 0 && awaited.every((seat) => isAway(table, seat));
    const waiting = awaited.length ? `Waiting for ${names(state, awaited)}` : "Everyone is in";
    return [
      note(`Rematch offered. ${waiting}${gone ? ", who left the table." : "…"}`),
      accepted.length > 1 && link(`/g/${offer.id}`, "Go to the new table", PRIMARY),
      button("withdraw", "Withdraw the offer", "large"),
    ];
  }
  if (!present.length && !table.rematch.attended) {
    return [note(`${names(state, accepted)} offered a rematch, then left.`)];
  }
  return [
    note(`${names(state, accepted)} would like a rematch.`),
    button("rematch", "Accept the rematch", PRIMARY),
  ];
}

/** @param {Scene} scene @returns {Child[]} */
function mainStep(scene) {
  const { table, state } = scene;
  const { offer } = table.rematch;
  if (table.tv) return [note("The next live game will come on by itself.")];
  if (state.shared?.kind === "daily") {
    const day = state.shared.id.replace("daily-", "");
    return [link(`/daily?day=${day}#result`, "See how everyone did", PRIMARY)];
  }
  if (state.shared) return [link(`/c/${state.shared.id}`, "See how others did", PRIMARY)];
  const standing = offer?.status === "waiting";
  if (offer && (offer.rounds.length || (standing && state.you === null))) {
    const label = state.you === null ? "Follow the rematch" : "Go to the next game";
    return [link(`/g/${offer.id}`, label, PRIMARY)];
  }
  if (state.you === null) return [link("/watch", "Watch another game", PRIMARY)];
  if (offer && standing) return offerSteps(scene, offer);
  if (state.mode === "solo") return [button("rematch", "Play again", PRIMARY)];
  const rivals = [...state.seats.keys()].filter((seat) => seat !== state.you);
  const deserted = rivals.every((seat) => isAway(table, seat));
  return [
    deserted && note(`${names(state, rivals)} left the table.`),
    button("rematch", "Rematch", PRIMARY),
  ];
}

/** Games won in this run of rematches. @param {import("../../types.js").State} state */
export function series(state) {
  if (!state.previous || state.mode === "solo") return "";
  if (state.seats.length === 2) return `Games won: ${score(state, "wins")}`;
  const winners = state.seats.filter((seat) => seat.wins).sort((a, b) => b.wins - a.wins);
  const tally = winners.slice(0, 3).map(({ name, wins }) => `${name} ${wins}`);
  return tally.length ? `Games won: ${tally.join(", ")}` : "";
}

/** @param {Scene} scene */
export function nextSteps(scene) {
  const { table, state, round, wide } = scene;
  const played = state.rounds.some(({ boards }) => boards.some((board) => board.rows.length));
  const veiled = state.shared && !round.secret;
  const main = mainStep(scene);
  const leadsOn = main.some((step) => step instanceof Element && step.matches(".button"));
  const others = [
    played && !veiled && isSolvable(state.options) && link(`/g/${state.id}/review`, "Review"),
    played && button("replay", [icon("play"), "Replay"]),
    link("/", "New game", leadsOn ? "" : "primary"),
  ];
  return div(
    "controls steps",
    !wide && state.mode !== "solo" && scoreTable(state, 3),
    !wide && series(state) && note(series(state)),
    main,
    !table.tv && div("tools even", others),
  );
}
