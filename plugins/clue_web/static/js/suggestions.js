// The notebook's back page: every suggestion in brief, the latest first.

import { el, listing, redraw, unseen } from "./dom.js";
import { token } from "./pieces.js";

const ANSWERS = ["passed", "disproved", "shown"];

export function showSuggestions(list, events) {
  const entries = [];
  for (const event of events) {
    if (event.event === "suggested")
      entries.unshift({ ...event, passed: [], disproved: [], shown: [] });
    else if (ANSWERS.includes(event.event)) entries[0][event.event].push(event);
  }
  redraw(list, [entries.length, entries[0]], () => entries.map(entry));
}

function entry({ player, cards, passed, disproved, shown }) {
  const who = (answers, words) => {
    const names = answers.map((answer) => answer.player);
    return names.length > 0 && el("span", {}, names.map(token), unseen(listing(names)), words);
  };
  const seen = shown.flatMap((answer) => answer.cards);
  return el(
    "li",
    {},
    el("p", {}, token(player), unseen(`${player}: `), cards.join(", ")),
    el(
      "p",
      { class: "replies" },
      who(passed, " passed"),
      who(disproved, seen.length ? ` showed ${listing(seen)}` : " disproved it"),
      disproved.length === 0 && el("b", {}, "not disproved"),
    ),
  );
}
