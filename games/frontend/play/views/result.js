/** The end of a round or a game: the secret turned over, the verdict, and what to do next. */

import { el } from "../../shared/dom.js";
import { gettext, ngettext, sentence } from "../../shared/i18n.js";
import { isSlow, isSolvable, taskOf } from "../facts.js";
import * as judging from "../judging.js";
import { namesAt } from "../names.js";
import { hasWon, outcome, roundResult, roundVerdict } from "../outcome.js";
import { roundTitle } from "../words.js";
import { confetti, cracked } from "./cheer.js";
import { button, div, isAway, link, mayLeave, note, secretOf } from "./parts.js";
import { reactionsButton } from "./reactions.js";
import { scoreTable, seriesNote } from "./scores.js";

const PRIMARY = "primary large";

/** @param {Scene} scene @param {HTMLElement} title @param {Child | Child[]} detail @param {Child} extra */
function band({ game, state, round, board }, title, detail, extra = null) {
  const code = (board.secret || round.started_at !== null) && secretOf(state.options, board.secret);
  return div(
    "shield band",
    div("band-words", title, note(detail), game.watching.callResults.line(state)),
    code,
    extra,
  );
}

/** @param {Scene} scene @param {boolean} leading whether the focus belongs on it */
export function roundBand(scene, leading = false) {
  const { state, round } = scene;
  const own = round.boards.find(({ seat, status }) => seat === state.you && status === "solved");
  const plain =
    own && state.facts.makers ? cracked(own) : roundTitle(state.rounds.indexOf(round) + 1);
  const title = el(
    "h2",
    leading ? { tabindex: -1, "data-focus": "" } : {},
    state.facts.own_codes ? roundVerdict(state, round) : plain,
  );
  return band(scene, title, roundResult(state, round));
}

/** @param {Scene} scene */
export function resultBand(scene) {
  const { state } = scene;
  const [headline, detail] = outcome(state);
  const title = el("h2", { class: "verdict", tabindex: -1, "data-focus": "" }, headline);
  const href = judging.decidingRow(state);
  return band(
    scene,
    title,
    href ? [detail, " ", el("a", { href }, gettext("See the guess that decided it"))] : detail,
    hasWon(state) && confetti(),
  );
}

/** Draw a rematch offer's status. @param {Scene} scene @param {State} offer @returns {Child[]} */
function offerSteps({ game, state }, offer) {
  if (offer.you === null) {
    const people = [...offer.seats.keys()].filter((seat) => !offer.seats[seat].bot);
    const names = namesAt(offer, people);
    return [
      note(
        ngettext(
          "%(names)s would like a rematch.",
          "%(names)s would like a rematch.",
          people.length,
          { names },
        ),
      ),
      button("rematch", gettext("Accept the rematch"), PRIMARY),
    ];
  }
  const awaited = [...state.seats.keys()].filter((seat) =>
    offer.kept_for.includes(state.seats[seat].player),
  );
  const names = namesAt(state, awaited);
  const waiting =
    !isSlow(state) && awaited.every((seat) => isAway(game, seat))
      ? ngettext(
          "Rematch offered. Waiting for %(names)s, who is away.",
          "Rematch offered. Waiting for %(names)s, who are away.",
          awaited.length,
          { names },
        )
      : gettext("Rematch offered. Waiting for %(names)s…", { names });
  return [
    note(awaited.length ? waiting : gettext("Everyone is in.")),
    ...(isSlow(state) && !taskOf(offer) ? mayLeave() : []),
    taskOf(offer) && link(`/g/${offer.id}`, gettext("Hide your code"), PRIMARY),
    offer.seats.length > 1 && link(`/g/${offer.id}`, gettext("Go to the next game"), PRIMARY),
    button("withdraw", gettext("Withdraw the offer"), "large"),
  ];
}

/** Return the other seats whose players are neither deleted nor banned. @param {State} state */
const rivalsOf = ({ seats, you }) =>
  seats.flatMap(({ deleted, departure }, seat) =>
    seat === you || deleted || departure === "banned" ? [] : [seat],
  );

/** @param {State} state */
export const invitable = (state) => rivalsOf(state).filter((seat) => !state.seats[seat].bot);

/**
 * Draw the Decline button for a slow game's rematch. Without it, an unwanted offer would stay in
 * the inbox for two weeks.
 * @param {Scene} scene
 */
function declineButton({ game, state }) {
  const kept = game.rematch.offer?.kept_for.includes(game.viewer.player ?? "");
  return kept && isSlow(state) && button("declineRematch", gettext("Decline"));
}

/** Draw "Invite again". Unlike a rematch, it asks one rival and can wait. @param {Scene} scene */
function inviteButton({ game, state }) {
  if (state.you === null || state.status !== "finished" || isSlow(state)) return null;
  const apart = invitable(state).some((seat) => state.seats.length > 2 || isAway(game, seat));
  return apart && button("open:invite", gettext("Invite again"));
}

