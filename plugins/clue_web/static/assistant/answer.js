// The sheet that takes the answer to a suggestion: who showed a card, and which if it was seen.

import { complain, post } from "../js/connection.js";
import { button, el, fill } from "../js/dom.js";
import { icon } from "../js/icons.js";
import { openSheet } from "../js/sheet.js";
import { say } from "../js/words.js";
import { chip, isMe, keepingFocus, saveEntry, toggled } from "./parts.js";

/** `old` is the entry that is being changed, if any. `done` is called once it is saved. */
export async function askAnswer(by, cards, old, done) {
  const asked = await post("answers", { by, cards, number: old?.number }).catch(complain);
  if (!asked) return;
  const several = asked.several_holders || asked.several_cards;
  const shown = new Map(shownIn(old, by)); // The cards seen, by holder.
  const rows = el("div", { class: "answers" });

  const save = async (entry) => (await saveEntry({ by, ...entry }, old?.number)) && done();
  const saveAnswers = () =>
    save({ suggested: cards, disproved_by: [...shown.keys()], shown: [...shown.values()] });

  function tap(holder, card) {
    const [had, seen] = [shown.has(holder), shown.get(holder) ?? []];
    if (!asked.several_holders) shown.clear();
    if (card) shown.set(holder, asked.several_cards ? toggled(seen, card) : [card]);
    else if (had && several) shown.delete(holder);
    else shown.set(holder, []);
    return several ? draw() : saveAnswers();
  }

  function row({ player, cards: choices, possible }) {
    const cardChip = (card) => {
      const advised = isMe(player) && card === asked.advice?.card;
      return chip(card, {
        kind: `${possible.includes(card) ? "" : "cleared"} ${advised ? "advised" : ""}`,
        pressed: shown.get(player)?.includes(card) ?? false,
        "aria-label": say("touch.answer.showed", { player, card }),
        "data-shown": card,
        onclick: () => tap(player, card),
      });
    };
    const you = isMe(player) && el("small", {}, say("touch.you"));
    const kind = `holder ${possible.length ? "" : "cleared"}`;
    const name = chip(
      player,
      { kind, pressed: shown.has(player), onclick: () => tap(player) },
      you,
    );
    return el("div", { class: "row", "data-holder": player }, name, choices.map(cardChip));
  }

  function nobody() {
    shown.clear();
    saveAnswers();
  }

  function draw() {
    const kind = asked.nobody ? "" : "cleared";
    const none = chip(say("touch.answer.nobody"), { kind, id: "nobody", onclick: nobody });
    keepingFocus(rows, () => fill(rows, asked.rivals.map(row), el("div", { class: "row" }, none)));
  }

  draw();
  const advice =
    asked.advice &&
    el(
      "p",
      { class: "advice" },
      icon("bulb"),
      el("span", {}, el("b", {}, say("touch.answer.show", asked.advice)), " ", asked.advice.reason),
    );
  const hasCards = asked.rivals.some((it) => it.cards.length > 0);
  const how = hasCards && el("p", { class: "aside" }, say("touch.answer.how"));
  const accused = () => save({ accused: cards });
  openSheet(
    "answer",
    say("touch.answer"),
    [el("p", { class: "told" }, asked.text), advice, how, rows],
    [
      button({ id: "accused", onclick: accused }, say("touch.answer.accused")),
      several && button({ id: "save", class: "primary", onclick: saveAnswers }, say("touch.save")),
    ],
  );
}

function shownIn(old, by) {
  const { disproved_by: holders = [], shown = [] } = old?.keys ?? {};
  const seen = (n) => (shown.length === holders.length ? shown[n] : []);
  return holders.map((holder, n) => [holder, seen(n)]).filter(([holder]) => holder !== by);
}
