/** The end of a party: the first three, and the awards. */

import { button, div, link } from "../../play/views/parts.js";
import { el } from "../../shared/dom.js";
import { gettext, number } from "../../shared/i18n.js";
import { awardWords, headline, isPlaced, pointCount } from "../words.js";
import { named, namedInFull } from "./names.js";
import { controls } from "./parts.js";

/** @param {Party["standings"]} placed */
const steps = (placed) =>
  placed
    .slice(0, 3)
    .map((who, index) =>
      el(
        "li",
        { class: `step-${index + 1} place-${who.place}` },
        namedInFull(who),
        el("p", { class: "muted" }, pointCount(who.points)),
        el("p", { class: "block" }, number(who.place)),
      ),
    );

/** @param {Party} party */
function awardCards({ awards }) {
  if (!awards) return div("awards", el("p", { class: "muted" }, gettext("Judging the awards…")));
  const cards = awards.map((award) => {
    const [title, detail] = awardWords(award);
    return div(
      "card award",
      el("h2", {}, title),
      named(award),
      el("p", { class: "muted" }, detail),
    );
  });
  return cards.length > 0 && div("awards", cards);
}

/** @param {BigScreen} screen */
export function podium(screen) {
  const { state } = screen.party;
  const played = state.round > 0 && state.entrants > 0;
  const placed = state.standings.filter(isPlaced);
  const scored = placed.length > 0;
  const following = placed
    .slice(3, 5)
    .map((who) =>
      el(
        "li",
        { class: "placing" },
        el("span", { class: "place" }, number(who.place)),
        named(who),
        el("span", { class: "muted" }, pointCount(who.points)),
      ),
    );
  const again = state.next_party
    ? link(`/p/${state.next_party}`, gettext("Go to the next party"), "primary")
    : button("again", gettext("Play again"), "primary");
  return div(
    "podium-scene scene",
    el(
      "h1",
      { class: scored ? "visually-hidden" : "unplayed" },
      headline(state),
      played && !scored && [el("br"), gettext("Nobody scored.")],
    ),
    scored && div("podium-body", el("ol", { class: "podium" }, steps(placed)), awardCards(state)),
    following.length > 0 && el("ol", { class: "following", start: 4 }, following),
    div(
      "bottom-bar",
      controls(screen, played && button("allResults", gettext("All results")), again),
    ),
  );
}
