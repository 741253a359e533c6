// The rules of this game in words, with those that differ from the classic game first.

import { el } from "./dom.js";
import { edition } from "./edition.js";
import { openSheet } from "./sheet.js";

const KEYS =
  "Tab moves between the board, the notebook and the buttons. Arrow keys move among lit places, " +
  "the notebook’s cells and cards to name. Enter or Space chooses, and Escape closes a sheet.";

export function openRules() {
  const part = (title, rules) =>
    rules.length > 0 && [
      el("h3", {}, title),
      el(
        "ul",
        {},
        rules.map(({ text }) => el("li", {}, text)),
      ),
    ];
  const special = edition.rules.filter((rule) => rule.differs);
  const usual = edition.rules.filter((rule) => !rule.differs);
  openSheet("rules", edition.name, [
    part("At this table", special),
    part(special.length ? "As usual" : "How to play", usual),
    part("By keyboard", [{ text: KEYS }]),
  ]);
}
