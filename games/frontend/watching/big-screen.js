/** Draws a game on a big screen: how to join it, its boards, and its result. */

import { legend } from "../board/pegs.js";
import { hasEnded, isFull } from "../play/facts.js";
import { namesAt } from "../play/names.js";
import { outcome } from "../play/outcome.js";
import { localWarning } from "../play/views/local-warning.js";
import { backLink, div, iconButton, note, soundButton } from "../play/views/parts.js";
import { scoreboard, stakeLine } from "../play/views/scoreboard.js";
import { watchers } from "../play/views/watchers.js";
import { kindOf, rulesLine } from "../play/words.js";
import { el, icon } from "../shared/dom.js";
import { gettext } from "../shared/i18n.js";
import { publicLink } from "../shared/share.js";
import { ownBar, plainName, sideBoards, situation } from "./boards.js";
import { liveClock } from "./clock.js";
import { headline } from "./moment.js";
import { racerName, raceScreen } from "./race-screen.js";

/** @typedef {import("./spectating.js").Spectating} Spectating */
/**
 * @typedef {object} Setup What the page's address asks for.
 * @property {boolean} roams whether the screen goes on to other live games
 * @property {boolean} overlay whether it is laid over a stream
 */

/** @param {State} state */
function wayIn({ id, open_seats }) {
  const address = publicLink(`/g/${id}`).replace(/^https?:\/\//, "");
  return div(
    "way-in",
    el("h1", {}, open_seats ? gettext("Scan to join") : gettext("Scan to watch")),
    el("img", { src: `/g/${id}/qr.svg`, alt: gettext("QR code of the link") }),
    el("p", { class: "address", dir: "ltr", translate: "no" }, address),
    localWarning(),
  );
}

/** Say whom a full game waits for. @param {State} state */
function notReady(state) {
  const late = [...state.seats.keys()].filter((seat) => !state.seats[seat].ready);
  if (!state.facts.needs_ready || !isFull(state) || !late.length) return null;
  return note(gettext("Not ready yet: %(names)s", { names: namesAt(state, late) }));
}

/** @param {State} state */
function waitingRoom(state) {
  const taken = state.seats.length;
  const seats = taken + state.open_seats + state.kept_for.length;
  const chip = (/** @type {SeatView} */ seat) => {
    const ready = state.facts.needs_ready && seat.ready;
    return el(
      "li",
      { class: ready ? "ready" : "", "data-key": seat.player },
      racerName(seat),
      ready && [icon("check"), el("span", { class: "visually-hidden" }, gettext("Ready"))],
    );
  };
  const free = isFull(state) ? 0 : seats - taken;
  const empty = Array.from({ length: free }, () =>
    el("li", { class: "free", "aria-hidden": true }),
  );
  const columns = Math.ceil(seats / 10);
  return div(
    "gathering",
    wayIn(state),
    div(
      "gathered",
      el("h2", {}, gettext("Players · %(taken)s of %(seats)s", { taken, seats })),
      note(kindOf(state), el("br"), rulesLine(state.options)),
      el("ul", { "--columns": columns, "data-few": seats <= 5 }, state.seats.map(chip), empty),
      notReady(state),
    ),
  );
}

/** @param {State} state */
function calledOff(state) {
  const [title, detail] = outcome(state);
  return div("called-off", el("h1", { class: "verdict" }, title), note(detail));
}

/** Name the code's maker if it is a program. @param {State} state @param {Round} round */
function programMaker({ seats }, { boards }) {
  const [{ maker }] = boards;
  return boards.length === 1 && maker !== null && seats[maker].program && racerName(seats[maker]);
}

/** Draw a game of one or two boards, with its score and headline. @param {Spectating} game */
function match(game) {
  const { state, round, draftOf } = game;
  const moment = game.moment();
  const current = state.rounds[state.rounds.length - 1];
  const words = headline(moment, "h1", { outlook: moment.outlook, linked: false });
  // With only one board, its bar of chances is drawn in the headline, above the bar's caption.
  const barless = round.boards.length === 1;
  if (barless) words.lastElementChild?.before(ownBar(moment, round.boards[0]) ?? "");
  return el(
    "div",
    { class: "match", "data-boards": round.boards.length },
    div(
      "story",
      el("p", { class: "eyebrow" }, situation(moment)),
      scoreboard(state, true) ?? programMaker(state, round),
      stakeLine({ state, round, current, board: round.boards[0] }),
      liveClock(game),
      words,
      game.callResults.line(state, false),
    ),
    div(
      "stage",
      sideBoards(moment, (seat) => plainName(moment, seat), { draftOf, barless }),
    ),
  );
}

/** @param {Spectating} game @param {Setup} setup */
function whatNext({ state, inTouch }, { roams }) {
  if (!inTouch) return gettext("The game may have moved on. Reconnecting…");
  if (!hasEnded(state)) return "";
  if (roams) return gettext("The next live game will come on by itself.");
  const repeatable = state.rounds.length > 0 && !state.shared && !state.party;
  return repeatable ? gettext("If they play again, it will show here.") : "";
}

/** @param {Spectating} game @param {Setup} setup */
function foot(game, setup) {
  const theme = { "data-theme-switch": "", "aria-label": gettext("Switch theme") };
  return div(
    "watch-bar",
    backLink(`/g/${game.state.id}`),
    el("p", { class: "what-next", role: "status" }, whatNext(game, setup)),
    game.state.rounds.length > 0 && legend(),
    watchers(game),
    soundButton("sound"),
    el("button", { class: "button quiet square", ...theme }, icon("theme")),
    document.fullscreenEnabled &&
      iconButton("fullScreen", "expand", gettext("Full screen"), "quiet"),
  );
}

/** @param {Spectating} game */
function picture(game) {
  const { state } = game;
  if (!state.rounds.length) return hasEnded(state) ? calledOff(state) : waitingRoom(state);
  return state.seats.length > 2 ? raceScreen(state, liveClock(game)) : match(game);
}

/** @param {Spectating} game @param {Setup} setup */
export function bigScreen(game, setup) {
  const { id, options, rounds } = game.state;
  const attributes = {
    class: `watching big-screen${game.inTouch ? "" : " stale"}`,
    "data-key": id,
    "data-phase": rounds.at(-1)?.phase,
    "--pegs": options.pegs,
    "--rows": options.rows,
  };
  return el("div", attributes, picture(game), !setup.overlay && foot(game, setup));
}
