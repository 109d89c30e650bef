/** Before the first round: how to join, readable from the back, and the names as they arrive. */

import { button, div } from "../../play/views/parts.js";
import { el } from "../../shared/dom.js";
import { gettext, sentence } from "../../shared/i18n.js";
import { playerCount, terms } from "../words.js";
import { named } from "./names.js";
import { addressOf, controls, entry, lockButton, pageOf, pinOf, startButtons } from "./parts.js";

const A_PAGE = 42;
/** About how many letters fit in three lines of large names. Each name's padding counts as 3. */
const ROOMY = 205;

/** @param {BigScreen} screen */
function poster(screen) {
  const { id, pin, locked, title, by_leader } = screen.party.state;
  const wayIn = by_leader
    ? gettext("Press Join on your home page")
    : sentence(gettext("Join at %(address)s"), { address: addressOf(screen) });
  const how = locked ? gettext("Locked: nobody else can join") : wayIn;
  const code = {
    class: "qr",
    src: `/p/${id}/qr.svg`,
    alt: gettext("A QR code that joins the party"),
  };
  const command = el("code", { dir: "ltr", translate: "no" }, "mastermind serve --host 0.0.0.0");
  const unreachable = sentence(
    gettext("Phones cannot reach this address. Start the site with %(command)s"),
    { command },
  );
  return el(
    "header",
    { class: `shield party-poster${locked ? " locked" : ""}` },
    div(
      "poster-words",
      el("h1", {}, pin ? how : gettext("A Mastermind party")),
      pin && !by_leader && pinOf(pin),
      pin && screen.admits && !locked
        ? el("p", { class: "terms" }, el("b", {}, gettext("New here? Scan the QR code.")))
        : null,
      el(
        "p",
        { class: "terms" },
        title ? [el("bdi", {}, title), " · "] : null,
        terms(screen.party.state),
      ),
      pin && screen.local && el("p", { class: "unreachable" }, unreachable),
    ),
    pin && el("img", code),
  );
}

/** @param {BigScreen} screen */
export function waiting(screen) {
  const { standings, entrants } = screen.party.state;
  const crowd = standings.reduce((sum, { name }) => sum + name.length + 3, 0) > ROOMY;
  const [shown, pager] = pageOf(screen, standings, A_PAGE);
  return div(
    `waiting-scene scene${crowd ? " crowd" : ""}`,
    poster(screen),
    div(
      "bottom-bar",
      el("h2", {}, entrants ? playerCount(entrants) : gettext("Waiting for players…")),
      pager,
      controls(
        screen,
        button("open:phone", gettext("Who needs help"), "quiet"),
        lockButton(screen),
        startButtons(screen, gettext("Start")),
      ),
    ),
    el(
      "ul",
      { class: "chips", "data-paged": "" },
      shown.map((who) => entry(screen, "entrant", who.player, "chip", named(who))),
    ),
  );
}
