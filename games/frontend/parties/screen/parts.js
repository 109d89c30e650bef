/** What several scenes of the big screen share. */

import { button, div, iconButton, link, RAPID, soundButton } from "../../play/views/parts.js";
import { el } from "../../shared/dom.js";
import { gettext } from "../../shared/i18n.js";

/** Draw a party's PIN in two groups, as in "482 913". @param {string} pin */
export const pinOf = (pin) =>
  el("p", { class: "pin", dir: "ltr", translate: "no" }, `${pin.slice(0, 3)} ${pin.slice(3)}`);

/** @param {BigScreen} screen */
export const addressOf = ({ address }) => el("b", { dir: "ltr", translate: "no" }, address);

/**
 * Draw a figure or a sign, with words in its place for a screen reader.
 * @param {string} look @param {Child | Child[]} seen @param {string} spoken
 */
export const cell = (look, seen, spoken) =>
  el(
    "span",
    { class: look },
    el("span", { "aria-hidden": true, dir: "ltr" }, seen),
    el("span", { class: "visually-hidden" }, spoken),
  );

/**
 * Return the current page of a long list, and a button that shows its number.
 * @template Item @param {BigScreen} screen @param {Item[]} items @param {number} size
 * @returns {[Item[], Child]}
 */
export function pageOf(screen, items, size) {
  const pages = Math.ceil(items.length / size);
  if (pages < 2) return [items, null];
  const index = screen.page % pages;
  const label = gettext("Page %(page)s of %(pages)s", { page: index + 1, pages });
  return [items.slice(index * size, (index + 1) * size), button("turn", label, "quiet", RAPID)];
}

/**
 * Draw one entrant in a list. For the host it is a button.
 * @param {BigScreen} screen @param {string} action @param {string} player @param {string} look
 * @param {(Child | Child[])[]} children
 */
export function entry({ party }, action, player, look, ...children) {
  const wiring = { type: "button", "data-act": action, "data-value": player };
  const face = party.state.hosting
    ? el("button", { class: look, ...wiring }, ...children)
    : div(look, ...children);
  return el("li", { "data-key": player }, face);
}

/** @param {BigScreen} screen @param {string} title @param {Child} detail @param {Child} middle */
export function topBar(screen, title, detail, middle = null) {
  const { pin, locked } = screen.party.state;
  const door = locked ? [el("p", {}, gettext("Locked"))] : pin && [addressOf(screen), pinOf(pin)];
  return el(
    "header",
    { class: "top-bar" },
    div("top-title", el("h1", {}, title), el("p", { class: "muted" }, detail)),
    div("top-middle", middle),
    div("corner", door),
  );
}

/** @param {BigScreen} screen */
export function lockButton({ party }) {
  const { locked } = party.state;
  return button(`lock:${!locked}`, locked ? gettext("Unlock") : gettext("Lock"));
}

/** @param {BigScreen} screen @param {string} label @returns {Child[]} */
export function startButtons({ party }, label) {
  const { round, entrants, options, you } = party.state;
  return [
    options.codes === "shared" && !you && button("open:code", gettext("Hide the code")),
    button(`next:${round + 1}`, label, "primary go", { "aria-disabled": !entrants }),
  ];
}

/**
 * Draw the host's buttons, or a spectator's link to join.
 * @param {BigScreen} screen @param {(Child | Child[])[]} buttons
 */
export function controls({ party }, ...buttons) {
  const { id, hosting, status, locked, removed, you } = party.state;
  const menu = iconButton("open:menu", "more", gettext("Menu"), "quiet");
  const sound = soundButton("sound", RAPID);
  if (hosting) return div("buttons", sound, menu, ...buttons);
  const way = you
    ? gettext("Your board")
    : status !== "finished" && !locked && !removed && gettext("Join");
  return div("buttons", sound, menu, way && link(`/p/${id}?play=1`, way, "primary"));
}