/** @param {Scene} scene @returns {Child[]} */
function rematchSteps({ game, state }) {
  const rivals = rivalsOf(state);
  if (!rivals.length) return [];
  const names = namesAt(state, rivals);
  const { offer } = game.rematch;
  if (offer?.end_reason === "declined" && offer.you !== null) {
    return [note(gettext("%(name)s declined the rematch.", { name: names }))];
  }
  return [
    !isSlow(state) &&
      rivals.every((seat) => isAway(game, seat)) &&
      note(ngettext("%(names)s is away.", "%(names)s are away.", rivals.length, { names })),
    button("rematch", gettext("Rematch"), PRIMARY),
  ];
}

/** @param {Scene} scene @returns {Child[]} */
function mainStep(scene) {
  const { game, state } = scene;
  const { offer } = game.rematch;
  if (game.origin) return [link(game.origin.link, game.origin.label, PRIMARY)];
  if (state.party) return [link(`/p/${state.party.id}`, gettext("Go to the party"), PRIMARY)];
  if (state.shared?.kind === "daily") {
    const day = state.shared.id.replace("daily-", "");
    return [link(`/daily?day=${day}#result`, gettext("See how everyone did"), PRIMARY)];
  }
  if (state.shared) {
    const others = [`/c/${state.shared.id}`, gettext("See how others did")];
    if (state.you === null) return [link(others[0], others[1], PRIMARY)];
    return [
      note(el("a", { href: others[0] }, others[1])),
      link("/challenges/new", gettext("Now hide a code of your own"), PRIMARY),
    ];
  }
  const standing = offer?.status === "waiting";
  if (offer && (offer.rounds.length || (standing && state.you === null))) {
    const following = offer.open_seats
      ? gettext("Join or follow the rematch")
      : gettext("Follow the rematch");
    const label = state.you === null ? following : gettext("Go to the next game");
    const latest = game.rematch.series?.latest ?? offer.id;
    return [
      link(`/g/${latest}`, latest === offer.id ? label : gettext("Go to the newest game"), PRIMARY),
    ];
  }
  if (state.you === null) return [link("/watch", gettext("Watch another game"), PRIMARY)];
  if (offer && standing) return offerSteps(scene, offer);
  if (state.facts.solo) return [button("rematch", gettext("Play again"), PRIMARY)];
  return state.quick && state.status === "aborted" ? [searchAgainButton()] : rematchSteps(scene);
}

export const searchAgainButton = () =>
  button("searchAgain", gettext("Find another rival"), PRIMARY);

/** Draw the viewer's rating, since a phone may not show their name line. @param {Scene} scene */
function ownRating({ game, state }) {
  const rating = state.you !== null && game.ratings.of(state.you);
  if (!rating) return null;
  return note(
    sentence(gettext("Your rating: %(rating)s"), { rating: el("b", { dir: "ltr" }, rating) }),
  );
}

/**
 * Draw "See how it went" for an ended game. It opens the review, which links to the replay. A game
 * that has no review for this viewer goes straight to its replay.
 * @param {Scene} scene
 */
function lookBack({ state, round }) {
  const label = gettext("See how it went");
  const hidden = (state.shared || state.party) && !round.secret;
  return !hidden && isSolvable(state.options)
    ? link(`/g/${state.id}/review`, label)
    : button("replay", label);
}

/** @param {Scene} scene */
function shareButton({ state }) {
  const shareable = state.status === "finished" && !state.voided;
  return shareable && button("shareResult", gettext("Share"));
}

/** @param {Scene} scene */
export function nextSteps(scene) {
  const { game, state, wide } = scene;
  const played = state.rounds.some(({ boards }) => boards.some((board) => board.rows.length));
  const main = mainStep(scene);
  const lead = main.findLast((step) => step instanceof Element && step.matches(".button"));
  const invite = inviteButton(scene);
  const others = [
    played && lookBack(scene),
    invite,
    // A phone has room for three buttons, and its top bar already links to the home page.
    (wide || !invite) && link("/", gettext("New game"), lead ? "" : "primary"),
  ];
  return div(
    "controls steps",
    // This paragraph is drawn empty at first, so that nothing moves when the grade arrives.
    game.grades?.due &&
      el("p", { class: "grade", "aria-live": "polite" }, game.grades.own?.own_text),
    !wide && !state.facts.solo && scoreTable(state, 3),
    !wide && seriesNote(game),
    !wide && ownRating(scene),
    main.filter((step) => step !== lead),
    div(
      "tools lead",
      lead,
      shareButton(scene),
      declineButton(scene) || (!wide && reactionsButton(game)),
    ),
    div("tools even", others),
  );
}
