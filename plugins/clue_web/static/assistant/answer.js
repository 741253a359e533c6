// The sheet that takes the answer to a suggestion or a question: who showed a card, and which if it was seen.

import { complain, post } from "../js/connection.js";
import { button, el, fill } from "../js/dom.js";
import { icon } from "../js/icons.js";
import { openSheet } from "../js/sheet.js";
import { say } from "../js/words.js";
import { chip, group, isMe, keepingFocus, saveEntry, toggled } from "./parts.js";
import { notes } from "./state.js";

const MISSED = "?";

/** `old` is the entry that is being changed, if any. `done` is called once it is saved. */
export async function askAnswer({ by, cards, old, asking, isClaim }, done) {
  const others = notes.table.players.filter((player) => player !== by);
  const form = {
    of: others.find((player) => player === old?.keys?.of),
    declined: others.filter((player) => old?.keys?.declined?.includes(player)),
  };
  const ask = () =>
    post("answers", { by, cards, asking, number: old?.number, ...form }).catch(complain);
  let asked = await ask();
  if (!asked) return;
  let hasRefusals = form.declined.length > 0;
  const several = asked.several_holders || asked.several_cards;
  const shown = new Map(shownIn(old, by)); // The cards seen, by holder.
  const body = el("div");

  const save = async (entry) => (await saveEntry({ by, ...entry }, old)) && done();
  const saveAnswers = () =>
    save({
      [asking ? "asked" : "suggested"]: cards,
      ...form,
      disproved_by: [...shown.keys()],
      shown: [...shown.values()],
    });

  /** Change who was asked, or who refused. */
  const set = (changes) => async () => {
    Object.assign(form, changes);
    form.declined = form.declined.filter((player) => !form.of || player === form.of);
    asked = (await ask()) ?? asked;
    for (const holder of shown.keys())
      if (!asked.rivals.some((it) => it.player === holder)) shown.delete(holder);
    draw();
  };

  function tap(holder, card) {
    const [had, seen] = [shown.has(holder), shown.get(holder) ?? []];
    if (!asked.several_holders) shown.clear();
    shown.delete(MISSED);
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

  function missed() {
    shown.clear();
    shown.set(MISSED, []);
    saveAnswers();
  }

  function whom() {
    const one = (label, of) =>
      chip(label, { pressed: form.of === of, "data-of": of, onclick: set({ of }) });
    const chips = [one(say("touch.fact.everyone")), others.map((it) => one(it, it))];
    return group(say("touch.answer.of"), "choices seats", chips);
  }

  function refusals() {
    if (!hasRefusals) {
      const onclick = () => {
        hasRefusals = true;
        draw();
      };
      return button({ id: "refusal", onclick }, say("touch.answer.refusal"));
    }
    const one = (player) =>
      chip(player, {
        pressed: form.declined.includes(player),
        "data-declined": player,
        onclick: set({ declined: toggled(form.declined, player) }),
      });
    const players = form.of ? [form.of] : others;
    return group(say("touch.answer.refused"), "choices seats", players.map(one));
  }

  function draw() {
    const kind = asked.nobody ? "" : "cleared";
    const label = say(form.declined.length ? "touch.fact.nobody" : "touch.answer.nobody");
    const none = chip(label, { kind, id: "nobody", onclick: nobody });
    const unknown =
      asked.rivals.length > 1 &&
      chip(say("touch.answer.missed"), { id: "missed", onclick: missed });
    const advice =
      asked.advice &&
      el(
        "p",
        { class: "advice" },
        icon("bulb"),
        el(
          "span",
          {},
          el("b", {}, say("touch.answer.show", asked.advice)),
          " ",
          asked.advice.reason,
        ),
      );
    const lastRow = el("div", { class: "row" }, none, unknown);
    const hasCards = asked.rivals.some((it) => it.cards.length > 0);
    keepingFocus(body, () =>
      fill(
        body,
        el("p", { class: "told" }, asked.text),
        asking && others.length > 1 && whom(),
        advice,
        hasCards && el("p", { class: "aside" }, say("touch.answer.how")),
        el("div", { class: "answers" }, asked.rivals.map(row), lastRow),
        refusals(),
      ),
    );
  }

  draw();
  const accused = () => save({ accused: cards });
  const foot = [
    isClaim && button({ id: "accused", onclick: accused }, say("touch.answer.accused")),
    several && button({ id: "save", class: "primary", onclick: saveAnswers }, say("touch.save")),
  ];
  openSheet("answer", say("touch.answer"), body, (isClaim || several) && foot);
}

function shownIn(old, by) {
  const { disproved_by: holders = [], shown = [] } = old?.keys ?? {};
  const seen = (n) => (shown.length === holders.length ? shown[n] : []);
  return holders.map((holder, n) => [holder, seen(n)]).filter(([holder]) => holder !== by);
}
