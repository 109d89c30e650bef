// Text in the page's language, from the catalogue that the page has loaded. English has none.
// Pass whole, literal sentences, or they cannot be extracted.

/** @typedef {Record<string, string | number>} Values */
/** @typedef {{plural: (count: number) => number, messages: Record<string, string[]>}} Catalogue */

/** @param {string} key @param {number} [count] @returns {string | undefined} */
function translation(key, count) {
  const { catalogue } = /** @type {{catalogue?: Catalogue}} */ (globalThis);
  return catalogue?.messages[key]?.[count === undefined ? 0 : catalogue.plural(count)];
}

const root = globalThis.document?.documentElement;
/** The page's locale, for `Intl`. Its digits are 0–9 in every language, as the server's are. */
export const locale = `${root?.lang || "en-GB"}-u-nu-latn`;

const PLACE = /%\((\w+)\)s/g;
// Characters from U+0590 (Hebrew) up may run right to left, or reorder the text around them.
const MAY_TURN = /[\u0590-\uffff]/;

/** @param {number} value @param {Intl.NumberFormatOptions} [options] */
export const number = (value, options) => value.toLocaleString(locale, options);

/** Join items in the page's language, as in "Ada, Bo and Cy". @param {string[]} items */
export const list = (items) => new Intl.ListFormat(locale).format(items);

/**
 * Isolate a name's direction within a plain string, as `<bdi>` does in HTML.
 * @param {string} name
 */
export const isolated = (name) =>
  root?.dir === "rtl" || MAY_TURN.test(name) ? `\u2068${name}\u2069` : name;

/** Fill placeholders, leaving those with no value. @param {string} text @param {Values} values */
const filled = (text, values) =>
  text.replace(PLACE, (place, name) => {
    const value = values[name] ?? place;
    return typeof value === "number" ? number(value) : value;
  });

/** @param {string} text @param {Values} [values] */
export const gettext = (text, values = {}) => filled(translation(text) ?? text, values);

/**
 * Translate a text with a plural. `count` chooses the form and fills `%(count)s`.
 * @param {string} one @param {string} many @param {number} count @param {Values} [values]
 */
export const ngettext = (one, many, count, values = {}) =>
  filled(translation(one, count) ?? (count === 1 ? one : many), { count, ...values });

/**
 * Translate a text that is ambiguous without a `context`.
 * @param {string} context @param {string} text @param {Values} [values]
 */
export const pgettext = (context, text, values = {}) =>
  filled(translation(`${context}\x04${text}`) ?? text, values);

/**
 * Fill a translated text's placeholders with nodes or strings, giving children for `el()`.
 * @param {string} text @param {Record<string, Node | string | number>} values
 * @returns {(Node | string)[]}
 */
export const sentence = (text, values) =>
  text
    .split(PLACE)
    .map((part, index) => (index % 2 ? (values[part] ?? `%(${part})s`) : part))
    .map((part) => (typeof part === "number" ? number(part) : part))
    .filter((part) => part !== "");
