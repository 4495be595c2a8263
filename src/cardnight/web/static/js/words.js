/** Wording a template in the reader's language. Of the blanks in docs/words.md, scripts have counts and lists. */

/** @type {{templates: Record<string, string>, plurals?: string}} The page has none if it is in English. */
const translation = JSON.parse(document.getElementById("translation")?.textContent ?? '{"templates": {}}');

/**
 * @param {string} template
 * @param {Record<string, string | number | string[]>} [values]
 * @returns {string}
 */
export function t(template, values = {}) {
  return (translation.templates[template] ?? template).replace(
    /\{(\w+)(?::([^{}]*))?\}/g,
    (_, name, style) => {
      const value = values[name];
      if (Array.isArray(value)) return style === "and" ? listed(value) : value.join(", ");
      return style ? counted(Number(value), style.split("|")) : String(value);
    },
  );
}

/**
 * A score with a true minus sign, or nothing if there is none yet.
 * @param {number | null} score
 */
export function signed(score) {
  return String(score ?? "").replace("-", "−");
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

/** @param {string[]} items */
function listed(items) {
  const [first, last] = [items.slice(0, -1).join(", "), items.at(-1) ?? ""];
  return first ? t("{first} and {last}", { first, last }) : last;
}

/**
 * @param {number} count
 * @param {string[]} forms
 */
function counted(count, forms) {
  const form = Number(translation.plurals?.[count < 100 ? count : 100 + (count % 100)] ?? count !== 1);
  return forms[Math.min(form, forms.length - 1)].replace("#", String(count));
}
