/** A player's name, what they are doing, what they have just said, and the clock. */

import { legend } from "../../board/pegs.js";
import { LOW_TIME, minutes } from "../../shared/clocks.js";
import { avatar, el } from "../../shared/dom.js";
import { gettext, pgettext } from "../../shared/i18n.js";
import { boardMadeBy, boardOf, hasEnded, isSlow } from "../facts.js";
import { seatName } from "../names.js";
import { departure, labels, lossFigure, progress } from "../words.js";
import { button, div, isAway, nameOf, timer } from "./parts.js";

/** @param {Scene} scene @param {number} seat @returns {(string | false)[]} */
function activity({ state, current, round, making, early }, seat) {
  const board = boardOf(round, seat);
  if (early?.seat === seat) return [progress(state, early)];
  if (current.phase === "setting") {
    if (!boardMadeBy(current, seat)) return [gettext("guesses next")];
    if (state.seats[seat].code_set) return [gettext("code hidden")];
    return [isSlow(state) ? gettext("hides a code next") : gettext("hiding a code")];
  }
  const { resigned, ready } = state.seats[seat];
  const left = resigned && board?.status !== "resigned" && departure(state, seat);
  if (!board) return [Boolean(boardMadeBy(round, seat)) && gettext("code maker"), left];
  const waits = round.phase === "over" && ready && !hasEnded(state);
  return [
    making && !state.facts.own_codes && gettext("cracking your code"),
    progress(state, board),
    board.status === "solved" &&
      board.loss !== null &&
      gettext("loss %(loss)s", { loss: lossFigure(board.loss) }),
    left || (waits && pgettext("a player's status", "ready")),
  ];
}

/** @param {Scene} scene @param {number} seat */
export function identity(scene, seat, linked = scene.wide) {
  const { game, state } = scene;
  const expected = state.status === "playing" && !isSlow(state) && !state.seats[seat].resigned;
  const gone = expected && isAway(game, seat);
  const awaited = gone && game.presence?.away.some((absent) => absent.seat === seat);
  const parts = [
    seat === state.you && gettext("You"),
    gone && pgettext("a player's status", "away"),
    ...activity(scene, seat),
  ];
  const said = game.reactions.latest(seat);
  const name = nameOf(state.seats[seat], linked);
  if (state.options.rated)
    name.append(el("span", { class: "rating note", dir: "ltr" }, game.ratings.of(seat)));
  if (said) name.append(el("span", { class: "bubble", "data-key": said.id }, said.text));
  return el(
    "span",
    { class: "identity" },
    name,
    el("span", { class: `note clipped${awaited ? " away" : ""}` }, labels(...parts)),
  );
}

/** Draw the game's clock. One is enough, as racers' clocks run together. @param {Scene} scene */
export function clock({ game, current }) {
  if (game.replay) return div("clock", minutes(game.replay.elapsed));
  const { phase, deadline, clock_left } = current;
  if (clock_left !== null) return div("clock stopped", minutes(clock_left));
  if (!deadline || !(phase === "breaking" || phase === "setting")) return null;
  const low = deadline - game.connection.now() <= LOW_TIME;
  return div(`clock${low ? " low" : ""}`, timer(game, deadline, "clock"));
}

export const legendButton = () =>
  button("open:feedback", legend(), "quiet legend-button", {
    title: gettext("What the keys mean"),
  });

/** Draw the name and the clock above a board. @param {Scene} scene @param {number} seat */
export function playerHead(scene, seat) {
  const { current, board, wide } = scene;
  const makerAlone = current.phase === "setting" && current.boards.length === 1;
  const timed = !wide || seat === (makerAlone ? current.boards[0].maker : board.seat);
  const onBoard = !wide && scene.guess;
  return div(
    "player-head",
    !onBoard && avatar(seatName(scene.state.seats[seat])),
    identity(scene, seat),
    onBoard && legendButton(),
    timed && clock(scene),
  );
}
