/** The page before a game begins: a poster that says what the viewer waits for, or can do. */

import { blanks } from "../../board/pegs.js";
import { el } from "../../shared/dom.js";
import { gettext, sentence } from "../../shared/i18n.js";
import { hasSeatFor } from "../arrival.js";
import { hasEnded, isFull, isSlow } from "../facts.js";
import { nameAt, named } from "../names.js";
import { outcome } from "../outcome.js";
import { aim, kindOf, rulesLine, sentences, titleOf } from "../words.js";
import { declineButton } from "./dialogs.js";
import { setter } from "./dock.js";
import { notMeButton } from "./first-board.js";
import { button, card, div, link, mayLeave, note, signInLink, timer } from "./parts.js";
import { searchAgainButton } from "./result.js";
import { forARoom, invitation, invitee, levels, listing, seats } from "./room-cards.js";
import { seriesNote } from "./scores.js";
import { wayBackButton } from "./way-back.js";

/** @type {Record<string, ((name: string) => string) | undefined>} */
const INVITATIONS = {
  duel: (name) => gettext("%(name)s invites you to a duel", { name }),
  race: (name) => gettext("%(name)s invites you to a race", { name }),
  swap: (name) => gettext("%(name)s invites you to a swap", { name }),
  chase: (name) => gettext("%(name)s invites you to a chase", { name }),
};

/** @param {State} state */
export const invitationTitle = (state) =>
  INVITATIONS[state.mode]?.(nameAt(state, state.host ?? 0)) ?? titleOf(state);

/** @param {State} state @param {string} title @param {Child[]} children */
export function poster(state, title, ...children) {
  return el(
    "section",
    { class: "card feature poster" },
    el("p", { class: "eyebrow" }, kindOf(state)),
    el("h1", { tabindex: -1, "data-focus": "" }, title),
    div("poster-code", blanks("unknown", state.options.pegs)),
    children,
  );
}

/** @param {State} state */
const rules = (state) =>
  div("poster-rules", el("p", {}, aim(state)), note(rulesLine(state.options)));

/** @param {LiveGame} game @returns {Child} */
function joinForm(game) {
  const { state, viewer } = game;
  const otherwise = state.kept_for.includes(viewer.player ?? "")
    ? declineButton(game, "large")
    : note(gettext("Or stay on this page to watch."));
  if (state.options.rated && !viewer.account) {
    const why = note(gettext("Rated games are between accounts."));
    return div("stack join", signInLink(state, gettext("Sign in to join"), "primary large"), why);
  }
  const field = el("input", {
    name: "name",
    autocomplete: "nickname",
    placeholder: gettext("Leave empty to be given one"),
  });
  return el(
    "form",
    { class: "stack join", "data-key": "join" },
    !viewer.player && el("label", { class: "field" }, gettext("Your name"), field),
    el("button", { class: "button primary large" }, gettext("Join")),
    otherwise,
  );
}

/** @param {LiveGame} game */
function visitor(game) {
  const { state, viewer } = game;
  const unseated = viewer.loss === "unseated" && gettext("You are no longer seated");
  if (unseated && state.quick) {
    const why = el("p", {}, gettext("A rival was found, but this page did not answer in time."));
    return poster(state, unseated, why, searchAgainButton());
  }
  const hasSeat = hasSeatFor(state, viewer.player);
  if (hasSeat && (unseated || !viewer.loss)) {
    const host = state.seats[state.host ?? 0];
    const ready =
      host.code_set && gettext("A code is waiting for you. Play now, or when you like.");
    return poster(
      state,
      unseated || invitationTitle(state),
      rules(state),
      seriesNote(game),
      ready && el("p", {}, ready),
      joinForm(game),
    );
  }
  const kept = state.previous
    ? gettext("The empty seats are kept for the players of the last game.")
    : gettext("The empty seat is kept for the player who was invited.");
  const full = state.seats.every(({ player }) => player)
    ? gettext("Every seat is taken.")
    : gettext("Only the club’s members can join.");
  const why = state.kept_for.length ? kept : full;
  return poster(
    state,
    unseated || gettext("You are watching"),
    rules(state),
    note(sentences(!hasSeat && why, gettext("The game will appear here when it starts."))),
  );
}

/**
 * Draw "Start now". Anyone gets it once the host has been away for a while.
 * @param {LiveGame} game @param {string} look
 */
