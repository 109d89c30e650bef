/** Puts players' names in sentences, safe from text direction. Only bots' names are translated. */

import { el } from "../shared/dom.js";
import { gettext, list, ngettext } from "../shared/i18n.js";

const [OPEN, CLOSE] = ["\u2068", "\u2069"];
const MOST_NAMED = 3;
const BOTS = {
  easy: gettext("Tin Magpie"),
  medium: gettext("Brass Badger"),
  hard: gettext("Steel Heron"),
  perfect: gettext("Glass Owl"),
};

/** @param {SeatView} seat */
export function seatName({ player, name, deleted, level }) {
  if (deleted) return gettext("Former player");
  if (player === "") return gettext("A club member");
  // A second bot of a level has a number after its name.
  return level ? BOTS[level] + (name.match(/ \d+$/)?.[0] ?? "") : name;
}

/** @param {SeatView} seat */
export const nameElement = (seat) => el("bdi", { translate: "no" }, seatName(seat));

/** Wrap a name in Unicode isolates, so that it cannot reorder a sentence. @param {string} name */
export const named = (name) => OPEN + name + CLOSE;

/** @param {State} state @param {number} seat */
export const nameAt = (state, seat) => named(seatName(state.seats[seat]));

/** Return "You" or a name, for use outside sentences. @param {State} state @param {number} seat */
export const nameOrYou = (state, seat) =>
  seat === state.you ? gettext("You") : nameAt(state, seat);

/** List names: "Ada and Bo", or "Ada and 5 others". @param {State} state @param {number[]} seats */
export function namesAt(state, seats) {
  const names = seats.map((seat) => nameAt(state, seat));
  if (names.length <= MOST_NAMED) return list(names);
  const [name, ...others] = names;
  return ngettext("%(name)s and %(count)s other", "%(name)s and %(count)s others", others.length, {
    name,
  });
}

/** Put each name marked by `named` in a <bdi>. @template {Node} Tree @param {Tree} tree */
export function markNames(tree) {
  const walker = document.createTreeWalker(tree, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(/** @type {Text} */ (walker.currentNode));
  for (const text of texts.filter(({ data }) => data.includes(OPEN))) {
    const parts = text.data.split(new RegExp(`${OPEN}(.*?)${CLOSE}`));
    text.replaceWith(
      ...parts.map((part, index) => (index % 2 ? el("bdi", { translate: "no" }, part) : part)),
    );
  }
  return tree;
}
