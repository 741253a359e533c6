// @ts-check
// The line above the buttons: what to do, or whom the table is waiting for, and the dice.

import { byId, el, fill, redraw } from "./dom.js";
import { die } from "./pieces.js";
import { view } from "./view.js";

export function showPrompt() {
  const { table, status, question } = view;
  redraw(byId("dice"), [table.dice, table.bonus, table.faces, table.turn], () => [
    table.dice.map(die),
    table.bonus && el("b", { class: "bonus" }, table.bonus),
    Object.values(table.faces).map((word) => word && el("span", { class: "die face" }, word)),
  ]);
  const prompt = byId("prompt");
  if (prompt.textContent !== status.headline) fill(prompt, status.headline);
  prompt.classList.toggle("long", status.headline.length > 36);
  byId("dock").classList.toggle("asked", Boolean(question));
}
