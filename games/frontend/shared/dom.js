// Builds elements without ever parsing HTML, so a player's text stays text.

/** @typedef {Node | string | number | null | undefined | false} Child */
/** @typedef {string | number | boolean | null | undefined | ((event: any) => unknown)} Attribute */

const SVG = "http://www.w3.org/2000/svg";

/**
 * Create an element, as in `el("button", { disabled: full, onclick: send }, "Send")`. Functions
 * become listeners and `--names` become custom properties. Null and false attributes are left out,
 * except that `aria-*` booleans are written as "true" or "false".
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, Attribute>} [attributes]
 * @param {(Child | Child[])[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined) continue;
    if (typeof value === "function") element.addEventListener(name.slice("on".length), value);
    else if (name.startsWith("--")) element.style.setProperty(name, String(value));
    else if (typeof value === "boolean" && !name.startsWith("aria-"))
      element.toggleAttribute(name, value);
    else element.setAttribute(name, String(value));
  }
  fill(element, ...children);
  return element;
}

/**
 * Replace an element's children, leaving out null and false.
 * @param {Element} parent
 * @param {(Child | Child[])[]} children
 */
export function fill(parent, ...children) {
  const present = children.flat().filter((child) => child || child === 0);
  parent.replaceChildren(...present.map((child) => (child instanceof Node ? child : `${child}`)));
}

/**
 * Return the element that matches the selector, or throw if the page has none.
 * @template {Element} [Kind=HTMLElement]
 * @param {string} selector
 * @param {new () => Kind} [kind]
 * @param {ParentNode} [within]
 * @returns {Kind}
 */
export function find(selector, kind, within = document) {
  const element = within.querySelector(selector);
  if (!(element instanceof (kind ?? HTMLElement))) throw new Error(`The page has no ${selector}.`);
  return /** @type {Kind} */ (element);
}

/** Return a copy of the elements in one of the page's templates. @param {string} selector */
export const copyOf = (selector) => [
  ...document.importNode(find(selector, HTMLTemplateElement).content, true).children,
];

/**
 * Return the data that the template passed through `json_script`.
 * @param {string} id
 */
export function pageData(id) {
  return JSON.parse(find(`#${id}`).textContent ?? "");
}

/**
 * Draw a decorative icon from img/icon.svg, whose address is in the page's icon link.
 * @param {string} name
 */
export function icon(name) {
  const icons = find("link[rel=icon]").getAttribute("href");
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("class", "icon");
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(SVG, "use")).setAttribute("href", `${icons}#${name}`);
  return svg;
}

// This matches a first letter or emoji with its marks, joined parts, skin tone or flag tags.
const FIRST_LETTER = /^(?:\p{RI}{2}|.)(?:[\p{M}\p{EMod}\u{e0020}-\u{e007f}]|\u200d.)*/u;

/** @param {string} name */
function initials(name) {
  const words = name.trim().split(/\s+/).slice(0, 2);
  return words
    .map((word) => word.match(FIRST_LETTER)?.[0])
    .join("")
    .toUpperCase();
}

/** @param {string} name */
export function avatar(name) {
  return el("span", { class: "avatar", "aria-hidden": true, translate: "no" }, initials(name));
}
