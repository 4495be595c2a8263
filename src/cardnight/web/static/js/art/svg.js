/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {SVGElement[]} children
 */
export function node(tag, attributes, children = []) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** A filled shape; each paint is an `art-` class in art.css. @param {string} paint @param {string} d */
export const fill = (paint, d) => node("path", { class: `art-${paint}`, fill: "currentColor", d });

/** @param {string} paint @param {number} width @param {string} d */
export const line = (paint, width, d) =>
  node("path", { class: `art-${paint}`, fill: "none", stroke: "currentColor", "stroke-width": width, d });

/** @param {string} transform @param {SVGElement[]} children */
export const group = (transform, children) => node("g", { transform }, children);

/** The given parts, and the same again for the player opposite. @param {SVGElement[]} parts */
export function bothWays(parts) {
  const copies = parts.map((part) => /** @type {SVGElement} */ (part.cloneNode(true)));
  return [...parts, group("rotate(180 50 70)", copies)];
}

/** @param {number} x @param {number} y @param {number} r */
export const disc = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;

/** Two discs either side of x = 0. @param {number} x @param {number} y @param {number} r */
export const pair = (x, y, r) => disc(-x, y, r) + disc(x, y, r);

/** @param {number} x @param {number} y @param {number} r */
export const sparkle = (x, y, r) =>
  `M${x} ${y - r}q0 ${r} ${r} ${r}q${-r} 0 ${-r} ${r}q0 ${-r} ${-r} ${-r}q${r} 0 ${r} ${-r}z`;

/** A rounded rectangle set in from the edge of its box. @param {number} inset @param {number} r */
export function plate(inset, r, width = 100, height = 140) {
  const [w, h] = [width, height].map((side) => side - 2 * (inset + r));
  const arc = `a${r} ${r} 0 0 1`;
  return `M${inset + r} ${inset}h${w}${arc} ${r} ${r}v${h}${arc} ${-r} ${r}h${-w}${arc} ${-r} ${-r}v${-h}${arc} ${r} ${-r}z`;
}
