// @ts-check
// One thing that happened: a sentence, or a rule, card or power with all that it did.

/** @import { Happening, NewsItem } from "../messages" */

import { el } from "./dom.js";
import { artOf, card } from "./pieces.js";

/**
 * Cards on their sides, with the picture beside the name.
 * @param {string[]} cards
 */
export function slips(cards) {
  const slip = (/** @type {string} */ name) => el("li", {}, card(name));
  return el("ul", { class: "cards slips" }, cards.map(slip));
}

/** @param {NewsItem} item Short of room, the styles leave out `.extra`, and then `.detail`. */
export function told({ text, notice, minor, happenings }) {
  const node = happenings.length
    ? el("div", { class: "happenings" }, happenings.map(drawn))
    : el("p", { class: "line" }, text);
  node.classList.toggle("about-me", notice);
  node.classList.toggle("minor", minor);
  return node;
}

/** @param {Happening} happening */
export function drawn(happening) {
  const { kind, name, picture, why, flavour, outcomes, cards } = happening;
  const isCard = kind === "card" || kind === "kept";
  const art = happening.face_down
    ? el("span", { class: "art back" })
    : artOf({ name, picture, category: isCard ? "kept" : kind });
  const words = el(
    "p",
    {},
    headline(happening),
    // A rule's headline is only its name, and so its cause says whom it is about.
    why && el("span", { class: kind === "rule" ? "why" : "why extra" }, " ", why),
    flavour && el("i", { class: "extra" }, " ", flavour),
    el("span", { class: "detail" }, " ", outcomes.join(" ")),
  );
  const seen = cards.length > 0 && el("div", { class: "extra seen" }, slips(cards));
  const attributes = { class: `happening ${isCard ? "drawn" : ""}`, "data-name": name };
  return el("div", attributes, art, words, seen);
}

/** @param {Happening} happening */
function headline({ name, headline: text }) {
  const at = text.lastIndexOf(name);
  if (at < 0) return text;
  return [text.slice(0, at), el("b", {}, name), text.slice(at + name.length)];
}
