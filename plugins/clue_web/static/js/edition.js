// The edition in play, and its pieces as elements: cards, tokens and dice.

import { capital, el, icon, svg } from "./dom.js";

const USUAL = ["suspects", "weapons", "rooms"];
// Which of a face's nine places have a pip, for one to six.
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export let edition;
let looks;

export function setEdition(given) {
  edition = given;
  looks = new Map(edition.cards.map((look) => [look.name, look]));
  document.documentElement.style.setProperty("--edition", tint());
}

/** The mean of the rooms' colours, made stronger, which the table is stained with. */
function tint() {
  const colours = cardsOf("rooms").map((room) => looks.get(room).colour);
  const mean = (at) =>
    colours.reduce((sum, hex) => sum + parseInt(hex.slice(at, at + 2), 16), 0) / colours.length;
  const channels = [1, 3, 5].map(mean);
  const grey = (channels[0] + channels[1] + channels[2]) / 3;
  return `rgb(${channels.map((value) => grey + 3 * (value - grey)).join(" ")})`;
}

export const isCard = (name) => looks.has(name);

export const categoryOf = (name) => looks.get(name).category;

export const cardsOf = (key) => [...looks.keys()].filter((name) => categoryOf(name) === key);

export const nounOf = (key) => capital(edition.categories.find((it) => it.key === key).noun);

/** Give a node a card's colour and an ink that can be read on it. */
export function painted(node, name) {
  const look = looks.get(name);
  node.style.setProperty("--colour", look?.colour ?? "#6b5d50");
  node.style.setProperty("--ink-on", look?.ink ?? "#ffffff");
  return node;
}

function artOf(name) {
  const category = categoryOf(name);
  return icon(`art-${USUAL.includes(category) ? category : "other"}`);
}

/** A small badge. Its letters or its shape say what its colour says. */
export function token(name) {
  const { category, initials } = looks.get(name);
  const shape = category === "suspects" ? "round" : "square";
  const badge = el(
    "span",
    { class: `token ${shape}`, "aria-hidden": "true" },
    initials ?? artOf(name),
  );
  return painted(badge, name);
}

export function card(name, ...below) {
  const { picture, text, initials } = looks.get(name);
  const art =
    picture === null
      ? [artOf(name), initials && el("b", { "aria-hidden": "true" }, initials)]
      : el("img", { src: `picture/${picture}`, alt: "" });
  const face = el(
    "span",
    { class: "card", title: text ? `${name}: ${text}` : name, "data-card": name },
    el("span", { class: "art" }, art),
    el("span", { class: "name" }, name),
    text && el("span", { class: "text" }, text),
    below,
  );
  return painted(face, name);
}

export function die(value) {
  const pip = (at) =>
    svg("circle", { cx: 11 + (at % 3) * 9, cy: 11 + Math.floor(at / 3) * 9, r: 3.3 });
  const face = PIPS[value - 1]?.map(pip) ?? svg("text", { x: 20, y: 27 }, String(value));
  return svg("svg", { class: "die", viewBox: "0 0 40 40", role: "img", "aria-label": value }, face);
}
