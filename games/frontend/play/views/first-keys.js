/** Explains a guess's keys to a new player, right under that guess. */

import { span } from "../../board/pegs.js";
import { el } from "../../shared/dom.js";
import { gettext, ngettext, sentence } from "../../shared/i18n.js";

/** Put a key in front of the words that say what it means. @param {string} kind @param {string} words */
const keyed = (kind, words) => el("b", {}, span(`key ${kind}`), words);

/** @param {number} exact @param {number} misplaced */
function words(exact, misplaced) {
  if (!exact && !misplaced) return [gettext("None of these pegs is in the code.")];
  const first = keyed(
    "exact",
    ngettext("%(count)s peg in the right place", "%(count)s pegs in the right place", exact),
  );
  const second = keyed(
    "misplaced",
    ngettext(
      "%(count)s right peg in the wrong place",
      "%(count)s right pegs in the wrong place",
      misplaced,
    ),
  );
  return exact && misplaced
    ? sentence(gettext("This guess has %(first)s and %(second)s."), { first, second })
    : sentence(gettext("This guess has %(pegs)s."), { pegs: exact ? first : second });
}

/** Return the sentence about a board's latest keys, if it has any. @param {Board} board */
export function keysSaid({ rows }) {
  const { exact = null, misplaced = null } = rows.at(-1) ?? {};
  if (exact === null || misplaced === null) return null;
  const attributes = { class: "keys-said", "data-key": `said${rows.length}` };
  return el("p", attributes, words(exact, misplaced));
}
