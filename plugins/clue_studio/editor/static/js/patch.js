// Redraws by patching the page, so that a field keeps its caret and a menu stays open meanwhile.

import { el, svg } from "./shared.js";
import { view } from "./store.js";

const PROPERTIES = ["value", "checked", "indeterminate"];

function builder(make) {
  return (tag, { style = {}, ...given } = {}, ...children) => {
    const entries = Object.entries(given);
    const isProperty = ([key]) => key.startsWith("on") || PROPERTIES.includes(key);
    const node = make(tag, Object.fromEntries(entries.filter((it) => !isProperty(it))), children);
    node.given = Object.fromEntries(entries.filter(isProperty));
    for (const [name, value] of Object.entries(style)) node.style.setProperty(name, value);
    return Object.assign(node, node.given);
  };
}

/** Like `el` and `svg`, for nodes to patch. `data-key` tells one node from its neighbours. */
export const h = builder(el);
export const s = builder(svg);

export const button = (given, ...children) => h("button", { type: "button", ...given }, children);

/** A picture that the engine drew. It is parsed only when it has changed. */
export function drawing(markup, given = {}) {
  return Object.assign(h("div", { class: "drawing", ...given }), { markup: markup ?? "" });
}

addEventListener("input", ({ target }) => (target.isTyped = true), true);
addEventListener("focusout", ({ target }) => (target.isTyped = false), true);

const keyOf = (node) => `${node.nodeName} ${node.dataset?.key} ${node.type} ${"markup" in node}`;

/** `Map.groupBy`, which Safari has only from 17.4. */
export function groupBy(items, keyFor) {
  const groups = new Map();
  for (const item of items) {
    const key = keyFor(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(item);
  }
  return groups;
}

/** Make a node's children like the wanted ones. */
export function patch(parent, wanted) {
  const old = groupBy(parent.childNodes, keyOf);
  const kept = wanted.map((node) => old.get(keyOf(node))?.shift() ?? node);
  for (const node of [...old.values()].flat()) node.remove();
  kept.forEach((node, at) => {
    if (parent.childNodes[at] !== node) parent.insertBefore(node, parent.childNodes[at] ?? null);
    if (node === wanted[at]) drawPictures(node);
    else update(node, wanted[at]);
  });
}

function update(node, wanted) {
  if (node.nodeType === Node.TEXT_NODE) {
    if (node.data !== wanted.data) node.data = wanted.data;
    return;
  }
  for (const name of new Set([...node.getAttributeNames(), ...wanted.getAttributeNames()])) {
    const value = wanted.getAttribute(name);
    if (value === node.getAttribute(name) || name === "open") continue;
    if (name === "style") node.style.cssText = wanted.style.cssText;
    else if (value === null) node.removeAttribute(name);
    else node.setAttribute(name, value);
  }
  if ("markup" in wanted) draw(node, wanted.markup);
  else patch(node, [...wanted.childNodes]);
  for (const key of Object.keys({ ...node.given, ...wanted.given })) {
    const value = wanted.given?.[key] ?? null;
    const isBusy = key === "value" && node.isTyped && node.nodeName !== "SELECT";
    const isAwaited = view.waiting > 0 && node.given?.[key] === value; // Or it would flick back.
    if (node[key] !== value && !isBusy && !isAwaited) node[key] = value;
  }
  node.given = wanted.given;
}

function drawPictures(node) {
  if ("markup" in node) draw(node, node.markup);
  else for (const child of node.children ?? []) drawPictures(child);
}

function draw(node, markup) {
  if (node.drawn === markup) return;
  node.drawn = node.markup = markup;
  const parsed = markup && new DOMParser().parseFromString(markup, "image/svg+xml");
  node.replaceChildren(...(parsed ? [parsed.documentElement] : []));
}
