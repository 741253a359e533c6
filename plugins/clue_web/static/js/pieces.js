// The edition's pieces as elements: tokens, cards, dice, and a button that picks a card.

import { addressOf } from "./connection.js";
import { button, el, svg } from "./dom.js";
import { edition, lookOf } from "./edition.js";
import { fitted } from "./fit.js";
import { figure, icon } from "./icons.js";

// Which of a face's nine places have a pip, for one to six.
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

const isGiven = (value) => value !== null && value !== undefined;

/** Give a node a card's colour and an ink that can be read on it. */
export function painted(node, name) {
  const look = lookOf(name);
  node.style.setProperty("--colour", look?.colour ?? "var(--accent)");
  node.style.setProperty("--ink-on", look?.ink ?? "var(--on-accent)");
  return node;
}

/** One of the edition's pictures. It is cropped round its focus, or shown whole: see `.photo`. */
export function picture(src) {
  const { focus: [x, y], least_kept: leastKept } = edition.framings[src];
  const image = el("img", { src: addressOf(src), alt: "", draggable: "false" });
  const frame = el("span", { class: "photo" }, image);
  frame.style.setProperty("--x", x);
  frame.style.setProperty("--y", y);
  frame.style.setProperty("--least-kept", leastKept);
  image.addEventListener("load", () =>
    frame.style.setProperty("--shape", image.naturalWidth / image.naturalHeight),
  );
  image.addEventListener("error", () => frame.remove());
  return frame;
}

const photoOf = (look) => isGiven(look.picture) && picture(`picture/${look.picture}`);

const parsed = new Map();
let emblems = new Map();

/** Give cards their artwork, `{card: SVG}`. Until then, each has the figure of its category. */
export function setEmblems(given) {
  emblems = new Map(Object.entries(given));
  for (const art of document.querySelectorAll("[data-emblem]"))
    art.firstChild.replaceWith(drawn(emblems.get(art.dataset.emblem)));
}

/** One of the edition's drawings, which comes as the text of an SVG document. */
function drawn(text) {
  if (!parsed.has(text)) {
    const { documentElement: root } = new DOMParser().parseFromString(text, "image/svg+xml");
    root.setAttribute("class", "drawing");
    root.setAttribute("aria-hidden", "true");
    root.setAttribute("preserveAspectRatio", "xMidYMid slice");
    parsed.set(text, root);
  }
  return document.importNode(parsed.get(text), true);
}

/** A small badge. Its letters, drawing or photo say what its colour says. */
export function token(name) {
  const look = lookOf(name);
  if (!look) return null;
  const { category, initials, piece } = look;
  const shape = piece ? "piece" : category === "suspects" || !category ? "round" : "square";
  const face = piece ? drawn(piece) : (initials ?? figure(category));
  const attributes = { class: `token ${shape}`, "aria-hidden": "true" };
  return painted(el("span", attributes, face, shape === "round" && photoOf(look)), name);
}

export const card = (name, ...corner) => cardFace(lookOf(name), corner);

/** A card's picture, from its `name` and whatever it has of `picture` and `category`. */
export function artOf(look) {
  const { name } = look;
  const art = [
    lookOf(name) === look && emblems.has(name) ? drawn(emblems.get(name)) : figure(look.category),
    photoOf(look),
  ];
  return el("span", { class: "art", "data-emblem": lookOf(name) === look && name }, art);
}

/** A card of any kind, which may also have a `text`. */
export function cardFace(look, ...corner) {
  const { name, text } = look;
  const face = el(
    "span",
    { class: "card", "data-card": name },
    artOf(look),
    fitted(el("span", { class: "name" }, name), name),
    text && el("span", { class: "text" }, text),
    corner,
  );
  return painted(face, name);
}

export function die(value) {
  const pip = (at) =>
    svg("circle", { cx: 11 + (at % 3) * 9, cy: 11 + Math.floor(at / 3) * 9, r: 3.3 });
  const face = PIPS[value - 1]?.map(pip) ?? svg("text", { x: 20, y: 27 }, String(value));
  return svg("svg", { class: "die", viewBox: "0 0 40 40", role: "img", "aria-label": value }, face);
}

/**
 * `standing` is "yours", "cleared" or "envelope"; `pressed` is left out for a plain button.
 * @param {string | null} name
 * @param {Record<string, unknown>} options
 */
export function choice(name, { note, standing, pressed, ...attributes } = {}) {
  const state = pressed === undefined ? null : String(pressed);
  return button(
    { class: `choice ${standing ?? ""}`, "data-card": name, "aria-pressed": state, ...attributes },
    token(name),
    el("span", { class: "label" }, fitted(el("b", {}, name), name), note && el("small", {}, note)),
    icon("yes"),
  );
}
