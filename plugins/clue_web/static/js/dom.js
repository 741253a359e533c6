// Builds elements. Text only ever becomes text nodes, so a name can never be markup.

import { withHyphens } from "./fit.js";

const SVG = "http://www.w3.org/2000/svg";

export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

const isShown = (value) => value !== null && value !== undefined && value !== false;

function dress(node, attributes, children) {
  for (const [key, value] of Object.entries(attributes)) {
    if (key.startsWith("on")) node.addEventListener(key.slice(2), value);
    else if (isShown(value)) node.setAttribute(key, value === true ? "" : value);
  }
  return fill(node, children);
}

/** Replace a node's children. Lists are flattened, and null and false are left out. */
export function fill(node, ...children) {
  const shown = children.flat(Infinity).filter(isShown);
  node.replaceChildren(...shown.map((child) => withHyphens(child, node)));
  return node;
}

export function el(tag, attributes = {}, ...children) {
  return dress(document.createElement(tag), attributes, children);
}

export function svg(tag, attributes = {}, ...children) {
  return dress(document.createElementNS(SVG, tag), attributes, children);
}

export function button(attributes, ...children) {
  return el("button", { type: "button", ...attributes }, children);
}

/** Words for screen readers alone. */
export const unseen = (text) => el("span", { class: "unseen" }, text);

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

export const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

/** Mark the pressed one among the buttons of `#tabs`, and tell the page's styles which it is. */
export function pressTab(page, name) {
  page.dataset.tab = name;
  for (const tab of byId("tabs").children) tab.ariaPressed = tab.dataset.tab === name;
}

const drawn = new WeakMap();

/** Redraw a node only if what it shows has changed, which spares focus and animations. */
export function redraw(node, data, draw) {
  const key = JSON.stringify(data);
  if (drawn.get(node) === key) return false;
  drawn.set(node, key);
  fill(node, draw());
  return true;
}
