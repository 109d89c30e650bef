/** Shows why a code cannot be the secret, for puzzles and the coach. See styles/objection.css. */

import { el } from "../shared/dom.js";
import { gettext } from "../shared/i18n.js";
import { spokenKeys } from "./colours.js";
import { pegs, span } from "./pegs.js";

const RUN_OF_KEYS = /([●○]+[.,]?)/;

/** @param {string} run */
function spoken(run) {
  const exact = run.split("●").length - 1;
  if (run.length > 1) return spokenKeys(exact, run.length - exact);
  return exact ? gettext("exact key") : gettext("misplaced key");
}

/** Put the ● and ○ of the server's sentence into words for a screen reader. @param {string} text */
export const spokenText = (text) => text.replace(/[●○]+/g, spoken);

/** Draw the server's sentence, with its ● and ○ as key pegs. @param {string} text */
export const withKeys = (text) =>
  text.split(RUN_OF_KEYS).map((part, index) => {
    if (index % 2 === 0) return part;
    const [, run, stop] = part.match(/([●○]+)(.*)/) ?? [];
    const keys = [...run].map((key) => span(key === "●" ? "key exact" : "key misplaced"));
    const drawn = el("span", { class: "key-run", role: "img", "aria-label": spoken(run) }, keys);
    return span("unbroken", drawn, stop);
  });

/**
 * Draw a feedback key on each peg that matches between the code and the row.
 * @param {Element} code as `pegs` draws it
 * @param {Objection["matches"]} matches
 * @param {"place" | "code_place"} side whether `code` is the played row or the suggested code
 */
export function markMatches(code, matches, side) {
  for (const match of matches) {
    const kind = match.place === match.code_place ? "exact" : "misplaced";
    code.children[match[side] - 1].append(span(`key earned ${kind}`));
  }
  return code;
}

/** @param {Objection} objection @param {boolean} digits */
export const objectionOf = ({ code, text, reason, matches }, digits) => [
  markMatches(pegs(code, digits), matches, "code_place"),
  el("p", {}, withKeys(text)),
  reason && el("p", { class: "muted" }, withKeys(reason)),
];
