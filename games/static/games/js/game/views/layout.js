/** The whole page: three columns on a desktop, one on a phone. */

import { el, icon } from "../../dom.js";
import { hasEnded, takesHints } from "../facts.js";
import { preferences } from "../storage.js";
import { score, titleOf } from "../words.js";
import { isLong, stage } from "./boards.js";
import { resignButton, watchLinkButton } from "./dialogs.js";
import { dock } from "./dock.js";
import { gestures, keysHelp } from "./help.js";
import { notices, toast } from "./notices.js";
import { insight, matchCard, roundBefore, watchers } from "./panels.js";
import { button, card, div, iconButton, link, note, spectatorNote } from "./parts.js";
import { legendButton, playerHead } from "./players.js";
import { reactionsCard } from "./reactions.js";
import { racers, rivalStrip } from "./rivals.js";
import { room } from "./room.js";
import { sceneOf } from "./scene.js";

/** @typedef {import("./scene.js").Scene} Scene */

/** @param {Scene} scene */
function leftColumn(scene) {
  const { table, state, guess } = scene;
  const seated = table.state.you !== null;
  const watching = !seated && !table.tv && !hasEnded(table.state);
  return div(
    "column side",
    matchCard(scene),
    notices(table),
    seated && state.mode !== "solo" && reactionsCard(scene),
    guess && state.mode === "solo" && card("Play faster", gestures()),
    watching && card("Spectator", spectatorNote(state)),
    div(
      "card toolbar",
      watchers(table),
      iconButton("toggle:sound", preferences.sound ? "sound" : "muted", "Sounds", "quiet", {
        "aria-pressed": preferences.sound,
      }),
      table.tv
        ? iconButton("fullScreen", "expand", "Full screen", "quiet")
        : iconButton("open:keys", "help", "Shortcuts", "quiet"),
      iconButton("open:menu", "more", "Menu", "quiet"),
    ),
  );
}

/** @param {Scene} scene */
function rightColumn(scene) {
  const { table, state, round } = scene;
  const counts = insight(scene);
  const beside = () => [
    round.maker === null ? div("player-head") : playerHead(scene, round.maker),
    div(
      "cards",
      counts && div("card", counts),

      takesHints(state) &&
        div(
          "card spread",
          note("Stuck? A hint marks the game as assisted."),
          button("hint", "Hint"),
        ),
      roundBefore(scene) ?? card("Reading the keys", keysHelp()),
    ),
  ];
  const buttons = table.tv
    ? link("/watch", "All live games")
    : [watchLinkButton(), resignButton(table.state)];
  return div(
    "column rivals",
    state.mode === "race" ? racers(scene) : beside(),
    div("column-foot", legendButton(), div("tools even", buttons)),
  );
}

/** @param {Scene} scene */
const desktop = (scene) => [
  leftColumn(scene),
  div(
    "column centre",
    playerHead(scene, scene.board.seat),
    div("board table-board stage", stage(scene), toast(scene.table), dock(scene)),
  ),
  rightColumn(scene),
];

/** @param {Scene} scene */
function subtitle({ table, state }) {
  const { rounds, repeats } = state.options;
  const parts = [
    table.replay && "Replay",
    rounds > 1 && `Round ${state.rounds.length} of ${rounds}`,
    state.seats.length === 2 && state.rounds.length > 1 && score(state, "points"),
    repeats ? `repeats${rounds > 1 ? "" : " allowed"}` : "no repeats",
  ];
  return parts.filter(Boolean).join(" · ");
}

/** @param {Scene} scene */
function phone(scene) {
  const { table, state, round, board, guess } = scene;
  const head = playerHead(scene, round.phase === "setting" ? (round.maker ?? 0) : board.seat);
  const home = {
    class: "button quiet square",
    href: table.tv ? "/watch" : "/",
    "aria-label": "Back",
  };
  return [
    div(
      "game-bar",
      el("a", home, icon("back")),
      el("h1", {}, titleOf(state)),
      el("p", { class: "note clipped" }, subtitle(scene)),
      watchers(table, false),
      iconButton("open:menu", "more", "Menu", "quiet"),
    ),
    div("above", rivalStrip(scene), notices(table), !guess && head),
    div("board table-board stage", guess && head, toast(table), stage(scene)),
    div("below", insight(scene), dock(scene)),
  ];
}

/** @param {import("../table.js").Table} table @param {boolean} wide */
export function pageOf(table, wide) {
  const { pegs, rows, colours } = table.state.options;
  if (!table.state.rounds.length) {
    return [
      el("div", { class: "before", "--pegs": pegs }, notices(table), room(table), toast(table)),
    ];
  }
  const scene = sceneOf(table, wide);
  const looks = {
    desktop: wide,
    phone: !wide,
    breaking: scene.guess,
    counted: scene.making && table.insight.offered,
    long: isLong(scene),
    "two-lines": colours > 6,
    stale: !table.inTouch,
  };
  const classes = Object.entries(looks).flatMap(([name, holds]) => (holds ? [name] : []));
  const attributes = {
    class: `game sized ${classes.join(" ")}`,
    "data-key": `${table.state.id} ${wide}`,
    "data-phase": scene.current.phase,
    "--pegs": pegs,
    "--rows": rows,
  };
  return [el("div", attributes, wide ? desktop(scene) : phone(scene))];
}
