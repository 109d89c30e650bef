// Text in the page's language. Django's catalogue script supplies the translations; an English
// page has none. Pass whole, literal sentences, or they cannot be extracted.

/** @typedef {Record<string, string | number>} Values */
/**
 * @typedef {object} Catalogue
 * @property {(text: string) => string} gettext
 * @property {(one: string, many: string, count: number) => string} ngettext
 * @property {(context: string, text: string) => string} pgettext
 */

/** @type {Catalogue} */
const ENGLISH = {
  gettext: (text) => text,
  ngettext: (one, many, count) => (count === 1 ? one : many),
  pgettext: (_context, text) => text,
};
const catalogue = () => /** @type {{django?: Catalogue}} */ (globalThis).django ?? ENGLISH;

const root = globalThis.document?.documentElement;
/** The page's locale, for `Intl`. Its digits are 0–9 in every language, as the server's are. */
export const locale = `${root?.lang || "en-GB"}-u-nu-latn`;

const PLACE = /%\((\w+)\)s/g;
// From Hebrew on, a character may run right to left, or turn the text around it.
const MAY_TURN = /[\u0590-\uffff]/;

/** @param {number} value @param {Intl.NumberFormatOptions} [options] */
export const number = (value, options) => value.toLocaleString(locale, options);

/** "Ada, Bo and Cy". @param {string[]} items */
export const list = (items) => new Intl.ListFormat(locale).format(items);

/**
 * A name for a sentence that is a plain string: what `<bdi>` does for one made of nodes.
 * @param {string} name
 */
export const isolated = (name) =>
  root?.dir === "rtl" || MAY_TURN.test(name) ? `\u2068${name}\u2069` : name;

/** A place with no value stays, for `sentence`. @param {string} text @param {Values} values */
const filled = (text, values) =>
  text.replace(PLACE, (place, name) => {
    const value = values[name] ?? place;
    return typeof value === "number" ? number(value) : value;
  });

/** @param {string} text @param {Values} [values] */
export const gettext = (text, values = {}) => filled(catalogue().gettext(text), values);

/**
 * `count` chooses the form, and fills the place of that name.
 * @param {string} one @param {string} many @param {number} count @param {Values} [values]
 */
export const ngettext = (one, many, count, values = {}) =>
  filled(catalogue().ngettext(one, many, count), { count, ...values });

/**
 * For a text that has two meanings, or is too short to translate without a `context`.
 * @param {string} context @param {string} text @param {Values} [values]
 */
export const pgettext = (context, text, values = {}) =>
  filled(catalogue().pgettext(context, text), values);

/**
 * Children for `el()`: a translated text, with nodes or strings in its places.
 * @param {string} text @param {Record<string, Node | string | number>} values
 * @returns {(Node | string)[]}
 */
export const sentence = (text, values) =>
  text
    .split(PLACE)
    .map((part, index) => (index % 2 ? (values[part] ?? `%(${part})s`) : part))
    .map((part) => (typeof part === "number" ? number(part) : part))
    .filter((part) => part !== "");
