/** A game's big screen. It only shows the game, so it has none of a player's controls. */

import { announce } from "../play/announcer.js";
import { eventsBetween } from "../play/events.js";
import { markNames } from "../play/names.js";
import { prefer, preferences } from "../play/preferences.js";
import { play } from "../play/sounds.js";
import { runClocks } from "../shared/clocks.js";
import { find, pageData } from "../shared/dom.js";
import { mount } from "../shared/mount.js";
import { patch } from "../shared/patch.js";
import { stayAwake } from "../shared/stay-awake.js";
import { bigScreen } from "./big-screen.js";
import { showLatestGuesses } from "./boards.js";
import { keepWatching } from "./next-game.js";
import { Spectating } from "./spectating.js";

/** The styles are written for a screen of this size, either way up, and zoomed to fit. */
const [LONG, SHORT] = [1280, 720];

/** @type {{state: State} & import("./big-screen.js").Setup} */
const page = pageData("game-data");
const root = find("#game");
let game = new Spectating(page.state, draw);
let drawn = page.state;

function draw() {
  const { state } = game;
  const events = state.id === drawn.id ? eventsBetween(drawn, state).filter((e) => e.text) : [];
  drawn = state;
  for (const { text } of events) announce(text);
  const tune = events.findLast((event) => event.tune)?.tune;
  // An overlay has no switch for the sound, so it makes none.
  if (tune && !page.overlay) play(tune);
  patch(root, [markNames(bigScreen(game, page))]);
  showLatestGuesses(root);
}

function fit() {
  const [width, height] = innerWidth >= innerHeight ? [LONG, SHORT] : [SHORT, LONG];
  const zoom = Math.min(innerWidth / width, innerHeight / height);
  // Browsers disagree on whether viewport units are zoomed, so the size is given in pixels.
  Object.assign(root.style, {
    zoom,
    width: `${Math.floor(innerWidth / zoom)}px`,
    height: `${Math.floor(innerHeight / zoom)}px`,
  });
  draw();
}

/** @param {State} state */
function show(state) {
  game.close();
  game = new Spectating(state, draw);
  game.connection.accept(state);
}

game.connection.accept(page.state);
fit();
addEventListener("resize", fit);
runClocks(root, () => game.connection.now(), draw);
keepWatching(() => game.state, show, page.roams);
stayAwake(true);
mount({
  subject: () => game,
  actions: {
    sound: () => prefer("sound", !preferences.sound),
    fullScreen: () =>
      document.fullscreenElement
        ? document.exitFullscreen()
        : document.documentElement.requestFullscreen(),
  },
  after: draw,
});
