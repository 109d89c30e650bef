/** The contents of each dialog on the game page. They all share one <dialog> element. */

import { usesDigits } from "../../board/colours.js";
import { markMatches, objectionOf } from "../../board/objection.js";
import { playedRow } from "../../board/rows.js";
import { copyOf, el, icon } from "../../shared/dom.js";
import { gettext } from "../../shared/i18n.js";
import { boardOf, isPlaying, takesHints } from "../facts.js";
import { nameAt } from "../names.js";
import { preferences } from "../preferences.js";
import { aim, rulesLine, titleOf } from "../words.js";
import { gestures, keysHelp, shortcuts } from "./help.js";
import { toast } from "./notices.js";
import { button, div, iconButton, note, switchButton } from "./parts.js";
import { muteButton, reactionGrid } from "./reactions.js";
import { invitable } from "./result.js";
import { standingsList, wholeBoard } from "./rivals.js";
import { sceneOf } from "./scene.js";
import { scoreTable, seriesNote } from "./scores.js";
import { wayBack, wayBackButton } from "./way-back.js";

/** @typedef {[title: string, ...content: Child[]] | null} Sheet */

const REASONS = {
  cheating: gettext("Cheating"),
  name: gettext("An offensive name"),
  stalling: gettext("Stalling"),
  other: gettext("Something else"),
};

/** @param {keyof typeof preferences} name @param {string} label */
const setting = (name, label) => switchButton(`toggle:${name}`, label, preferences[name]);

/** @param {LiveGame} game */
export const coachSwitch = ({ state, coach }) =>
  takesHints(state) &&
  div(
    "coach-switch",
    switchButton("coach", gettext("Coach"), coach.on),
    note(gettext("It warns you if a guess cannot be the code. The game is marked as assisted.")),
  );

/** Return a player's rivals, and the callers whom the page has named. @param {LiveGame} game */
function reportable({ state: { seats, you }, watching, viewer }) {
  const callers = watching.callResults.named.filter(({ player }) => player !== viewer.player);
  if (you === null) return watching.callResults.latest.yours.length ? callers : [];
  const rivals = seats.filter((seat, number) => number !== you && !seat.bot && !seat.deleted);
  return [...rivals, ...callers];
}

/** @param {State} state */
export const resignButton = (state) =>
  state.status === "playing" &&
  isPlaying(state) &&
  button("open:resign", [icon("flag"), state.facts.solo ? gettext("Give up") : gettext("Resign")]);

/** @param {LiveGame} game */
export const reportButton = (game, look = "") =>
  reportable(game).length > 0 && button("open:report", gettext("Report a player"), look);

export const watchLinkButton = () => button("copyLink", [icon("link"), gettext("Copy watch link")]);

/** Link to the big screen. It opens in a new tab, so a player keeps their board. @param {State} state */
export const bigScreenLink = ({ id }) =>
  el(
    "a",
    { class: "button", href: `/g/${id}?tv=1`, target: "_blank" },
    icon("expand"),
    gettext("Show on a big screen"),
  );

/** @param {LiveGame} game @returns {Sheet} */
function menu(game) {
  const { state, reactions } = game;
  const versus = !state.facts.solo;
  return [
    titleOf(state),
    note(aim(state), el("br"), rulesLine(state.options)),
    versus && scoreTable(state),
    seriesNote(game),
    div(
      "settings",
      setting("sound", gettext("Sounds")),
      reactions.offered && setting("reactions", gettext("Show reactions")),
      setting("explain", gettext("Explain the keys as I play")),
      coachSwitch(game),
    ),
    ...copyOf("#preferences"),
    div(
      "menu",
      watchLinkButton(),
      !state.party && bigScreenLink(state),
      button("open:keys", [icon("help"), gettext("Shortcuts")]),
      el(
        "button",
        { class: "button", "data-theme-switch": "" },
        icon("theme"),
        gettext("Switch theme"),
      ),
      state.seats.length > 2 && button("open:standings", gettext("Standings")),
      wayBackButton(game, ""),
      reportButton(game),
      resignButton(state),
    ),
  ];
}

/** @param {LiveGame} game @returns {Sheet} */
function resign({ state }) {
  if (!resignButton(state)) return null;
  const solo = state.facts.solo;
  const alone = state.party
    ? gettext("You get no points for this round.")
    : gettext("The game ends and the code is shown.");
  return [
    solo ? gettext("Give up?") : gettext("Resign?"),
    el("p", {}, solo ? alone : gettext("You give up the whole game, not just this round.")),
    div(
      "tools even",
      button("close", gettext("Keep playing"), "", { autofocus: true }),
      button("resign", solo ? gettext("Give up") : gettext("Resign"), "danger"),
    ),
  ];
}

