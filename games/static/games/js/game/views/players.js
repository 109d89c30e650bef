/** A player's name, what they are doing, what they have just said, and the clock. */

import { legend } from "../../board/pegs.js";
import { avatar, el } from "../../dom.js";
import { boardOf, hasEnded } from "../facts.js";
import { LOW_TIME, minutes } from "../time.js";
import { capital, progress } from "../words.js";
import { button, div, isAway, nameOf, timer } from "./parts.js";

/** @typedef {import("./scene.js").Scene} Scene */

/** @param {Scene} scene @param {number} seat */
function activity({ state, current, round, making }, seat) {
  const board = boardOf(round, seat);
  if (current.phase === "setting" && current.maker === seat) return "setting a code";
  if (current.phase === "setting") return "breaking next";
  if (!board) return round.maker === seat ? "code maker" : "resigned";
  const doing = progress(state, board);
  if (round.phase === "over" && state.seats[seat].ready && !hasEnded(state)) {
    return `${doing} · ready`;
  }
  return making ? `breaking your code · ${doing}` : doing;
}

/** @param {Scene} scene @param {number} seat */
export function identity(scene, seat, linked = scene.wide) {
  const { table, state } = scene;
  const gone = isAway(table, seat) && state.status === "playing";
  const awaited = gone && table.presence?.away.some((absent) => absent.seat === seat);
  const parts = [seat === state.you && "you", gone && "away", activity(scene, seat)];
  const said = table.reactions.latest(seat);
  const name = nameOf(state.seats[seat], linked);
  if (state.options.rated)
    name.append(el("span", { class: "rating note" }, table.ratings.of(seat)));
  if (said) name.append(el("span", { class: "bubble", "data-key": said.id }, said.text));
  return el(
    "span",
    { class: "identity" },
    name,
    el(
      "span",
      { class: `note clipped${awaited ? " away" : ""}` },
      capital(parts.filter(Boolean).join(" · ")),
    ),
  );
}

/** The one clock of the table: racers' clocks run together. @param {Scene} scene */
function clock({ table, current }) {
  if (table.replay) return div("clock", minutes(table.replay.elapsed));
  const { phase, deadline } = current;
  if (!deadline || !(phase === "breaking" || phase === "setting")) return null;
  const low = deadline - table.connection.now() <= LOW_TIME;
  return div(`clock${low ? " low" : ""}`, timer(table, deadline, "clock"));
}

export const legendButton = () =>
  button("open:feedback", legend(), "quiet legend-button", { title: "What the keys mean" });

/** The line above a board. @param {Scene} scene @param {number} seat */
export function playerHead(scene, seat) {
  const { current, board, wide } = scene;
  const timed = !wide || seat === (current.phase === "setting" ? current.maker : board.seat);
  const onBoard = !wide && scene.guess;
  return div(
    "player-head",
    !onBoard && avatar(scene.state.seats[seat].name),
    identity(scene, seat),
    onBoard && legendButton(),
    timed && clock(scene),
  );
}
