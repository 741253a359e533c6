// @ts-check
// What is mine: my hand, my kept cards and my powers; and the cards that lie on the table.

/** @import { Table, Usable } from "../messages" */

import { play } from "./choosing.js";
import { button, byId, el, redraw, unseen } from "./dom.js";
import { icon } from "./icons.js";
import { card, cardFace, token } from "./pieces.js";
import { openSheet } from "./sheet.js";
import { view } from "./view.js";
import { say } from "./words.js";

export function showHand() {
  const { hand, kept, powers, lying } = view.table;
  const cards = [...hand.map(held), ...[...kept, ...powers].map(usable)];
  const mine = cards.length
    ? el("ul", { class: "cards" }, cards)
    : el("p", { class: "aside" }, say("page.no_cards"));
  redraw(byId("hand"), [view.you, hand, kept, powers, lying], () => [
    view.you && [el("h2", {}, say("page.your_hand")), mine],
    lying.length > 0 && el("div", { class: "facts-in-sight" }, lying.map(fact)),
  ]);
}

/** @param {Table["lying"][number]} lying */
function fact({ label, text }) {
  const onclick = () => openSheet("held", label, el("p", { class: "reason" }, text));
  return button({ class: "bare fact", onclick }, label);
}

/** @param {HTMLElement} face */
const large = (face) => el("ul", { class: "cards large" }, el("li", {}, face));

/** @param {Table["hand"][number]} held */
function held({ card: name, seen_by: seenBy, note }) {
  const seen = el("span", { class: "tag" }, icon("eye"), seenBy.map(token), unseen(note));
  const onclick = () =>
    openSheet("held", say("page.your_hand"), [
      large(card(name)),
      el("p", { class: "aside" }, note),
    ]);
  return el("li", {}, button({ class: "bare", onclick }, card(name, seenBy.length > 0 && seen)));
}

/** @param {Usable} usable Its sheet offers it whenever the menu does. */
function usable({ name, title, picture, text, note, left, deck }) {
  const look = { name, picture, category: deck ? "kept" : "power" };
  const count = left !== null && left !== 1 && el("span", { class: "tag" }, `×${left}`);
  const onclick = () => {
    const use = view.question?.menu.choices.find((it) => it.kind === "use" && it.option === name);
    const words = [el("p", { class: "reason" }, text), el("p", { class: "aside" }, note)];
    const attributes = { class: "primary sends", "data-submit": "use" };
    const offer = use && button({ ...attributes, onclick: () => play(use) }, use.label);
    openSheet("held", title, [large(cardFace(look)), words], offer);
  };
  const face = el("span", { class: "face" }, cardFace(look, count));
  const does = el("span", { class: "does" }, text, " ", el("small", {}, note));
  const attributes = { class: `usable ${left === 0 ? "spent" : ""}` };
  return el("li", attributes, button({ class: "bare", title: text, onclick }, face, does));
}
