// A suggestion as one item, with its answers so far: the latest, and all of them in the notebook.

import { button, byId, el, redraw, unseen } from "./dom.js";
import { icon } from "./icons.js";
import { card, token } from "./pieces.js";
import { openSheet } from "./sheet.js";
import { view } from "./view.js";
import { say } from "./words.js";

export const earlier = el("ol", { class: "suggestions", reversed: true });

/** Each event of a suggestion carries the whole item as it then stood. */
function everySuggestion() {
  const items = [];
  for (const { story } of view.events.slice(0, view.count))
    if (story?.suggestion) items[story.suggestion.number] = story.suggestion;
  return items.filter(Boolean).reverse();
}

export function showSuggestions() {
  const all = everySuggestion();
  const [latest] = all;
  byId("latest").classList.toggle("empty", !latest);
  byId("latest").classList.toggle("now", latest?.turn === view.table.turn);
  redraw(byId("latest"), [latest], () => (latest ? laidOut(latest) : sealed()));
  redraw(earlier, [all.length, latest], () => all.map(entry));
}

function sealed() {
  const pocket = el("span", { class: "pocket" }, el("span", { class: "seal" }, "?"));
  return [
    el("div", { class: "case-file sealed", "aria-hidden": "true" }, pocket),
    el("p", { class: "aside" }, say("page.no_suggestion_yet")),
  ];
}

function laidOut(item) {
  const seen = item.answers.flatMap((answer) => answer.cards);
  const shown = () => el("span", { class: "tag" }, icon("eye"), unseen(say("page.key_seen")));
  const faces = item.cards.map((name) => el("li", {}, card(name, seen.includes(name) && shown())));
  const onclick = () =>
    openSheet("earlier", say("page.suggestions"), [
      el("ol", { class: "suggestions" }, everySuggestion().map(entry)),
    ]);
  return [
    el("h2", {}, say("page.latest_suggestion")),
    el("ul", { class: "cards" }, faces),
    button(
      { class: "bare item", onclick },
      el("span", { class: "said" }, item.text),
      answers(item),
    ),
  ];
}

/** Those who passed are tokens alone, so that the answer that matters always has room. */
function answers({ answers: replies, outcome, summary }) {
  const passes = replies.filter(({ kind }) => kind === "passed");
  const others = replies.filter(({ kind }) => kind !== "passed");
  const tokens = (some) => some.map(({ player }) => token(player));
  const chip = (kind, ...parts) => el("span", { class: `reply ${kind}` }, parts);
  const disproof = ({ player, cards, text }) =>
    others.length === 1
      ? chip("yes", token(player), el("span", {}, text))
      : chip("yes", token(player), icon("yes"), cards.join(" · "));
  const chips = [
    passes.length > 0 && chip("passed", tokens(passes), icon("no")),
    others.map(disproof),
    outcome === "undisproved" && chip("yes", el("span", {}, say("page.undisproved"))),
    outcome === "open" && chip("open", icon("wait"), el("span", {}, say("page.being_answered"))),
  ];
  return [el("span", { class: "answers", "aria-hidden": "true" }, chips), unseen(summary)];
}

function entry({ turn, player, text, summary, outcome }) {
  return el(
    "li",
    { "data-outcome": outcome },
    token(player),
    el("p", {}, el("b", {}, text), " ", summary || say("page.being_answered")),
    el("small", {}, say("page.turn", { number: turn })),
  );
}