function starting(game, look) {
  const { state, presence } = game;
  if (!state.facts.starts_early || state.seats.length < 2) return {};
  const start = button("start", gettext("Start now"), look);
  if (state.you === state.host) return { start };
  const from = presence?.away.find(({ seat }) => seat === state.host)?.claim_at;
  // Starting drops a host who never pressed Ready, which may leave too few players.
  const enough = state.seats.length > 2 || state.seats[state.host ?? 0].ready;
  if (from === undefined || !enough) return {};
  if (from <= game.connection.now())
    return { start, why: note(gettext("The host is away, so you can start.")) };
  const seconds = timer(game, from, "seconds");
  return {
    why: note(sentence(gettext("The host is away. You can start in %(seconds)s s."), { seconds })),
  };
}

/** @param {LiveGame} game @param {number} you */
function seated(game, you) {
  const { state } = game;
  const { ready } = state.seats[you];
  const { start, why } = starting(game, ready ? "primary large" : "large");
  const asksReady = state.facts.needs_ready && (isFull(state) || state.facts.starts_early);
  const anyone =
    state.capacity > 2 ? gettext("Waiting for players") : gettext("Waiting for a rival");
  const waiting = invitee(game)
    ? gettext("Waiting for %(name)s", { name: named(invitee(game)) })
    : anyone;
  if (isSlow(state)) {
    const sending = state.seats[you].code_set && state.open_seats > 0;
    const title = sending ? gettext("Your code is hidden. Now send the link") : waiting;
    return poster(state, title, seriesNote(game), ...mayLeave());
  }
  return poster(
    state,
    isFull(state)
      ? ready
        ? gettext("Waiting for the others")
        : gettext("Ready to play?")
      : waiting,
    rules(state),
    div(
      "tools even",
      asksReady &&
        !ready &&
        button("ready", gettext("Ready"), state.seats.length > 1 ? "primary large" : "large"),
      start,
      button("leave", gettext("Leave"), "large"),
    ),
    why,
  );
}

/** @param {LiveGame} game */
function searching({ state, pairing }) {
  const title = isFull(state) ? gettext("Rival found") : gettext("Looking for a rival…");
  const bots = card(
    gettext("Nobody yet"),
    el("p", {}, gettext("Keep waiting, or play a bot now.")),
    levels("playBot"),
  );
  return [
    poster(state, title, rules(state), button("leave", gettext("Cancel"), "large")),
    pairing.offersBot && !isFull(state) && bots,
  ];
}

/** Draw the page of a game that was called off before it began. @param {LiveGame} game */
function calledOff(game) {
  const { state } = game;
  const [headline, detail] = outcome(state);
  const refuser = state.end_reason === "declined" && state.you !== null && invitee(game);
  const why = refuser ? gettext("%(name)s declined.", { name: named(refuser) }) : detail;
  const last =
    state.previous && link(`/g/${state.previous}`, gettext("Back to the last game"), "large");
  const back = game.origin ?? { link: "/", label: gettext("New game") };
  const steps = state.quick
    ? [searchAgainButton(), link("/", gettext("New game"), "large")]
    : [link(back.link, back.label, "primary large"), last];
  return poster(state, headline, el("p", {}, why), ...steps);
}

/** Draw the cancel button. It avoids "Leave", which in a slow game suggests closing the page. */
const cancelButton = () => button("leave", gettext("Cancel the game"), "quiet");

/** @param {LiveGame} game */
export function room(game) {
  const { state } = game;
  if (hasEnded(state)) return div("room alone", calledOff(game));
  const { draft } = game.moves;
  if (draft) {
    const title = el("h1", {}, gettext("First, your code"));
    return div(
      "room alone",
      div(
        "poster-rules",
        el("p", { class: "eyebrow" }, kindOf(state)),
        title,
        note(aim(state)),
        note(rulesLine(state.options)),
        seriesNote(game),
      ),
      div("early phone", div("dock", setter(game, draft, invitee(game), false))),
      cancelButton(),
    );
  }
  if (state.quick && state.you !== null) return div("room alone", searching(game));
  const sitting = state.you !== null;
  const inviting = sitting && (state.open_seats > 0 || Boolean(invitee(game)));
  return div(
    "room",
    state.you === null ? visitor(game) : seated(game, state.you),
    div(
      "stack",
      inviting && invitation(game),
      sitting && forARoom(state),
      sitting && !game.inClub && listing(state),
      seats(game),
      !sitting && div("instead", wayBackButton(game), notMeButton()),
      sitting && isSlow(state) && cancelButton(),
    ),
  );
}
