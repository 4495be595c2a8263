/**
 * Putting the table's page into another language with no reload, which would cover the cards and lose a
 * selection. What the server laid out takes its words from a second copy of the page; scripts redraw the rest.
 */

import { adoptWordsOf } from "../words.js";

const WORDED = ["aria-label", "placeholder", "title", "lang", "data-later"];
/** These differ in shape from one language to another, and nothing listens inside them. */
const TAKEN_WHOLE = "[data-worded-whole]";

/** @type {WeakMap<Element, Map<string, ChildNode>>} Each element's children, before scripts changed them. */
const asSent = new WeakMap();

export function notePageAsSent() {
  for (const element of document.querySelectorAll("*")) asSent.set(element, childrenByName(element));
}

/** @param {Document} page */
export function rewordAs(page) {
  adoptWordsOf(page);
  reword(document.body, page.body);
  document.dispatchEvent(new Event("reworded"));
}

/**
 * @param {Element} shown
 * @param {Element} fresh
 */
function reword(shown, fresh) {
  for (const name of WORDED) {
    if (fresh.hasAttribute(name)) shown.setAttribute(name, fresh.getAttribute(name) ?? "");
  }
  if (shown.matches(TAKEN_WHOLE))
    return shown.replaceChildren(...[...fresh.childNodes].map((node) => node.cloneNode(true)));
  const twins = childrenByName(fresh);
  for (const [name, child] of asSent.get(shown) ?? []) {
    const twin = twins.get(name);
    if (child instanceof Element && twin instanceof Element) reword(child, twin);
    else if (child instanceof Text && twin instanceof Text) child.data = twin.data;
  }
}

/**
 * A child's place will not do to find its twin, since the second copy shows the table as it is now, and may
 * have parts that the first lacks. Text is named after the element before it.
 * @param {Element} parent
 */
function childrenByName(parent) {
  /** @type {Map<string, ChildNode>} */
  const children = new Map();
  let latest = "";
  for (const child of parent.childNodes) {
    let name = `after ${latest}`;
    if (child instanceof Element)
      name = child.id || [child.tagName, child.getAttribute("class"), child.getAttribute("href")].join();
    while (children.has(name)) name += "+";
    if (child instanceof Element) latest = name;
    children.set(name, child);
  }
  return children;
}
