/** What a party adds to a phone: the panel under a closed board, and the cards without one. */

import { isSolvable } from "../play/facts.js";
import { keysHelp } from "../play/views/help.js";
import { button, div, link, note, secretOf } from "../play/views/parts.js";
import { labels, roundTitle } from "../play/words.js";
import { el, icon } from "../shared/dom.js";
import { gettext, ngettext, sentence } from "../shared/i18n.js";
import {
  awardWords,
  chase,
  headline,
  isPlaced,
  nameOf,
  placeOf,
  playerCount,
  pointCount,
  resultOf,
  solvedCount,
  terms,
} from "./words.js";

/** @typedef {import("./live-party.js").LiveParty} LiveParty */

/** @param {LiveParty} party @returns {Child} */
function whatNext(party) {
  const { round, deadline, hosting } = party.state;
  if (deadline) {
    const values = { number: round + 1, seconds: party.timer("seconds") };
    return note(sentence(gettext("Round %(number)s begins in %(seconds)s s."), values));
  }
  if (hosting) return button("nextRound", gettext("Start"), "primary large");
  return note(gettext("The host starts the next round."));
}

/**
 * @param {LiveParty} party @param {Scene} scene
 * @returns {Child[]}
 */
export function dock(party, { state, board }) {
  const { status } = board;
  const rows = board.rows.length;
  const result = resultOf({ status, rows, points: state.options.rows + 1 - rows });
  const over = party.state.phase === "over" && state.party?.over;
  const title = el("h2", { tabindex: -1, "data-focus": "" }, result);
  const words = div("band-words", title, note(solvedCount(party.state)));
  const band = div("shield band", words, over && secretOf(state.options, board.secret));
  if (!over) {
    const waiting = party.state.phase === "breaking" && { time: party.timer() };
    const line = waiting && sentence(gettext("The round ends in %(time)s at the latest."), waiting);
    return [band, line && div("controls steps", el("p", { class: "waiting" }, line))];
  }
  const reviewed = rows > 0 && isSolvable(state.options);
  return [
    band,
    div(
      "controls steps",
      isPlaced(party.state.you) && el("p", { class: "party-place" }, chase(party.state)),
      note(gettext("%(points)s so far", { points: pointCount(party.state.you?.points ?? 0) })),
      reviewed && link(`/g/${state.id}/review`, gettext("See how it went")),
      whatNext(party),
    ),
  ];
}

/** @param {string} name */
const notMe = (name) =>
  el(
    "button",
    { class: "button quiet", "data-not-me": "", "data-key": "not-me" },
    el("span", {}, gettext("Not %(name)s?", { name })),
  );

/** @param {LiveParty} party @param {string} name @param {boolean} guest @returns {Child[]} */
function waiting(party, name, guest) {
  const { options, entrants, round, phase, hosting } = party.state;
  const rules = [
    gettext("Find the hidden code. After each guess, keys show how close you are."),
    ngettext(
      "Crack it in one guess for %(count)s point. Each extra guess costs one.",
      "Crack it in one guess for %(count)s points. Each extra guess costs one.",
      options.rows,
    ),
    terms(party.state),
  ];
  const first = !round && !hosting && note(gettext("Look for your name on the big screen."));
  return [
    div(
      "card feature party-hero",
      el("h1", {}, icon("check"), gettext("You are in")),
      el("p", { class: "party-big" }, name),
      el(
        "p",
        { class: "muted" },
        labels(playerCount(entrants), round > 0 && headline(party.state)),
      ),
      first || ((!round || phase === "over") && whatNext(party)),
      guest && notMe(name),
    ),
    el(
      "ul",
      { class: "card party-rules" },
      rules.map((rule) => el("li", {}, rule)),
    ),
    div("card stack", el("h2", {}, gettext("Reading the keys")), keysHelp()),
    button("leaveParty", gettext("Leave"), "quiet"),
  ];
}

/** @param {Party} party @param {ResultView} result */
function resultLine({ options }, result) {
  const reviewed = result.rows > 0 && isSolvable(options);
  return el(
    "li",
    { class: "space-between" },
    div("", el("b", {}, roundTitle(result.round)), note(resultOf(result))),
    reviewed &&
      el(
        "a",
        {
          class: "button small",
          href: `/g/${result.game}/review`,
          "aria-label": gettext("See how it went: round %(number)s", { number: result.round }),
        },
        gettext("See how it went"),
      ),
  );
}

/** @param {Party} party @param {string} name @returns {Child[]} */
function finished(party, name) {
  const { id, you, own, awards, next_party } = party;
  const results = own?.results ?? [];
  const won = (awards ?? []).filter((award) => award.name === own?.name).map(awardWords);
  return [
    div(
      "card feature party-hero",
      el("h1", {}, headline(party)),
      isPlaced(you) && el("p", { class: "party-big" }, placeOf(party)),
      el("p", { class: "muted" }, name, " · ", pointCount(you?.points ?? 0)),
      won.map((words) => el("p", { class: "party-award" }, labels(...words))),
    ),
    next_party && link(`/p/${next_party}?play=1`, gettext("Play again"), "primary large"),
    results.length > 0 &&
      el(
        "ol",
        { class: "card party-results" },
        results.map((result) => resultLine(party, result)),
      ),
    div(
      "tools even",
      link(`/p/${id}?watch=1`, gettext("The podium")),
      link("/", gettext("New game")),
    ),
  ];
}

/** @param {Party} party @returns {Child[]} */
const outside = ({ id, removed }) => [
  div(
    "card empty",
    el(
      "h1",
      {},
      removed
        ? gettext("You were removed from this party.")
        : gettext("You are not in this party."),
    ),
    removed ? link("/", gettext("New game")) : link(`/p/${id}?play=1`, gettext("Join"), "primary"),
  ),
];

/** @param {LiveParty} party @param {boolean} guest whether a guest is using this browser */
export function card(party, guest) {
  const { state, warning } = party;
  const name = state.own ? nameOf(state.own) : "";
  const inside = () =>
    state.status === "finished" ? finished(state, name) : waiting(party, name, guest);
  return div(
    "party-door stack",
    warning && el("p", { class: "notice warning", role: "alert" }, warning),
    state.own ? inside() : outside(state),
  );
}
