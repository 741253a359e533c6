// What the assistant would do, and why.

import { placeName } from "./board.js";
import { claim } from "./claim.js";
import { complain, get } from "./connection.js";
import { button, capital, el, fill, listing } from "./dom.js";
import { closeSheet, openSheet } from "./sheet.js";

export async function openHint(view, send) {
  const { id, ask } = view.question;
  const words = el("p", { class: "reason", "aria-live": "polite" }, "Thinking…");
  const follow = button({ class: "primary", disabled: true, "data-submit": "hint" }, "Do that");
  openSheet("claim", "A hint", words, follow);
  try {
    const { answer, reason, id: about } = await get("hint");
    if (about !== id) return;
    fill(words, el("b", {}, inWords(answer)), " ", reason);
    follow.disabled = false;
    follow.addEventListener("click", () => {
      if (answer.cards) return claim(view, answer.do, ask[answer.do], send, answer.cards);
      closeSheet("claim");
      send(answer);
    });
  } catch (error) {
    closeSheet("claim");
    complain(error);
  }
}

function inWords({ do: kind, to, cards, card, option }) {
  const verbs = {
    roll: "Roll",
    move: "Move to",
    passage: "Take the passage to",
    end: "End your turn",
  };
  const what = cards ? listing(cards) : (card ?? option ?? placeName(to));
  const verb = verbs[kind] ?? capital(kind);
  return `${[verb, what].filter(Boolean).join(" ")}.`;
}
