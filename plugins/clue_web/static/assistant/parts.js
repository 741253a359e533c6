// Small pieces that the assistant's screens share.

import { button, el } from "../js/dom.js";
import { cardsOf, edition, nounOf } from "../js/edition.js";
import { fitted, measured } from "../js/fit.js";
import { choice, painted } from "../js/pieces.js";
import { closeSheet } from "../js/sheet.js";
import { say } from "../js/words.js";
import { change, notes } from "./state.js";

export const toggled = (items, item) =>
  items.includes(item) ? items.filter((it) => it !== item) : [...items, item];

export const group = (title, kind, ...children) =>
  el("fieldset", {}, el("legend", {}, title), el("div", { class: kind }, children));

/** A button with a name on it, set small enough that no word of the name breaks. */
export function chip(label, attributes, ...more) {
  const { pressed, kind = "", ...rest } = attributes;
  const state = pressed === undefined ? null : String(pressed);
  const text = el("span", { class: "label" }, fitted(el("b", {}, label), label), more);
  const node = button({ class: `choice ${kind}`, "aria-pressed": state, ...rest }, text);
  return measured(node, label);
}

/** Every card, by category. `about(card)` gives what `choice` takes. */
export const deck = (about) =>
  edition.categories.map(({ key }) =>
    group(
      nounOf(key),
      "choices deck",
      cardsOf(key).map((card) => painted(choice(card, about(card)), card)),
    ),
  );

/** Draw part of the page again, and leave the keyboard on the button that it was on. */
export function keepingFocus(node, draw) {
  const controls = () => [...node.querySelectorAll("button, input, select, summary")];
  const at = controls().indexOf(document.activeElement);
  draw();
  controls()[at]?.focus({ preventScroll: true });
}

/** Add an entry from a sheet, or change the `old` one. With no entry, take that out.
 * An `old` with `insert` and no keys is the gap before the entry of its number.
 * A number holds only in the `version` of the notes in which it was picked. */
export async function saveEntry(entry, old) {
  const { number, insert, version = notes.version } = old ?? {};
  const saved = await change("entry", { entry, number, insert, version }, refuseInSheet);
  if (saved) closeSheet();
  return saved;
}

/** A banner would be hidden behind the sheet. */
function refuseInSheet({ message }) {
  const body = document.querySelector("#sheet .body");
  body?.querySelector(".refusal")?.remove();
  body?.prepend(el("p", { class: "refusal", role: "alert" }, message));
  body?.scrollTo(0, 0);
}

export const entryTitle = (number) =>
  number ? say("touch.entry", { number }) : say("touch.entry.hand");

export const cite = (number) => [el("b", { class: "cite" }, entryTitle(number)), " "];

/** The steps of a proof, each with the entry that it rests on. */
export const stepList = (steps) =>
  el(
    "ol",
    { class: "steps" },
    steps.map(({ text, entry }) => el("li", {}, entry !== null && cite(entry), text)),
  );

export const isMe = (player) => player === notes.table.me;
