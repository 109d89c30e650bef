/** The whole page: three columns on a desktop, one on a phone. */

import { el } from "../../shared/dom.js";
import { gettext } from "../../shared/i18n.js";
import { hasEnded, isSideBySide, takesHints } from "../facts.js";
import { labels, ratedLabel, repeatsLabel, titleOf } from "../words.js";
import { isLong, stage } from "./boards.js";
import { coachSwitch, resignButton, watchLinkButton } from "./dialogs.js";
import { dock } from "./dock.js";
import { gestures, keysHelp } from "./help.js";
import { notices, toast } from "./notices.js";
import { paceNote } from "./pace.js";
import { insight, matchCard, roundBefore } from "./panels.js";
import {
  backLink,
  button,
  card,
  div,
  iconButton,
  note,
  soundButton,
  spectatorNote,
} from "./parts.js";
import { legendButton, playerHead } from "./players.js";
import { reactionsCard, strayReactions } from "./reactions.js";
import { racers, rivalStrip, seatsInStrip } from "./rivals.js";
import { room } from "./room.js";
import { sceneOf } from "./scene.js";
import { scoreboard, stakeLine } from "./scoreboard.js";
import { watchers } from "./watchers.js";

/** @param {Scene} scene */
function leftColumn(scene) {
  const { game, state, guess } = scene;
  const seated = game.state.you !== null;
  const watching = !seated && !game.viewer.loss && !hasEnded(game.state);
  return div(
    "column side",
    matchCard(scene),
    notices(game),
    game.reactions.offered && reactionsCard(scene),
    guess && state.facts.solo && card(gettext("Play faster"), gestures()),
    watching && card(gettext("Spectator"), spectatorNote(state)),
    div(
      "card toolbar",
      watchers(game),
      soundButton("toggle:sound"),
      iconButton("open:keys", "help", gettext("Shortcuts"), "quiet"),
      iconButton("open:menu", "more", gettext("Menu"), "quiet"),
    ),
  );
}

/** @param {Scene} scene */
function rightColumn(scene) {
  const { game, state, board } = scene;
  const counts = insight(scene);
  const beside = () => [
    board.maker === null ? div("player-head") : playerHead(scene, board.maker),
    div(
      "cards",
      counts && div("card", game.watching.stakes(scene), counts),
      takesHints(state) &&
        div(
          "card space-between",
          note(gettext("Stuck? A hint marks the game as assisted.")),
          button("hint", gettext("Hint")),
        ),
      takesHints(state) && div("card", coachSwitch(game)),
      roundBefore(scene) ?? card(gettext("Reading the keys"), keysHelp()),
    ),
  ];
  const buttons = [watchLinkButton(), resignButton(game.state)];
  return div(
    "column rivals",
    isSideBySide(state) ? racers(scene) : beside(),
    div("column-foot", legendButton(), div("tools even", buttons)),
  );
}

/** @param {Scene} scene */
const desktop = (scene) => [
  leftColumn(scene),
  div(
    "column centre",
    scoreboard(scene.state),
    stakeLine(scene),
    playerHead(scene, scene.board.seat),
    div("board full-board stage", stage(scene), toast(scene.game), dock(scene)),
  ),
  rightColumn(scene),
];

/** @param {Scene} scene */
function subtitle({ game, state }) {
  const { rounds } = state.options;
  const number = state.rounds.length;
  return labels(
    game.party?.round(),
    state.voided && ratedLabel(state),
    rounds > 1 && gettext("Round %(number)s of %(rounds)s", { number, rounds }),
    repeatsLabel(state.options),
  );
}

/** @param {Scene} scene */
function phone(scene) {
  const { game, state, round, board, guess } = scene;
  const headed = round.phase === "setting" && !scene.early ? (board.maker ?? 0) : board.seat;
  const head = playerHead(scene, headed);
  // The strip of rivals scrolls, so a rival is sure to be in view only if they are alone in it.
  const strip = seatsInStrip(scene);
  const inView = [headed, ...(strip.length === 1 && !scene.secret ? strip : [])];
  const title = [
    el("h1", {}, titleOf(state)),
    el("p", { class: "note subtitle" }, subtitle(scene)),
  ];
  const score = scoreboard(state);
  return [
    div(
      "game-bar",
      backLink("/"),
      score ? div("bar-score", score, title) : title,
      watchers(game, false),
      iconButton("open:menu", "more", gettext("Menu"), "quiet"),
      toast(game),
    ),
    div(
      "above",
      stakeLine(scene),
      paceNote(scene),
      rivalStrip(scene),
      notices(game),
      !guess && head,
    ),
    div("board full-board stage", guess && head, strayReactions(game, inView), stage(scene)),
    div("below", game.watching.stakes(scene), insight(scene), dock(scene)),
  ];
}

/** @param {LiveGame} game @param {boolean} wide */
export function pageOf(game, wide) {
  const { pegs, rows, colours } = game.state.options;
  if (!game.state.rounds.length) {
    return [el("div", { class: "before", "--pegs": pegs }, notices(game), room(game), toast(game))];
  }
  const scene = sceneOf(game, wide);
  const looks = {
    desktop: wide,
    phone: !wide,
    breaking: scene.guess,
    counted: scene.making && game.insight.offered,
    long: isLong(scene),
    "two-lines": colours > 6,
    stale: !game.inTouch,
  };
  const classes = Object.entries(looks).flatMap(([name, holds]) => (holds ? [name] : []));
  const attributes = {
    class: `game sized ${classes.join(" ")}`,
    "data-key": `${game.state.id} ${wide}`,
    "data-phase": scene.current.phase,
    "--pegs": pegs,
    "--rows": rows,
  };
  return [el("div", attributes, wide ? desktop(scene) : phone(scene))];
}
