// The latest suggestion, laid out with the answer of each player who was asked.

import { byId, el, listing, redraw, unseen } from "./dom.js";
import { edition } from "./edition.js";
import { card, token } from "./pieces.js";

export function showLatest({ table: { suggestion }, you }) {
  const panel = byId("latest");
  panel.classList.toggle("empty", !suggestion);
  redraw(panel, [suggestion], () => (suggestion ? laidOut(suggestion, you) : waiting()));
}

function waiting() {
  return [
    el(
      "div",
      { class: "envelope sealed" },
      el("span", { class: "pocket" }, el("span", { class: "seal" }, "?")),
    ),
    el("p", {}, `The answer to ${edition.case} is in the envelope.`),
  ];
}

function laidOut({ player, cards, passed, disproved, shown, undisproved, this_turn: now }, you) {
  const who = (name) => (name === you ? "You" : name);
  const seen = new Map(Object.entries(shown));
  const isShown = (name) => [...seen.values()].flat().includes(name);
  const showed = (name) => (seen.has(name) ? `showed ${listing(seen.get(name))}` : "disproved it");
  const tag = () => el("span", { class: "tag" }, "Shown");
  return [
    el(
      "h2",
      {},
      now ? `${who(player)} suggested` : `Earlier, ${player === you ? "you" : player} suggested`,
    ),
    el(
      "ul",
      { class: "cards" },
      cards.map((name) => el("li", {}, card(name, isShown(name) && tag()))),
    ),
    el(
      "ul",
      { class: "answers" },
      passed.length > 0 &&
        el("li", { title: listing(passed) }, passed.map(token), unseen(listing(passed)), " passed"),
      disproved.map((name) =>
        el("li", { class: "yes" }, token(name), `${who(name)} ${showed(name)}`),
      ),
      undisproved && el("li", { class: "yes" }, "Nobody could disprove it"),
    ),
  ];
}
