// Who is at the table, whose turn it is, and the cards in hand.

import { button, byId, el, listing, redraw, unseen } from "./dom.js";
import { icon } from "./icons.js";
import { card, token } from "./pieces.js";
import { openSheet } from "./sheet.js";

const cards = (count) => `${count} card${count === 1 ? "" : "s"}`;

export function showPlayers({ table, you, people, absent, replay }) {
  function seat({ name, cards: count, out }) {
    const isBot = !replay && !people.includes(name);
    const away = absent?.includes(name);
    const who = name === you ? "you" : isBot ? "bot" : away ? "not here yet" : null;
    const note = [who, out ? "out" : !away && cards(count)].filter(Boolean).join(" · ");
    const attributes = {
      class: `player ${out ? "out" : ""} ${away ? "away" : ""}`,
      "aria-current": name === table.current && "true",
      title: `${name}: ${note}`,
    };
    return el(
      "li",
      attributes,
      token(name),
      el("span", {}, el("b", {}, name), el("small", {}, note)),
    );
  }
  const list = byId("players");
  list.classList.toggle("many", table.players.length > 6);
  redraw(list, [table.players, table.current, absent], () => table.players.map(seat));
}

export function showHand({ table, you }) {
  const { hand, face_up: faceUp, face_down: faceDown } = table;
  function held({ card: name, seen_by: seenBy }) {
    const words = `Seen by ${listing(seenBy)}`;
    const seen = el(
      "span",
      { class: "seen", title: words },
      icon("eye"),
      seenBy.map(token),
      unseen(words),
    );
    const note = el(
      "p",
      { class: "aside" },
      seenBy.length ? `${words}.` : "Nobody else has seen it.",
    );
    const enlarge = () =>
      openSheet("held", "In your hand", [
        el("ul", { class: "cards large" }, el("li", {}, card(name))),
        note,
      ]);
    return el(
      "li",
      {},
      button({ class: "bare", onclick: enlarge }, card(name, seenBy.length > 0 && seen)),
    );
  }
  redraw(byId("hand"), [you, hand, faceUp, faceDown], () => [
    hand.length > 0 && [el("h2", {}, "Your hand"), el("ul", { class: "cards" }, hand.map(held))],
    faceUp.length > 0 &&
      el("p", { class: "face-down" }, icon("eye"), `Face up: ${listing(faceUp)}`),
    Object.entries(faceDown).map(([room, count]) =>
      el("p", { class: "face-down" }, icon("aside"), `${room}: ${cards(count)} face down`),
    ),
  ]);
}
