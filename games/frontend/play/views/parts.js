/** Small pieces that several views use. */

import { usesDigits } from "../../board/colours.js";
import { blanks, pegs } from "../../board/pegs.js";
import { timeLeft } from "../../shared/clocks.js";
import { el, icon } from "../../shared/dom.js";
import { gettext } from "../../shared/i18n.js";
import { nameElement } from "../names.js";
import { preferences } from "../preferences.js";

/** @typedef {Record<string, import("../../shared/dom.js").Attribute>} Attributes */

/** These attributes exempt a control from the double-tap guard in shared/taps.js. */
export const RAPID = { "data-rapid": true };

const BOT_TITLES = {
  easy: gettext("Easy bot"),
  medium: gettext("Medium bot"),
  hard: gettext("Hard bot"),
  perfect: gettext("Perfect bot"),
};

/** @param {string} className @param {(Child | Child[])[]} children */
export const div = (className, ...children) => el("div", { class: className }, ...children);

/** @param {(Child | Child[])[]} children */
export const note = (...children) => el("p", { class: "note" }, ...children);

/**
 * @param {string} action the name of one in actions.js, then `:` and its value if it takes one
 * @param {Child | Child[]} label @param {string} look @param {Attributes} attributes
 */
export function button(action, label, look = "", attributes = {}) {
  const [act, value] = action.split(":");
  const wiring = { type: "button", "data-act": act, "data-value": value, "data-key": action };
  return el("button", { class: `button ${look}`, ...wiring, ...attributes }, label);
}

/** @param {string} action @param {string} name @param {string} label @param {Attributes} attributes */
export const iconButton = (action, name, label, look = "", attributes = {}) =>
  button(action, icon(name), `square ${look}`, {
    "aria-label": label,
    title: label,
    ...attributes,
  });

/** @param {string} href @param {Child | Child[]} label */
export const link = (href, label, look = "") => el("a", { class: `button ${look}`, href }, label);

/** Link to sign-in and back. @param {State} state @param {string} label @param {string} look */
export const signInLink = ({ id }, label, look) =>
  link(`/account/sign-in?next=/g/${id}`, label, look);

/** @param {string} title @param {(Child | Child[])[]} children */
export const card = (title, ...children) =>
  el(
    "section",
    { class: "card panel", "data-key": title },
    el("h2", { class: "eyebrow" }, title),
    ...children,
  );

/** @param {SeatView} seat */
export function nameOf(seat, linked = true) {
  const { player, bot, level, deleted } = seat;
  const text = nameElement(seat);
  return el(
    "span",
    { class: "name" },
    linked && player && !bot && !deleted
      ? el("a", { class: "clipped", href: `/players/${player}` }, text)
      : el("span", { class: "clipped" }, text),
    bot && el("span", { class: "tag", title: level && BOT_TITLES[level] }, gettext("Bot")),
    programTag(seat),
  );
}

/** @param {SeatView} seat */
export const programTag = ({ program }) =>
  program && el("span", { class: "tag" }, gettext("Program"));

/** @param {{connection: {now: () => number}}} game @param {number} until @param {"clock" | "seconds"} format */
export function timer(game, until, format) {
  const wiring = { "data-until": until, "data-format": format };
  const left = timeLeft(until - game.connection.now(), format);
  return el("span", { role: "timer", translate: "no", "aria-live": "off", ...wiring }, left);
}

/** @param {Rules} rules @param {string | null} secret */
export function secretOf(rules, secret) {
  const code = secret ? pegs(secret, usesDigits(rules)) : blanks("unknown", rules.pegs);
  code.dataset.key = secret ?? "hidden";
  for (const [place, peg] of [...code.querySelectorAll("span")].entries()) {
    peg.style.setProperty("--place", String(place));
  }
  code.classList.toggle("revealed", Boolean(secret));
  return code;
}

/** Tells a latecomer why they have no board. @param {State} state */
export function spectatorNote({ facts, seats, options }) {
  if (facts.solo) return note(gettext("You are watching."));
  return note(
    seats.length < options.seats
      ? gettext("You are watching. This game has begun, but a rematch will have spare seats.")
      : gettext("You are watching. Every seat is taken."),
  );
}

/** Tell a waiting player how they will hear of their move. screen.js fills the push slot. */
export const mayLeave = () => [
  note(gettext("The home page will say when it is your move.")),
  div("push-slot"),
];

/** @param {string} action @param {string} name @param {string} label @param {boolean} pressed */
export const toggleButton = (action, name, label, pressed, attributes = {}) =>
  iconButton(action, name, label, "quiet", { ...attributes, "aria-pressed": pressed });

export function coverButton() {
  const { covered } = preferences;
  return toggleButton(
    "toggle:covered",
    covered ? "eye-off" : "eye",
    gettext("Cover my code"),
    covered,
  );
}

/** @param {string} action @param {Attributes} attributes */
export function soundButton(action, attributes = {}) {
  const { sound } = preferences;
  return toggleButton(action, sound ? "sound" : "muted", gettext("Sounds"), sound, attributes);
}

/** @param {string} action @param {string} label @param {boolean} on */
export const switchButton = (action, label, on) =>
  button(action, label, "quiet switch", { role: "switch", "aria-checked": on });

export const deleteButton = (look = "quiet") =>
  iconButton("backspace", "delete", gettext("Delete the last peg"), look, RAPID);

/** @param {string} href */
export const backLink = (href) =>
  el("a", { class: "button quiet square", href, "aria-label": gettext("Back") }, icon("back"));

/** @param {LiveGame} game @param {number} seat */
export const isAway = ({ presence, replay, state }, seat) =>
  Boolean(presence && !replay && seat !== state.you && !presence.online.includes(seat));
