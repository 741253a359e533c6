// Takes a suggestion: whose turn it is, a card of each kind, and then its answer.

import { button, byId, el, fill } from "../js/dom.js";
import { categoryOf, edition } from "../js/edition.js";
import { icon } from "../js/icons.js";
import { say } from "../js/words.js";
import { askAnswer } from "./answer.js";
import { openFact } from "./fact.js";
import { chip, cite, deck, group, isMe, keepingFocus } from "./parts.js";
import { notes, onChange, showTab } from "./state.js";

let draft, drawnFor;

function clear() {
  draft = { by: notes.turn, picks: new Map(), old: null };
}

function fillIn(by, cards, old) {
  draft = { by, picks: new Map(cards.map((card) => [categoryOf(card), card])), old };
  showTab("enter");
  draw();
}

/** Change a suggestion or an accusation, from what it says now. */
export const changeClaim = (entry) =>
  fillIn(entry.keys.by, entry.keys.suggested ?? entry.keys.accused, entry);

/** Take down a suggestion of my own, whose cards are known already. */
export function suggest(cards) {
  fillIn(notes.table.me ?? notes.turn, cards, null);
  answer();
}

const isComplete = () => draft.picks.size === edition.categories.length;

const answer = () => askAnswer(draft.by, [...draft.picks.values()], draft.old, startOver);

function startOver() {
  clear();
  draw();
}

function pick(card) {
  const [kind, wasComplete] = [categoryOf(card), isComplete()];
  if (draft.picks.get(kind) === card) draft.picks.delete(kind);
  else draft.picks.set(kind, card);
  draw();
  if (isComplete() && !wasComplete && !draft.old) answer();
}

/** The best suggestion in the room that is picked, or else anywhere. */
function idea() {
  const room = isMe(draft.by) && draft.picks.get("rooms");
  return notes.ideas.find((it) => it.room === room) ?? notes.ideas[0];
}

function player(name) {
  const onclick = () => {
    draft.by = name;
    draw();
  };
  const kind = notes.out.includes(name) ? "cleared" : "";
  const you = isMe(name) && el("small", {}, say("touch.you"));
  return chip(name, { kind, pressed: name === draft.by, "data-player": name, onclick }, you);
}

function draw() {
  const starred = isMe(draft.by) && !draft.old ? (idea()?.cards ?? []) : [];
  const about = (card) => ({
    standing: `${notes.cards[card] ?? ""} ${starred.includes(card) ? "advised" : ""}`,
    title: notes.cards[card] && say(`touch.card.${notes.cards[card]}`),
    pressed: draft.picks.get(categoryOf(card)) === card,
    onclick: () => pick(card),
  });
  const { old } = draft;
  const title = old ? say("touch.changing", { number: old.number }) : say("touch.turn");
  const last = notes.entries.at(-1);
  const showLast = !old && last?.number > 0;
  const node = byId("enter");
  keepingFocus(node, () =>
    fill(
      node,
      group(title, "choices seats", notes.table.players.map(player)),
      deck(about),
      !old && button({ id: "other", onclick: () => openFact() }, icon("plus"), say("touch.other")),
      showLast && el("p", { class: "aside" }, cite(last.number), last.text),
      el("p", { class: "aside" }, say("touch.key")),
    ),
  );
  drawTip();
}

/** Always in sight: the best suggestion, or the way on from cards that are all picked. */
function drawTip() {
  const best = idea();
  const node = byId("tip");
  if (draft.old || isComplete())
    return fill(
      node,
      button({ onclick: startOver }, say("touch.cancel")),
      button(
        { class: "primary", id: "go-on", disabled: !isComplete(), onclick: answer },
        say("touch.go_on"),
      ),
    );
  const text = best ? say("touch.tip", { claim: best.text }) : say("touch.tip.solved");
  return fill(
    node,
    button(
      { class: "quiet tip", onclick: () => showTab("best") },
      icon("bulb"),
      el("span", {}, text),
    ),
  );
}

onChange(() => {
  if (!notes) return;
  if (drawnFor !== notes.version) clear();
  drawnFor = notes.version;
  draw();
});
