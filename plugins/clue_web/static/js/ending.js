// The end of a game: the envelope, the review, and another game.

import { complain, get, post } from "./connection.js";
import { button, el, fill } from "./dom.js";
import { edition } from "./edition.js";
import { card } from "./pieces.js";
import { closeSheet, openSheet, settling } from "./sheet.js";

let againButton;

export function openEnding(view) {
  const { winner, cards } = view.table.ended;
  const title =
    winner === null ? "Nobody wins" : winner === view.you ? "You win!" : `${winner} wins`;
  const summary = el("div", { class: "review" });
  const full = el("div", { class: "review full" });
  const details = el(
    "details",
    {},
    el("summary", {}, "Every suggestion, and what it taught"),
    full,
  );
  details.addEventListener("toggle", () => review(full, "review?full"), { once: true });
  const envelope = el(
    "div",
    { class: "envelope open" },
    el(
      "ul",
      { class: "cards large" },
      cards.map((name) => el("li", {}, card(name))),
    ),
    el("span", { class: "pocket" }, el("span", { class: "label" }, edition.case)),
  );
  const body = [
    envelope,
    el("p", { class: "sentence" }, view.events.at(-1).said),
    el("h3", {}, "The review"),
    summary,
    details,
  ];
  const look = settling(button({ onclick: () => closeSheet("ending") }, "See the table"));
  againButton = again(view);
  openSheet("ending", title, body, [look, againButton && settling(againButton)]);
  review(summary, "review");
}

/** The button for another game, if this link may ask for one. */
export function again({ game, you, people, replay }) {
  if (replay || (!you && people.length)) return null;
  const ask = () => {
    closeSheet("ending");
    // A 409 means that somebody else has asked, and the game is on its way.
    post("again", { game }).catch((error) => error.status === 409 || complain(error));
  };
  return button({ class: "primary", "data-do": "again", onclick: ask }, "Another game");
}

/** Somebody else has dealt again. Whoever is reading the review may finish it. */
export function nextGameBegan() {
  againButton?.replaceChildren("Join the next game");
}

async function review(node, path) {
  fill(node, el("p", { class: "aside" }, "Going through the notebooks…"));
  try {
    const { lines } = await get(path);
    const line = (text) => el("p", { class: text.startsWith(" ") && "lesson" }, text.trim());
    fill(node, lines.map(line));
  } catch (error) {
    const gone =
      error.status === 409 && "The next game has begun. clue replay --review has this one.";
    fill(node, el("p", { class: "aside" }, gone || error.message));
  }
}
