// What is mine: my hand, my kept cards and my powers; and the cards and counters on the table.

import { play } from "./dock.js";
import { button, byId, el, redraw, rowsOf, unseen } from "./dom.js";
import { icon } from "./icons.js";
import { card, cardFace, token } from "./pieces.js";
import { openSheet } from "./sheet.js";
import { view } from "./view.js";
import { say } from "./words.js";

const strip = byId("hand");

addEventListener("resize", fitRows);
document.fonts.addEventListener("loadingdone", fitRows);
byId("tabs").addEventListener("click", () => setTimeout(fitRows));

export function showHand() {
  const { hand, kept, powers, lying } = view.table;
  const cards = [...hand.map(held), ...kept.map(usable), ...powers.map(usable)];
  const fact = ({ label, text }) =>
    button({ class: "bare fact", onclick: () => openFact(label, text) }, label);
  const drawn = redraw(strip, [hand, kept, powers, lying], () => [
    cards.length > 0 && [el("h2", {}, say("page.your_hand")), el("ul", { class: "cards" }, cards)],
    lying.length > 0 && el("div", { class: "facts-in-sight" }, lying.map(fact)),
  ]);
  if (drawn) fitRows();
}

/** On a phone, a hand that is too wide for one row takes two, with such pictures as fit. */
function fitRows() {
  strip.className = "";
  if (strip.scrollWidth <= strip.clientWidth + 1) return;
  for (const pictures of ["all", "photos", "none"]) {
    strip.className = `tight ${pictures}`;
    if (rowsOf(strip.querySelectorAll("li, .fact")) <= 2) return;
  }
  strip.classList.add("scrolls");
}

const openFact = (label, text) => openSheet("held", label, el("p", { class: "reason" }, text));

const large = (face) => el("ul", { class: "cards large" }, el("li", {}, face));

function held({ card: name, seen_by: seenBy, note }) {
  const seen = el("span", { class: "tag" }, icon("eye"), seenBy.map(token), unseen(note));
  const onclick = () =>
    openSheet("held", say("page.your_hand"), [
      large(card(name)),
      el("p", { class: "aside" }, note),
    ]);
  return el("li", {}, button({ class: "bare", onclick }, card(name, seenBy.length > 0 && seen)));
}

/** A kept card or a power. Its sheet says what it does, and offers it when the menu does. */
function usable({ name, title, picture, text, note, left, deck }) {
  const look = { name, picture, category: deck ? "kept" : "power" };
  const count = left !== null && left !== 1 && el("span", { class: "tag" }, `×${left}`);
  const onclick = () => {
    const use = view.question?.menu.choices.find((it) => it.kind === "use" && it.option === name);
    const offer = { class: "primary sends", "data-submit": "use", onclick: () => play(use) };
    const words = [el("p", { class: "reason" }, text), el("p", { class: "aside" }, note)];
    openSheet("held", title, [large(cardFace(look)), words], use && button(offer, use.label));
  };
  const attributes = { class: `usable ${left === 0 ? "spent" : ""}` };
  return el("li", attributes, button({ class: "bare", onclick }, cardFace(look, count)));
}
