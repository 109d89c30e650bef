/** The cards beside the board: the match, the maker's insight, and the round before. */

import { usesDigits } from "../../board/colours.js";
import { miniBoard } from "../../board/mini.js";
import { pegs } from "../../board/pegs.js";
import { el, icon } from "../../dom.js";
import { plural } from "../../plural.js";
import { preferences } from "../storage.js";
import { aim, roundResult, rulesLine, titleOf } from "../words.js";
import { card, div, note, secretOf } from "./parts.js";
import { series } from "./result.js";
import { scoreTable } from "./scores.js";

/** @typedef {import("./scene.js").Scene} Scene */

/** @param {Scene} scene */
export function matchCard({ table, state, round }) {
  const { options, mode, assisted } = state;
  const several = options.rounds > 1;
  const labels = [
    table.replay && "Replay",
    several ? `${titleOf(state)} · ${plural(options.rounds, "round")}` : "One round",
    options.rated && "Rated",
    assisted && "Assisted",
  ];
  return el(
    "section",
    { class: "card panel match" },
    div(
      "match-title",
      el("p", { class: "eyebrow" }, labels.filter(Boolean).join(" · ")),
      el("h1", {}, several ? `Round ${state.rounds.length}` : titleOf(state)),
      note(rulesLine(options)),
    ),
    mode === "duel"
      ? note(aim(state))
      : div(
          "shared-code",
          note(mode === "race" ? "Shared code" : "The code"),
          secretOf(options, round.secret),
        ),
    mode !== "solo" && scoreTable(state),
    series(state) && note(series(state)),
  );
}

/** @param {import("../table.js").Table} table */
export function watchers({ presence }, worded = true) {
  const count = presence?.watchers ?? 0;
  const label = el("span", { class: worded ? "" : "visually-hidden" }, " watching");
  return el(
    "p",
    { class: "watchers note", "data-key": count },
    icon("eye"),
    el("span", {}, count, label),
  );
}

/** The codes that the breaker has not yet ruled out. @param {Scene} scene */
export function insight({ table, state, round, wide, making }) {
  if (!making || !table.insight.offered) return null;
  const { counts } = table.insight;
  if (!counts) return div("insight");
  const others = (counts.codes ?? []).filter((code) => code !== round.secret);
  const listed = others.length > 0 && others.length <= (wide ? 7 : 1) && !preferences.covered;
  const digits = usesDigits(state.options);
  const words = counts.possible === 1 ? "Only yours fits the keys" : "All fit the keys so far";
  return div(
    "insight",
    el(
      "b",
      { class: "possible", "data-key": counts.possible, "data-big": counts.possible > 999 },
      counts.possible.toLocaleString("en"),
    ),
    div(
      "insight-words",
      el("b", {}, `${counts.possible === 1 ? "code" : "codes"} still possible`),
      div(
        "cluster muted",
        listed ? ["Yours, and", ...others.map((code) => pegs(code, digits))] : words,
      ),
    ),
  );
}

/** @param {Scene} scene */
export function roundBefore({ state, round }) {
  const index = state.rounds.indexOf(round) - 1;
  const before = state.rounds[index];
  if (!before) return null;
  const [board] = before.boards;
  return card(
    `Round ${index + 1}`,
    el("p", {}, roundResult(state, before)),
    miniBoard(state.options, board, Math.max(1, Math.min(6, board.rows.length))),
  );
}
