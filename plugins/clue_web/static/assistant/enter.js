// Takes a suggestion or a question: whose turn it is, the cards, and then its answer.

import { button, byId, el, fill } from "../js/dom.js";
import { categoryOf, edition } from "../js/edition.js";
import { icon } from "../js/icons.js";
import { say } from "../js/words.js";
import { askAnswer } from "./answer.js";
import { openFact } from "./fact.js";
import { chip, cite, deck, group, isMe, keepingFocus, toggled } from "./parts.js";
import { notes, onChange, showTab } from "./state.js";

let draft, drawnFor;

function clear() {
  draft = { by: notes.turn, cards: [], old: null, asking: !notes.suggests };
}

function fillIn(by, cards, old, asking = !notes.suggests) {
  draft = { by, cards, old, asking };
  showTab("enter");
  draw();
}

/** Change a suggestion, a question or an accusation, from what it says now. */
export function changeClaim(entry) {
  const { by, suggested, accused, asked } = entry.keys;
  fillIn(by, suggested ?? accused ?? asked, entry, accused ? undefined : Boolean(asked));
}

/** Take down an entry that was missed, before this one. */
export const insertBefore = ({ number, version }) =>
  fillIn(notes.turn, [], { number, version, insert: true });

/** Take down a question about any cards. */
const noteQuestion = (old) => fillIn(draft.by, [], old, true);

/** Take down a suggestion of my own, whose cards are known already. */
export function suggest(cards) {
  fillIn(notes.table.me ?? notes.turn, cards, null);
  answer();
}

/** Whether the cards are one of each kind. */
function isClaim() {
  const kinds = edition.categories.length;
  return draft.cards.length === kinds && new Set(draft.cards.map(categoryOf)).size === kinds;
}

const isComplete = () => (draft.asking ? draft.cards.length > 0 : isClaim());

const answer = () => askAnswer({ ...draft, isClaim: isClaim() }, startOver);

function startOver() {
  clear();
  draw();
}

function pick(card) {
  const wasComplete = isComplete();
  const stays = (it) => draft.asking || it === card || categoryOf(it) !== categoryOf(card);
  draft.cards = toggled(draft.cards.filter(stays), card);
  draw();
  if (isComplete() && !wasComplete && !draft.asking && !draft.old?.keys) answer();
}

/** The best suggestion in the room that is picked, or else anywhere. */
function idea() {
  const isHere = (it) => isMe(draft.by) && draft.cards.includes(it.room);
  return notes.ideas.find(isHere) ?? notes.ideas[0];
}

function title() {
  const { old, asking } = draft;
  if (old) return say(old.insert ? "touch.inserting" : "touch.changing", { number: old.number });
  return say(asking && notes.suggests ? "touch.asking" : "touch.turn");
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
  const starred = isMe(draft.by) && !draft.old && !draft.asking ? (idea()?.cards ?? []) : [];
  const about = (card) => ({
    standing: `${notes.cards[card] ?? ""} ${starred.includes(card) ? "advised" : ""}`,
    title: notes.cards[card] && say(`touch.card.${notes.cards[card]}`),
    pressed: draft.cards.includes(card),
    onclick: () => pick(card),
  });
  const { old } = draft;
  const last = notes.entries.at(-1);
  const showLast = !old && last?.number > 0;
  const node = byId("enter");
  keepingFocus(node, () =>
    fill(
      node,
      group(title(), "choices seats", notes.table.players.map(player)),
      deck(about),
      !old?.keys && button({ id: "other", onclick: () => openFact(old, noteQuestion) }, icon("plus"), say("touch.other")),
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
  if (draft.old || isComplete() || (draft.asking && notes.suggests))
    return fill(
      node,
      button({ onclick: startOver }, say("touch.cancel")),
      button(
        { class: "primary", id: "go-on", disabled: !isComplete(), onclick: answer },
        say("touch.go_on"),
      ),
    );
  const text = best ? say("touch.tip", { claim: best.text }) : (notes.ask_for ?? say("touch.tip.solved"));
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
