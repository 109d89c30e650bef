/** Tells spectators who leads a round that goes to the best reasoning. */

import { nameAt, namesAt } from "../play/names.js";
import { el } from "../shared/dom.js";
import { gettext } from "../shared/i18n.js";

/** @param {State} state @param {Round} round @param {Outlook | null} outlook */
export function leadersLine(state, round, outlook) {
  const leaders = round.phase === "breaking" ? (outlook?.leaders ?? []) : [];
  if (!leaders.length) return "";
  const words =
    leaders.length > 1
      ? gettext("Level on reasoning so far: %(names)s.", { names: namesAt(state, leaders) })
      : gettext("%(name)s has reasoned best so far.", { name: nameAt(state, leaders[0]) });
  return el("p", { class: "leaders", role: "status" }, el("b", {}, words));
}
