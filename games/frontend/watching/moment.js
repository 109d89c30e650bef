/** Works out the winning chances at one moment of a game, and draws its headline and bar. */

import { hasEnded } from "../play/facts.js";
import * as judging from "../play/judging.js";
import { nameAt, namesAt } from "../play/names.js";
import { outcome, roundResult, roundVerdict } from "../play/outcome.js";
import { div, note } from "../play/views/parts.js";
import { labels, sentences } from "../play/words.js";
import { el } from "../shared/dom.js";
import { gettext } from "../shared/i18n.js";
import { caption, winningBar } from "./bars.js";
import { lastUsefulRow, prospectsOf, winningChances } from "./chances.js";
import { setters, stakes } from "./stakes.js";

/** @typedef {ReturnType<typeof momentOf>} Moment */

/**
 * @param {State} state @param {Round} round @param {Outlook | null} outlook
 * @param {{seat: number, row: number} | null} marked the turning point, while it is on show
 */
export function momentOf(state, round, outlook, marked = null) {
  const prospects = prospectsOf(state, round, outlook);
  const shares = winningChances(state, round, prospects);
  // A board that is already beaten needs no estimate to say who wins.
  const proven = prospects.every(
    ({ proven, seat, next }) => proven || (shares && next > lastUsefulRow(state, round, seat)),
  );
  return { state, round, marked, prospects, shares, proven };
}

/** Say who has reasoned best so far. @param {State} state @param {Round} round @param {Outlook | null} outlook */
function leadersLine(state, round, outlook) {
  const leaders = round.phase === "breaking" ? (outlook?.leaders ?? []) : [];
  if (!leaders.length) return "";
  const words =
    leaders.length > 1
      ? gettext("Level on reasoning so far: %(names)s.", { names: namesAt(state, leaders) })
      : gettext("%(name)s has reasoned best so far.", { name: nameAt(state, leaders[0]) });
  return el("p", { class: "leaders", role: "status" }, el("b", {}, words));
}

/** @param {Moment} moment @returns {[title: string, detail: string]} */
function wordsOf(moment) {
  const { state, round, prospects } = moment;
  if (hasEnded(state)) return outcome(state);
  if (round.phase !== "over") return [stakes(state, round, prospects), caption(moment)];
  const next = round !== state.rounds.at(-1) && setters(state);
  return state.facts.scoring === "rounds" && round.points?.some(Boolean)
    ? [roundVerdict(state, round), sentences(roundResult(state, round), next)]
    : [roundResult(state, round), sentences(next)];
}

/**
 * @param {Moment} moment @param {"h1" | "h2" | "h3"} level
 * @param {object} more
 * @param {Outlook | null} [more.outlook] a live one, which says who has reasoned best
 * @param {boolean} [more.linked] whether a result links to the guess that decided it
 */
export function headline(moment, level, { outlook = null, linked = true } = {}) {
  const { state, round, shares, proven, marked } = moment;
  const [title, detail] = wordsOf(moment);
  const ended = hasEnded(state);
  const href = ended && linked && judging.decidingRow(state);
  return div(
    "stakes",
    el(level, ended ? { class: "verdict", tabindex: -1, "data-focus": "" } : {}, title),
    leadersLine(state, round, outlook),
    shares && winningBar(state, shares, proven),
    note(
      marked ? labels(gettext("Turning point"), detail) : detail,
      href && [" ", el("a", { href }, gettext("See the guess that decided it"))],
    ),
  );
}
