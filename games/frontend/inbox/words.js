// How an item of the inbox is described.

import { listed, MODES, progress, terms } from "../play/lobby/words.js";
import { nameElement } from "../play/names.js";
import { el } from "../shared/dom.js";
import { gettext, ngettext, sentence } from "../shared/i18n.js";

/** @typedef {Schemas["InboxItem"]} Item */

/** @param {Item} item */
export const rivalOf = ({ summary }) => summary.seats.find((_, seat) => seat !== summary.you);

/** @param {Item} item */
export function headline(item) {
  const rival = rivalOf(item);
  const seated = rival ? nameElement(rival) : gettext("Former player");
  const name = item.invitee ? el("bdi", { translate: "no" }, item.invitee) : seated;
  return sentence(HEADLINES[item.kind](item), { name });
}

/** @type {Record<Item["kind"], (item: Item) => string>} */
const HEADLINES = {
  your_move({ task, summary }) {
    if (task === "ready") return gettext("Your game is ready to start");
    if (task === "set_code") return gettext("Hide a code for %(name)s");
    if (task === "answer") return gettext("%(name)s has guessed. Move your code or stay");
    if (summary.facts.makers) return gettext("%(name)s hid a code for you");
    return gettext("Your race is under way");
  },
  offer({ rematch, league }) {
    if (league) return gettext("%(name)s invites you to a league match");
    if (rematch) return gettext("%(name)s would like a rematch");
    return gettext("%(name)s invites you to play");
  },
  result({ winners, end_reason, invitee, summary: { you, seats, voided, round } }) {
    if (end_reason === "declined") {
      return invitee
        ? gettext("%(name)s declined your invitation")
        : gettext("Your invitation was declined");
    }
    if (!round) {
      return invitee
        ? gettext("%(name)s did not answer your invitation")
        : gettext("Nobody joined your game");
    }
    if (!winners || voided) return gettext("Your game with %(name)s ended with no result");
    const won = winners.length === 1 && winners[0] === you;
    if (seats.length > 2) return won ? gettext("You won the race") : gettext("Your race is over");
    if (winners.length !== 1) return gettext("You drew with %(name)s");
    return won ? gettext("You beat %(name)s") : gettext("%(name)s beat you");
  },
  attempt: ({ solved_in }) =>
    solved_in ? gettext("%(name)s cracked your code") : gettext("%(name)s did not crack your code"),
};

/** @param {Item} item */
export function detail(item) {
  if (!item.league) return aboutGame(item);
  const league = el("bdi", { translate: "no" }, item.league);
  return [league, " · ", aboutGame(item)];
}

/** @param {Item} item */
function aboutGame({ kind, summary, solved_in, rematch }) {
  if (kind === "result" || (kind === "offer" && rematch)) {
    return listed(MODES[summary.mode], score(summary));
  }
  if (!summary.round) return terms(summary, summary.you === 0);
  if (kind === "your_move") return listed(progress(summary), score(summary));
  const rows = solved_in ? ngettext("%(count)s guess", "%(count)s guesses", solved_in) : false;
  return listed(gettext("Challenge"), rows);
}

/** Describe the score in this series of rematches. @param {Item["summary"]} summary */
function score({ seats, you, voided }) {
  // No score is shown for a voided game, because `wins` still includes its result.
  if (seats.length !== 2 || you === null || voided) return false;
  const games = { won: seats[you].wins, lost: seats[1 - you].wins };
  if (games.won > games.lost) return gettext("you lead %(won)s–%(lost)s in this series", games);
  if (games.won < games.lost) return gettext("you trail %(won)s–%(lost)s in this series", games);
  return games.won > 0 && gettext("level at %(won)s–%(lost)s in this series", games);
}
