/** Wording a template in the reader's language. Of the blanks in docs/words.md, scripts have counts and lists. */

/**
 * @typedef {object} Words
 * @property {Record<string, string>} templates
 * @property {string} [plurals]
 * @property {{mark: string, least: number}} [thousands] The server's, since a browser's own may differ.
 * @property {Record<string, string>} [corners]
 */

let translation = wordsOf(document);

/**
 * @param {string} template
 * @param {Record<string, string | number | string[]>} [values]
 * @returns {string}
 */
export function t(template, values = {}) {
  return (translation.templates[template] ?? template.replace(/^\w+::/, "")).replace(
    /\{(\w+)(?::([^{}]*))?\}/g,
    (_, name, style) => {
      const value = values[name];
      if (Array.isArray(value)) return style === "and" ? listed(value) : value.join(", ");
      if (style) return counted(Number(value), style.split("|"));
      return typeof value === "number" ? figure(value) : value;
    },
  );
}

/** @param {Document} page The same page as this one, in another language. */
export function adoptWordsOf(page) {
  translation = wordsOf(page);
  document.documentElement.lang = page.documentElement.lang;
}

/** The page's language, with the browser's region if it has one for that language. */
export function locale() {
  const { lang } = document.documentElement;
  return navigator.languages.find((each) => `${each}-`.startsWith(`${lang}-`)) ?? lang;
}

/** @param {string} letter What an English card has in its corner. */
export function corner(letter) {
  return translation.corners?.[letter] ?? letter;
}

/**
 * @param {Document} page It has none if it is in English.
 * @returns {Words}
 */
function wordsOf(page) {
  return JSON.parse(page.getElementById("translation")?.textContent ?? '{"templates": {}}');
}

/**
 * A score with a true minus sign, or nothing if there is none yet.
 * @param {number | null} score
 */
export function signed(score) {
  return typeof score === "number" ? figure(score).replace("-", "−") : "";
}

/**
 * The labels that are not false or empty, joined as in "you, host".
 * @param {(string | number | false | null)[]} labels
 */
export function labelled(labels) {
  return labels.filter(Boolean).join(", ");
}

/** @param {string} level */
export function levelName(level) {
  return { easy: t("easy"), normal: t("normal"), strong: t("strong"), random: t("random") }[level] ?? level;
}

/** @param {number} number */
function figure(number) {
  if (!Number.isInteger(number)) return number.toLocaleString(locale(), { useGrouping: false });
  const { thousands } = translation;
  if (!thousands || Math.abs(number) < thousands.least) return String(number);
  return String(number).replace(/\B(?=(\d{3})+$)/g, thousands.mark);
}

/** @param {string[]} items */
function listed(items) {
  const { lang } = document.documentElement;
  // Our English has no comma before "and".
  return new Intl.ListFormat(lang === "en" ? "en-GB" : lang).format(items);
}

/**
 * @param {number} count
 * @param {string[]} forms
 */
function counted(count, forms) {
  const form = Number(translation.plurals?.[count < 100 ? count : 100 + (count % 100)] ?? count !== 1);
  return forms[Math.min(form, forms.length - 1)].replace("#", figure(count));
}
