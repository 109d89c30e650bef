/** The cards beside the board: the match, the maker's insight, and the round before. */

import { usesDigits } from "../../board/colours.js";
import { miniBoard } from "../../board/mini.js";
import { pegs } from "../../board/pegs.js";
import { el } from "../../shared/dom.js";
import { gettext, ngettext, number, sentence } from "../../shared/i18n.js";
import { inOrder } from "../facts.js";
import { roundResult } from "../outcome.js";
import { preferences } from "../preferences.js";
import { aim, labels, roundCount, roundTitle, rulesLine, termLabels, titleOf } from "../words.js";
import { bothPresent, paceNote } from "./pace.js";
import { card, div, note, secretOf } from "./parts.js";
import { scoreTable, seriesNote } from "./scores.js";

/** @param {Scene} scene */
export function matchCard(scene) {
  const { game, state, round } = scene;
  const { options, facts, assisted } = state;
  const several = options.rounds > 1;
  const kind = labels(
    several && titleOf(state),
    game.party?.round() ?? roundCount(options.rounds),
    ...termLabels(state, bothPresent(game)),
    assisted && gettext("Assisted"),
  );
  return el(
    "section",
    { class: "card panel match" },
    div(
      "match-title",
      el("p", { class: "eyebrow" }, kind),
      el("h1", {}, several ? roundTitle(state.rounds.length) : titleOf(state)),
      note(rulesLine(options)),
    ),
    paceNote(scene),
    facts.makers
      ? note(aim(state))
      : div(
          "shared-code space-between",
          note(facts.solo ? gettext("The code") : gettext("Shared code")),
          secretOf(options, round.secret),
        ),
    !facts.makers && options.ranking === "skill" && note(aim(state)),
    !facts.solo && scoreTable(state),
    seriesNote(game),
  );
}

/** Show the maker the codes that the breaker has not yet ruled out. @param {Scene} scene */
export function insight({ game, state, board, wide, making }) {
  if (!making || !game.insight.offered) return null;
  const { counts } = game.insight;
  if (!counts) return div("insight");
  const others = (counts.codes ?? []).filter((code) => code !== board.secret);
  const listed = others.length > 0 && others.length <= (wide ? 7 : 1) && !preferences.covered;
  const digits = usesDigits(state.options);
  const codes = document.createDocumentFragment();
  if (listed) codes.append(...others.map((code) => pegs(code, digits)));
  const words =
    counts.possible === 1
      ? gettext("Only yours fits the keys")
      : gettext("All fit the keys so far");
  return div(
    "insight",
    el(
      "b",
      { class: "possible", "data-key": counts.possible, "data-big": counts.possible > 999 },
      number(counts.possible),
    ),
    div(
      "insight-words",
      // Translators: this follows the number, which is drawn large.
      el("b", {}, ngettext("code still possible", "codes still possible", counts.possible)),
      div("cluster muted", listed ? sentence(gettext("Yours, and %(codes)s"), { codes }) : words),
    ),
  );
}

/** @param {Scene} scene */
export function roundBefore({ state, round }) {
  const index = state.rounds.indexOf(round) - 1;
  const before = state.rounds[index];
  if (!before) return null;
  const [board] = inOrder(before);
  return card(
    roundTitle(index + 1),
    el("p", {}, roundResult(state, before)),
    miniBoard(state.options, board, Math.max(1, Math.min(6, board.rows.length))),
  );
}
