/** The contents of each dialog on the big screen. They all share one <dialog> element. */

import { labelsOf } from "../../board/colours.js";
import { button, div, iconButton, link } from "../../play/views/parts.js";
import { el } from "../../shared/dom.js";
import { gettext, locale } from "../../shared/i18n.js";
import { nameOf } from "../words.js";
import { lockButton } from "./parts.js";

/** @typedef {[title: string, ...content: Child[]] | null} Sheet */

/** @param {string} text */
const said = (text) => el("p", { class: "muted" }, text);

/** @param {BigScreen} screen @returns {Sheet} */
function menu(screen) {
  const { id, hosting, status, round, options, readmittable, standings } = screen.party.state;
  const running = hosting && status !== "finished";
  const play = { class: "button", href: `/p/${id}?play=1`, target: "_blank" };
  return [
    gettext("Menu"),
    div(
      "choices",
      document.fullscreenEnabled && button("fullScreen", gettext("Full screen")),
      el("button", { class: "button", "data-theme-switch": "" }, gettext("Switch theme")),
      running && lockButton(screen),
      running && button("open:phone", gettext("Who needs help")),
      hosting && standings.length > 0 && button("open:players", gettext("Players")),
      running && !!readmittable?.length && button("open:removed", gettext("Let a player back")),
      running && options.auto && el("a", play, gettext("Play too")),
      hosting &&
        round > 0 &&
        link(`/api/v1/parties/${id}/results.csv?separator=auto`, gettext("Download the results")),
      hosting ? link("/parties", gettext("Your parties")) : link("/", gettext("New game")),
      running && button("open:finish", gettext("Finish the party"), "danger"),
    ),
    hosting &&
      said(
        gettext("Space or a clicker moves on. After a round, its back key steps through a board."),
      ),
  ];
}

/** @param {BigScreen} screen @param {string} player @returns {Sheet} */
function entrant(screen, player) {
  const who = screen.standingOf(player);
  if (!who) return null;
  const { phase, boards } = screen.party.state;
  const played = phase === "over" && boards?.some((tile) => tile.player === player);
  return [
    nameOf(who),
    said(gettext("A player who is removed cannot come back unless you let them, from the menu.")),
    div(
      "choices",
      played && button(`teach:${player}`, gettext("Teach from a board")),
      screen.party.state.options.names === "typed" &&
        button(`rename:${player}`, gettext("Replace the name")),
      button(`kick:${player}`, gettext("Remove"), "danger"),
    ),
  ];
}

/** List players by name, so as not to reveal ranks. @param {BigScreen} screen @returns {Sheet} */
function players({ party: { state } }) {
  const sorted = [...state.standings].sort((a, b) => a.name.localeCompare(b.name, locale));
  const buttons = sorted.map((who) => button(`entrant:${who.player}`, nameOf(who)));
  return [gettext("Players"), div("choices", buttons)];
}

/** The room sees this dialog, so its QR code holds no secret. @param {BigScreen} screen @returns {Sheet} */
function phone({ party, hostAddress }) {
  const field = { name: "number", inputmode: "numeric", autocomplete: "off", dir: "ltr" };
  const picture = { class: "qr", src: `/p/${party.state.id}/host/qr.svg` };
  return [
    gettext("Who needs help"),
    div(
      "host-phone",
      el("img", { ...picture, alt: gettext("QR code of the link") }),
      el(
        "form",
        { class: "stack", "data-key": "phone" },
        el("p", {}, gettext("Scan this to see on your own phone who is stuck.")),
        el(
          "label",
          { class: "field" },
          gettext("The number that your phone shows"),
          el("input", { ...field, required: true, autofocus: true }),
        ),
        el("button", { class: "button primary" }, gettext("Continue")),
      ),
    ),
    el("p", { class: "muted host-address", dir: "ltr", translate: "no" }, hostAddress),
  ];
}

/** @param {BigScreen} screen @returns {Sheet} */
function removed({ party: { state } }) {
  if (!state.readmittable?.length) return null;
  const buttons = state.readmittable.map((who) => button(`readmit:${who.player}`, nameOf(who)));
  return [gettext("Let a player back"), div("choices", buttons)];
}

/** @param {BigScreen} screen @returns {Sheet} */
function code({ party: { state } }) {
  const labels = labelsOf(state.options);
  const field = { type: "password", name: "code", autocomplete: "off", dir: "ltr", required: true };
  return [
    gettext("Hide the code"),
    el(
      "form",
      { class: "stack", "data-key": "code" },
      el("input", { type: "hidden", name: "round", value: state.round + 1 }),
      el(
        "label",
        { class: "field" },
        gettext("Type it with %(labels)s. The room cannot read it.", { labels }),
        el("input", { ...field, autofocus: true }),
      ),
      el("button", { class: "button primary" }, gettext("Start the round")),
    ),
  ];
}

/** @param {string} title @param {string} consequence @param {HTMLElement} yes @returns {Sheet} */
const question = (title, consequence, yes) => [
  title,
  said(consequence),
  div("choices", button("close", gettext("Keep playing")), yes),
];

/** @type {Record<string, ((screen: BigScreen, about: string) => Sheet) | undefined>} */
const SHEETS = {
  menu,
  entrant,
  players,
  phone,
  removed,
  code,
  endRound: ({ party }) =>
    question(
      gettext("End the round now?"),
      gettext("Boards that are still open earn no points. Press space again to end it."),
      button(`endRound:${party.state.round}`, gettext("End the round"), "primary"),
    ),
  finish: () =>
    question(
      gettext("Finish the party now?"),
      gettext("A round in play ends, and counts. No more rounds are played."),
      button("finish", gettext("Finish the party"), "danger"),
    ),
};

/** @param {BigScreen} screen */
export function dialogOf(screen) {
  const [name, about = ""] = screen.dialog.split(":");
  const sheet = SHEETS[name]?.(screen, about);
  if (!sheet) return null;
  const [title, ...content] = sheet;
  const { warning } = screen.party;
  return el(
    "div",
    { class: "stack", "data-key": screen.dialog },
    div(
      "space-between",
      el(
        "h2",
        { id: "dialog-title", tabindex: -1, autofocus: !["code", "phone"].includes(name) },
        title,
      ),
      iconButton("close", "close", gettext("Close"), "quiet"),
    ),
    content,
    warning && el("p", { class: "error-text", role: "alert" }, warning),
  );
}
