/** What a visitor meets at a friend's link: their first move, or the news that the seat has gone. */

import { el } from "../../shared/dom.js";
import { gettext, ngettext } from "../../shared/i18n.js";
import { taskOf } from "../facts.js";
import { nameAt, seatName } from "../names.js";
import { kindOf } from "../words.js";
import { declineButton } from "./dialogs.js";
import { setter } from "./dock.js";
import { firstBoard, notMeButton } from "./first-board.js";
import { notices, toast } from "./notices.js";
import { button, div, link, note } from "./parts.js";
import { invitationTitle, poster } from "./room.js";
import { seriesNote } from "./scores.js";
import { wayBackButton } from "./way-back.js";

/** @param {LiveGame} game */
function others(game) {
  if (game.state.kept_for.includes(game.viewer.player ?? "")) {
    return [declineButton(game, "quiet")];
  }
  return [button("watch", gettext("Just watch"), "quiet"), wayBackButton(game), ...notMeButton()];
}

/** @param {LiveGame} game @param {Draft} draft */
function hiding(game, draft) {
  const { state } = game;
  const terms = ngettext(
    "Hide a code. %(name)s gets %(count)s guess to find it.",
    "Hide a code. %(name)s gets %(count)s guesses to find it.",
    state.options.rows,
    { name: nameAt(state, 0) },
  );
  return [
    div(
      "poster-rules",
      el("p", { class: "eyebrow" }, kindOf(state)),
      el("h1", {}, invitationTitle(state)),
      note(terms),
      seriesNote(game),
    ),
    div("early phone", div("dock", setter(game, draft, seatName(state.seats[0]), false))),
    div("instead", others(game)),
  ];
}

/** @param {LiveGame} game */
const tooLate = (game) =>
  poster(
    game.state,
    gettext("Somebody else took the seat"),
    link("/", gettext("Start your own game"), "primary large"),
    button("watch", gettext("Just watch"), "large"),
  );

/** Draw the page of a visitor who is arriving. @param {LiveGame} game @returns null for others */
export function arrivalPage(game) {
  const { state, arrival } = game;
  const { draft } = game.moves;
  if (state.you !== null || !(draft || arrival.beaten)) return null;
  if (draft && taskOf(state) === "guess") {
    const chase =
      state.facts.code_moves &&
      note(gettext("The code may move after each guess, if every key stays true."));
    return [
      firstBoard({
        maker: seatName(state.seats[0]),
        draft,
        sending: arrival.sending,
        above: [chase, seriesNote(game), notices(game)],
        toast: toast(game),
        others: others(game),
      }),
    ];
  }
  const room = div("room alone", draft ? hiding(game, draft) : tooLate(game));
  const attributes = { class: "before", "--pegs": state.options.pegs };
  return [el("div", attributes, notices(game), room, toast(game))];
}
