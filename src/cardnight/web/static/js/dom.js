/**
 * Describing elements, and bringing the page into line with a description.
 *
 * Elements are kept and changed, never rebuilt, so that focus, a half-made tap and a running
 * animation all survive a redraw. Strings only ever become text nodes.
 */

/**
 * @typedef {object} Node
 * @property {string} tag
 * @property {Attributes} attributes `key` tells siblings apart; `style` holds custom properties;
 *   `draw` makes the element's only child, again whenever `data-art` changes.
 * @property {(Node | string)[]} children
 * @typedef {Record<string, any>} Attributes
 * @typedef {Node | string | false | null | undefined} Child
 */

/** @type {WeakMap<object, Attributes>} */
const applied = new WeakMap();

/**
 * @param {string} tag A tag, with any classes after dots: "button.primary".
 * @param {Attributes} [attributes] `is` maps further classes to whether they apply.
 * @param {...(Child | Child[])} children
 * @returns {Node}
 */
export function h(tag, { is = {}, ...attributes } = {}, ...children) {
  const [name, ...classes] = tag.split(".");
  classes.push(...Object.keys(is).filter((extra) => is[extra]));
  return {
    tag: name,
    attributes: { ...attributes, class: classes.join(" ") || null },
    children: present(children.flat()),
  };
}

/**
 * @param {Element} parent
 * @param {...(Child | Child[])} children
 */
export function draw(parent, ...children) {
  const spare = [...parent.childNodes];
  const wanted = present(children.flat()).map((child) => {
    const at = spare.findIndex((node) => isFor(node, child));
    return update(at < 0 ? create(child) : spare.splice(at, 1)[0], child);
  });
  for (const node of spare) node.remove();
  const focused = document.activeElement;
  wanted.forEach((node, at) => {
    if (parent.childNodes[at] !== node) parent.insertBefore(node, parent.childNodes[at] ?? null);
  });
  // An element that is moved among its siblings loses the focus.
  if (focused instanceof HTMLElement && focused !== document.activeElement) focused.focus();
}

/**
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {HTMLElement}
 */
export function one(selector, within = document) {
  const element = within.querySelector(selector);
  if (!(element instanceof HTMLElement)) throw new Error(`The page has no ${selector}`);
  return element;
}

/**
 * @param {string} selector
 * @param {ParentNode} [within]
 */
export function all(selector, within = document) {
  return /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);
}

/** @param {string} selector */
export function inputs(selector) {
  return /** @type {HTMLInputElement[]} */ (all(selector));
}

/**
 * @param {string} label
 * @param {() => unknown} onclick
 */
export function button(label, onclick, style = "quiet") {
  return h(`button.${style}`, { key: label, type: "button", onclick }, label);
}

/** @param {Child[]} children */
function present(children) {
  return /** @type {(Node | string)[]} */ (children.filter(Boolean));
}

/**
 * @param {ChildNode} node
 * @param {Node | string} child
 */
function isFor(node, child) {
  if (typeof child === "string") return node instanceof Text;
  const attributes = applied.get(node);
  return node.nodeName.toLowerCase() === child.tag && !!attributes && attributes.key === child.attributes.key;
}

/** @param {Node | string} child */
function create(child) {
  return typeof child === "string" ? new Text() : document.createElement(child.tag);
}

/**
 * @param {ChildNode} node
 * @param {Node | string} child
 */
function update(node, child) {
  if (typeof child === "string") {
    if (node.nodeValue !== child) node.nodeValue = child;
    return node;
  }
  const element = /** @type {HTMLElement} */ (node);
  const before = applied.get(element) ?? {};
  const after = child.attributes;
  for (const name of new Set([...Object.keys(before), ...Object.keys(after)])) {
    if (after[name] !== before[name]) set(element, name, after[name]);
  }
  if (!after.draw) draw(element, child.children);
  else if (after["data-art"] !== before["data-art"]) element.replaceChildren(after.draw());
  applied.set(element, after);
  return element;
}

/**
 * @param {HTMLElement} element
 * @param {string} name
 * @param {any} value
 */
function set(element, name, value) {
  if (name === "key" || name === "draw") return;
  if (name === "style") {
    for (const [property, setting] of Object.entries(value ?? {}))
      element.style.setProperty(property, setting);
  } else if (name.startsWith("on") || name === "checked" || name === "value")
    Object.assign(element, { [name]: value ?? null });
  else if (value == null || value === false) element.removeAttribute(name);
  else element.setAttribute(name, value === true ? "" : value);
}
