// The end of a game: the envelope, the review, and another game.

import { request } from "./answer.js";
import { complain, download, get } from "./connection.js";
import { button, el, fill } from "./dom.js";
import { icon } from "./icons.js";
import { card } from "./pieces.js";
import { scoreTable } from "./score.js";
import { closeSheet, openSheet } from "./sheet.js";
import { view } from "./view.js";
import { say } from "./words.js";

/** The last ending that was opened, which can still be read once the next game has begun. */
export let lastEnding = null;

export function showEnding() {
  if (lastEnding?.game !== view.game) openEnding();
}

export function openEnding() {
  if (lastEnding?.game !== view.game) lastEnding = { game: view.game, ...written() };
  reopenEnding();
}

export function reopenEnding() {
  const { game, title, body } = lastEnding;
  openSheet("ending", title, body);
  if (game !== view.game)
    for (const stale of body.querySelectorAll(".of-this-game")) stale.remove();
}

function written() {
  const { cards, title, why } = view.table.ended;
  const faces = cards.map((name) => el("li", {}, card(name)));
  const envelope = el(
    "div",
    { class: "case-file" },
    el("ul", { class: "cards large" }, faces),
    el("span", { class: "pocket" }, el("span", { class: "label" }, say("page.solution"))),
  );
  const [summary, full] = [el("div", { class: "review" }), el("div", { class: "review full" })];
  const more = el("summary", {}, say("page.full_review"));
  const details = el("details", { class: "of-this-game" }, more, full);
  details.addEventListener("toggle", () => review(full, "review?full"), { once: true });
  review(summary, "review");
  const record = el("p", { class: "of-this-game" }, recordButton());
  const heading = el("h3", {}, say("page.review"));
  const story = [el("p", { class: "reason" }, why), envelope, scoreTable()];
  return { title, body: el("div", {}, story, heading, summary, details, record) };
}

export function recordButton() {
  const attributes = { "data-do": "record", onclick: () => download("record").catch(complain) };
  // A record tells every secret, so before the end only a site, which is left by a link, gives it.
  const isOffered = view.record && (view.table.ended || view.leave);
  return isOffered && button(attributes, icon("download"), say("page.download"));
}

export function endingButtons() {
  const { game, you, people } = view;
  const again = () => {
    closeSheet();
    request("again", { game });
  };
  return [
    (you || !people.length) &&
      button({ class: "primary", "data-do": "again", onclick: again }, say("page.another_game")),
    button({ "data-do": "review", onclick: openEnding }, say("page.review")),
  ];
}

async function review(node, path) {
  fill(node, el("p", { class: "aside" }, say("page.reviewing")));
  try {
    const { lines, coaching } = await get(path);
    const line = (text) => el("p", { class: text.startsWith(" ") && "lesson" }, text.trim());
    const mine = coaching?.[view.you] ?? [];
    const advice = mine.length > 0 && el("div", { class: "coaching" }, mine.map(line));
    fill(node, advice, lines.map(line));
  } catch (error) {
    fill(node, el("p", { class: "aside" }, error.message));
  }
}
