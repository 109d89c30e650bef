/** The game page for a spectator and in a replay. */

import { takesCalls } from "../play/call-results.js";
import { hasEnded } from "../play/facts.js";
import { nameAt } from "../play/names.js";
import { dock } from "../play/views/dock.js";
import { notices, toast } from "../play/views/notices.js";
import {
  backLink,
  button,
  div,
  iconButton,
  note,
  RAPID,
  spectatorNote,
} from "../play/views/parts.js";
import { identity, legendButton } from "../play/views/players.js";
import { strayReactions } from "../play/views/reactions.js";
import { sceneOf } from "../play/views/scene.js";
import { scoreboard, stakeLine } from "../play/views/scoreboard.js";
import { scoreTable } from "../play/views/scores.js";
import { watchers } from "../play/views/watchers.js";
import { labels, rulesLine } from "../play/words.js";
import { minutes } from "../shared/clocks.js";
import { el } from "../shared/dom.js";
import { gettext, pgettext } from "../shared/i18n.js";
import { boardsOf, situation } from "./boards.js";
import { callPanel } from "./call-panel.js";
import { Calling } from "./calling.js";
import { turningPoint } from "./chances.js";
import { liveClock } from "./clock.js";
import { headline, momentOf } from "./moment.js";
import { Outlooks } from "./outlook.js";
import { Replay } from "./replay.js";

/** @param {Scene} scene */
function topLine(scene) {
  const { game, wide } = scene;
  return div(
    "watch-bar",
    !wide && backLink("/watch"),
    el("p", { class: "eyebrow" }, labels(game.replay && gettext("Replay"), situation(scene))),
    game.replay ? div("clock", minutes(game.replay.elapsed)) : liveClock(game),
    !game.replay && watchers(game, wide),
    iconButton("open:menu", "more", gettext("Menu"), "quiet"),
  );
}

/** @param {Replay} replay */
function replayControls({ steps, position, playing, speed }) {
  const slider = {
    type: "range",
    max: steps.length - 1,
    value: position,
    "aria-label": gettext("Position"),
  };
  return div(
    "controls replay",
    el("input", slider),
    div(
      "tools",
      iconButton("step:-1", "back", gettext("Previous guess"), "", RAPID),
      iconButton(
        "playPause",
        playing ? "pause" : "play",
        playing ? pgettext("a replay", "Pause") : pgettext("a replay", "Play"),
        "primary",
        {
          "data-focus": "",
        },
      ),
      iconButton("step:1", "next", gettext("Next guess"), "", RAPID),
      button("speed", `${speed}×`, "square", {
        "aria-label": gettext("Speed: %(speed)s×", { speed }),
        ...RAPID,
      }),
      button("endReplay", gettext("Close"), "", { "aria-label": gettext("Close the replay") }),
    ),
  );
}

/** Draw the controls under the boards. The headline gives the result. @param {Scene} scene */
function controls(scene) {
  const { state, round, wide } = scene;
  if (!hasEnded(state) && round.phase !== "over") {
    // Once there is a guess, the offer to call the code takes this note's place.
    const calling = takesCalls(state) && round.boards.some(({ rows }) => rows.length);
    return !calling && spectatorNote(state);
  }
  const whole = dock(scene) || null;
  for (const repeated of whole?.querySelectorAll(wide ? ".band" : ".band, .scores") ?? []) {
    repeated.remove();
  }
  return !whole?.querySelector(".waiting") && whole;
}

/** @param {Scene} scene @param {number} seat */
function who(scene, seat) {
  const { state, round } = scene;
  const maker = round.boards.find((board) => board.seat === seat)?.maker ?? null;
  const name = identity(scene, seat);
  if (maker !== null && (scene.wide || round.boards.length === 1)) {
    const whose = gettext("%(name)s’s code", { name: nameAt(state, maker) });
    name.lastElementChild?.append(` · ${whose}`);
  }
  return name;
}

export class WatchPage {
  #game;
  #ownCalls;
  /** @type {Calling | null} */
  #replayCalls = null;

