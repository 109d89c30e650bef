/** An entrant's page: the game page while they have a board, and a card before and after. */

import { api, explain } from "../net/api.js";
import { announce } from "../play/announcer.js";
import { hide, redraw, show } from "../play/controls.js";
import { markNames } from "../play/names.js";
import { runClocks } from "../shared/clocks.js";
import { find, pageData } from "../shared/dom.js";
import { patch } from "../shared/patch.js";
import { siteName } from "../shared/site-name.js";
import "../accounts/new-guest.js";
import { mount } from "../shared/mount.js";
import { stayAwake } from "../shared/stay-awake.js";
import { goTo } from "../shared/taps.js";
import { LiveParty } from "./live-party.js";
import { card, dock } from "./phone-views.js";
import { chase, headline, roundOf } from "./words.js";

const RETRY_MS = 2000;

/** @type {{party: Party, player: string, account: boolean, guest: boolean}} */
const page = pageData("game-data");
const root = find("#party");
const party = new LiveParty(page.party, follow);
/** The game that is on the screen, and the one that should be. */
let [shown, wanted] = ["", ""];

/** @type {import("../play/live-game.js").Visit} */
const visit = {
  player: page.player,
  account: page.account,
  preset: null,
  party: {
    name: () => party.state.own?.name ?? "",
    round: () => roundOf(party.state),
    dock: (scene) => dock(party, scene),
  },
};

/** @param {Party} before */
function follow(before) {
  const { you, status, phase, next_party } = party.state;
  if (next_party && !before.next_party && you) goTo(`/p/${next_party}?play=1`);
  if (you && phase === "over" && (before.phase !== phase || before.status !== status)) {
    announce(headline(party.state));
    announce(chase(party.state));
  }
  const game = (status === "playing" && you?.game) || "";
  if (game !== wanted) {
    // A phone that wakes in a later round must not offer its old board while the new one loads.
    [shown, wanted] = ["", game];
    if (game) load(game);
  }
  draw();
}

/** @param {string} id */
async function load(id) {
  const { own, now } = party.state;
  try {
    const state = own?.dealt ? { ...own.dealt, now } : await api("GET", `/games/${id}`);
    if (id !== wanted) return;
    shown = id;
    show(state, visit);
    draw();
  } catch (error) {
    party.say(explain(error));
    setTimeout(() => id === wanted && id !== shown && load(id), RETRY_MS);
  }
}

function draw() {
  // A phone that slept between rounds would miss the start of the next.
  stayAwake(party.state.status === "playing");
  patch(root, shown ? [] : [markNames(card(party, page.guest))]);
  if (shown) return redraw();
  hide();
  document.title = `${headline(party.state)} · ${siteName()}`;
}

// The game page's actions are mounted here too, so these names must not clash with them.
mount({
  subject: () => party,
  actions: {
    nextRound: () => party.command({ type: "next", round: party.state.round + 1 }),
    leaveParty: async () => (await party.command({ type: "leave" })) && goTo("/"),
  },
});
runClocks(root, () => party.connection.now(), draw);
party.open();
