import { h } from "../dom.js";

/**
 * A button that the second half of a double tap does not press, for it may have only just appeared.
 * @param {string} tag
 * @param {string} label
 * @param {() => unknown} action
 * @param {object} [attributes]
 */
export function carefulButton(tag, label, action, attributes) {
  /** @param {MouseEvent} event */
  const onclick = (event) => event.detail < 2 && action();
  return h(tag, { key: label, onclick, ...attributes }, label);
}