  /** @param {import("./outlook.js").Watched} game */
  constructor(game) {
    this.#game = game;
    this.outlooks = new Outlooks(game);
    this.#ownCalls = new Calling(game.state, () => game.changed());
  }

  /** Return the viewer's calls, in the game or in its replay. @param {Scene} scene */
  #calling({ game, state }) {
    if (!game.replay) {
      this.#ownCalls.follow(state, game.watching.callResults.latest.yours);
      return this.#ownCalls;
    }
    if (this.#replayCalls?.replay !== game.replay) {
      this.#replayCalls = new Calling(state, () => game.changed(), game.replay);
    }
    this.#replayCalls.follow(state);
    return this.#replayCalls;
  }

  /** @param {Scene} scene */
  #moment(scene) {
    const { game, state, round } = scene;
    const number = state.rounds.indexOf(round) + 1;
    if (round.started_at !== null) this.outlooks.follow(number);
    const outlook = this.outlooks.of(number);
    return momentOf(state, round, outlook, game.replay?.marked);
  }

  /** Make a replay of the game, with its turning point marked. */
  async newReplay() {
    const replay = new Replay(this.#game);
    await this.#findTurningPoint(replay);
    return replay;
  }

  /** Find the turning point, in the last round that the winner took. @param {Replay} replay */
  async #findTurningPoint(replay) {
    const { state } = this.#game;
    const [winner] = state.winners ?? [];
    const played = [...new Set(replay.steps.flatMap((step) => (step.played ? [step.round] : [])))];
    const won = (/** @type {number} */ index) =>
      state.facts.scoring === "rounds" && state.rounds[index].points?.[winner];
    const index = played.findLast(won) ?? played.at(-1);
    if (index === undefined) return;
    await this.outlooks.waitFor(index + 1);
    const steps = replay.steps.filter(({ round, over }) => round === index && !over);
    const states = steps.map((step) => replay.stateAt(step));
    const found = turningPoint(states, this.outlooks.of(index + 1));
    if (found > 0) replay.turningPoint = replay.steps.indexOf(steps[found]);
  }

  /** @param {LiveGame} game @param {boolean} wide */
  draw(game, wide) {
    const scene = sceneOf(game, wide);
    // A game that ended between rounds shows the last one that was played.
    const played = scene.state.rounds.findLast(({ started_at }) => started_at !== null);
    if (hasEnded(scene.state) && played) scene.round = played;
    const { state, current, round } = scene;
    const looks = ["game watching", wide ? "desktop" : "phone"];
    const attributes = {
      class: [...looks, !game.inTouch && "stale"].filter(Boolean).join(" "),
      "data-key": `${state.id} watching`,
      "data-phase": current.phase,
      "--pegs": state.options.pegs,
      "--rows": state.options.rows,
    };
    const moment = this.#moment(scene);
    const outlook = game.replay ? null : this.outlooks.of(state.rounds.indexOf(round) + 1);
    const calling = this.#calling(scene);
    const { callResults, drafts } = game.watching;
    const results = !game.replay && callResults.line(state);
    const draftOf = (/** @type {number} */ seat) => (game.replay ? "" : drafts.of(state, seat));
    const named = round.boards.map(({ seat }) => seat);
    const scored = wide && state.options.rounds > 1;
    return [
      el(
        "div",
        attributes,
        topLine(scene),
        notices(game),
        scoreboard(state),
        stakeLine(scene),
        headline(moment, "h1", { outlook }),
        div(
          "stage",
          boardsOf(moment, (seat) => who(scene, seat), { draftOf, called: calling.open?.seat }),
          strayReactions(game, named),
          toast(game),
        ),
        callPanel(calling, state, results),
        div(
          "watch-foot space-between",
          wide && (scored ? scoreTable(state, 2) : note(rulesLine(state.options))),
          game.replay ? div("dock", replayControls(game.replay)) : controls(scene),
          wide && legendButton(),
        ),
      ),
    ];
  }
}
