/** The end of a party: the first three, and the awards. */

import { button, div, link } from "../../play/views/parts.js";
import { el } from "../../shared/dom.js";
import { gettext, number } from "../../shared/i18n.js";
import { awardWords, headline, isPlaced, nameOf, pointCount } from "../words.js";
import { controls, named } from "./parts.js";

/** @typedef {import("./big-screen.js").BigScreen} BigScreen */

/** @param {Party["standings"]} placed */
const steps = (placed) =>
  placed
    .slice(0, 3)
    .map((who, index) =>
      el(
        "li",
        { class: `step-${index + 1} place-${who.place}` },
        named(who),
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
    .slice(3, 6)
    .map((who) => el("span", {}, `${number(who.place)} ${nameOf(who)} ${number(who.points)}`));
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
    div(
      "bottom-bar",
      el("p", { class: "following muted clipped" }, following),
      controls(screen, played && button("allResults", gettext("All results")), again),
    ),
  );
}
