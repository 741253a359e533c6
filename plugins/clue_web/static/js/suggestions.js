// @ts-check
// A suggestion as one item, with its answers so far: the latest, and all of them in the notebook.

/** @import { ToldSuggestion } from "../messages" */

import { button, el, redraw, unseen } from "./dom.js";
import { icon } from "./icons.js";
import { card, token } from "./pieces.js";
import { openSheet } from "./sheet.js";
import { view } from "./view.js";
import { say } from "./words.js";

export const earlier = el("ol", { class: "suggestions", reversed: true });

const eventsSoFar = () => view.events.slice(0, view.count);

/** Each event of a suggestion carries the whole item as it then stood. */
function everySuggestion() {
  const items = [];
  for (const { story } of eventsSoFar())
    if (story?.suggestion) items[story.suggestion.number] = story.suggestion;
  return items.filter(Boolean).reverse();
}

/** With the index of its last event. */
export function latestSuggestion() {
  const at = eventsSoFar().findLastIndex((event) => event.story?.suggestion);
  const item = view.events[at]?.story?.suggestion;
  return item && { item, at };
}

export function showSuggestions() {
  redraw(earlier, [view.game, latestSuggestion()], () => everySuggestion().map(entry));
}

/** @param {ToldSuggestion} item Cards that were shown to me come before all the rest of it. */
export function suggestionItem(item) {
  const toMe = item.answers.filter(({ player, cards }) => player !== view.you && cards.length > 0);
  const shown = toMe.flatMap((answer) => answer.cards.map((name) => shownCard(name, answer)));
  const faces = item.cards.map((name) => el("li", {}, card(name)));
  const rest = item.answers.filter((answer) => !toMe.includes(answer));
  const onclick = () =>
    openSheet("earlier", say("page.suggestions"), [
      el("ol", { class: "suggestions" }, everySuggestion().map(entry)),
    ]);
  return el(
    "div",
    { class: "suggestion", "data-shown": shown.length },
    !shown.length && el("ul", { class: "cards named", "aria-hidden": "true" }, faces),
    button(
      { class: `bare asked ${shown.length ? "extra" : ""}`, onclick },
      el("span", { class: "said" }, item.text),
      replies(item, rest),
      unseen(item.summary),
    ),
    shown.length > 0 && el("ul", { class: "cards slips shown" }, shown),
  );
}

/**
 * @param {string} name
 * @param {ToldSuggestion["answers"][number]} answer
 */
function shownCard(name, { player, text }) {
  const who = view.table.names[player] ?? player;
  const words = [el("span", { class: "whole" }, text), el("span", { class: "short" }, who)];
  return el("li", {}, card(name, el("span", { class: "by" }, token(player), words)));
}

/**
 * Those who passed are tokens alone, so that the answer that matters always has room.
 * @param {ToldSuggestion} item
 * @param {ToldSuggestion["answers"]} answers
 */
function replies({ outcome, is_question: isQuestion, answers: everyAnswer }, answers) {
  const wasRefused = everyAnswer.some(({ kind }) => kind === "declined");
  const isUnbeaten = outcome === "undisproved" && !isQuestion && !wasRefused;
  /** @param {string} kind */
  const ofKind = (kind) => answers.filter((answer) => answer.kind === kind);
  /** @type {(kind: string, sign: string) => unknown} */
  const together = (kind, sign) => {
    const tokens = ofKind(kind).map(({ player }) => token(player));
    return tokens.length > 0 && chip(kind, tokens, icon(sign));
  };
  const [only, second] = ofKind("disproved");
  const chips = [
    together("passed", "no"),
    ofKind("declined").map(({ player, text }) => chip("declined", token(player), words(text))),
    only && !second
      ? chip("disproved", token(only.player), words(only.text))
      : together("disproved", "yes"),
    isUnbeaten && chip("disproved", words(say("page.undisproved"))),
    outcome === "open" && chip("open", icon("wait"), words(say("page.being_answered"))),
  ];
  return el("span", { class: "answers detail", "aria-hidden": "true" }, chips);
}

/** @type {(kind: string, ...parts: unknown[]) => HTMLElement} */
const chip = (kind, ...parts) => el("span", { class: `reply ${kind}` }, parts);

/** @param {string} text */
const words = (text) => el("span", {}, text);

/** @param {ToldSuggestion} item */
function entry({ turn, player, text, summary, outcome }) {
  return el(
    "li",
    { "data-outcome": outcome },
    token(player),
    el("p", {}, el("b", {}, text), " ", summary || say("page.being_answered")),
    el("small", {}, say("page.turn", { number: turn })),
  );
}