/**
 * Draw Decline. An invitation with an `origin` is a league match, so declining asks to confirm.
 * @param {LiveGame} game @param {string} look
 */
export const declineButton = ({ origin }, look) =>
  button(origin ? "open:decline" : "decline", gettext("Decline"), look);

/** @param {LiveGame} game @returns {Sheet} */
function decline({ state }) {
  if (state.status !== "waiting") return null;
  return [
    gettext("If you decline, you lose this league match."),
    div(
      "tools even",
      button("close", gettext("Cancel"), "", { autofocus: true }),
      button("decline", gettext("Decline"), "danger"),
    ),
  ];
}

/** @param {LiveGame} game @returns {Sheet} */
function report(game) {
  /** @param {string} label @param {string} name @param {string[][]} choices */
  const choose = (label, name, choices) => {
    const options = choices.map(([value, text]) => el("option", { value }, text));
    return el(
      "label",
      { class: "field" },
      label,
      el("select", { name, translate: name === "player" ? "no" : null }, options),
    );
  };
  const players = reportable(game).map(({ player, name }) => [player, name]);
  if (!players.length) return null;
  const words = el("textarea", { name: "note", maxlength: 500, rows: 3 });
  return [
    gettext("Report a player"),
    el(
      "form",
      { class: "stack", "data-key": "report" },
      choose(gettext("Who"), "player", players),
      choose(gettext("Why"), "reason", Object.entries(REASONS)),
      el("label", { class: "field" }, gettext("What happened (optional)"), words),
      el("button", { class: "button primary" }, gettext("Send the report")),
    ),
  ];
}

/** @param {LiveGame} game @returns {Sheet} */
const invite = ({ state }) => [
  gettext("Invite a rival"),
  el("p", {}, gettext("Hide a code now. They crack it when they like, and hide one for you.")),
  div(
    "menu",
    invitable(state).map((seat) =>
      button(
        `invite:${state.seats[seat].player}`,
        el("span", { class: "clipped" }, nameAt(state, seat)),
      ),
    ),
  ),
];

/** @param {LiveGame} game @returns {Sheet} */
function heldRow({ state, coach }) {
  if (!coach.holding) return null;
  const { objection, repeated } = coach;
  const number = objection?.row ?? repeated;
  const played = boardOf(state.rounds.at(-1), state.you)?.rows[number - 1];
  const row = played && playedRow(state.options, number, played);
  if (objection && row) markMatches(row.children[1], objection.matches, "place");
  const why = objection
    ? objectionOf(objection, usesDigits(state.options))
    : el("p", {}, gettext("It would get the same keys, and use up a guess."));
  return [
    objection
      ? gettext("Guess %(row)s rules that out", { row: number })
      : gettext("You played this as guess %(row)s", { row: number }),
    div("held-row", row && div("board", row), why),
    div(
      "tools even",
      button("close", gettext("Change my guess"), "primary", { autofocus: true }),
      button("sendAnyway", gettext("Send it anyway")),
    ),
  ];
}

/** @type {Record<string, ((game: LiveGame) => Sheet) | undefined>} */
const SHEETS = {
  menu,
  resign,
  decline,
  report,
  invite,
  wayBack,
  held: heldRow,
  feedback: () => [gettext("What the keys mean"), ...keysHelp()],
  reactions: (game) =>
    game.reactions.offered ? [gettext("Reactions"), reactionGrid(), muteButton()] : null,
  keys: () => [
    gettext("Shortcuts"),
    shortcuts(),
    setting("shortcuts", gettext("Letter and digit keys")),
    el("h3", {}, gettext("Mouse and touch")),
    gestures(),
  ],
  standings: (game) => [gettext("Standings"), standingsList(sceneOf(game, false))],
  board(game) {
    const scene = sceneOf(game, true);
    const board = boardOf(scene.round, game.chosen);
    if (!board || board === scene.board) return null;
    return [gettext("A rival’s board"), ...wholeBoard(scene, board)];
  },
};

/** @param {LiveGame} game */
export function dialogOf(game) {
  const sheet = SHEETS[game.dialog]?.(game);
  if (!sheet) return null;
  const [title, ...content] = sheet;
  const { pegs, rows } = game.state.options;
  return el(
    "div",
    { class: "sheet sized", "data-key": game.dialog, "--pegs": pegs, "--rows": rows },
    div(
      "space-between",
      el("h2", { id: "dialog-title", tabindex: -1, "data-focus": "" }, title),
      iconButton("close", "close", gettext("Close"), "quiet"),
    ),
    content,
    toast(game, true),
  );
}
