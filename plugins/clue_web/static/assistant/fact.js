// The sheet for whatever is learnt outside a suggestion: a card seen, named, lacked or moved.

import { button, el, fill } from "../js/dom.js";
import { nameOf } from "../js/grid.js";
import { closeSheet, openSheet } from "../js/sheet.js";
import { say } from "../js/words.js";
import { chip, deck, entryTitle, group, isMe, keepingFocus, saveEntry, toggled } from "./parts.js";
import { notes } from "./state.js";

const KINDS = ["showed", "gave", "named", "has", "lacks", "has_one_of", "out"];
const MOST_UNSEEN = 6; // On offer. A whole hand is dealt out to several, so each gets few.

/** Start a new entry, or change an `old` one. Any further facts of that one stay as they are.
 * `noteQuestion` takes over if cards were asked for, which goes as a suggestion does. */
export function openFact(old, noteQuestion) {
  const keys = old?.keys ?? {};
  const first = KINDS.find((kind) => kind in keys) ?? KINDS[0];
  const { [first]: said = [], player, to = [], ...further } = keys;
  const form = {
    kind: first,
    owner: first === "out" ? said : player,
    cards: first === "out" || typeof said === "number" ? [] : [said].flat(),
    to: old?.keys || !notes.table.me ? to : [notes.table.me],
    receiver: first === "gave" ? to[0] : undefined,
    unseen: typeof said === "number" ? said : 1,
  };
  const body = el("div");
  const save = button(
    { id: "save", class: "primary", onclick: () => saveEntry(entry(), old) },
    say("touch.save"),
  );

  function entry() {
    const { kind, owner, cards } = form;
    if (kind === "out") return { out: owner };
    if (kind === "named") return { named: cards[0], player: owner };
    if (kind === "gave")
      return { player: owner, gave: cards.length ? cards : form.unseen, to: form.receiver };
    if (kind === "showed") return { player: owner, showed: cards, to: form.to };
    return { ...further, player: owner, [kind]: [...(further[kind] ?? []), ...cards] };
  }

  const set = (changes) => () => {
    Object.assign(form, changes);
    if (form.kind === "named") form.cards = form.cards.slice(-1);
    draw();
  };

  function owners() {
    const { players } = notes.table;
    const piles = form.kind === "gave" ? notes.owners.slice(0, -1) : notes.owners;
    const offered = ["named", "out"].includes(form.kind) ? players : piles;
    if (!offered.includes(form.owner)) form.owner = undefined;
    const option = (label, owner) =>
      chip(label, { pressed: form.owner === owner, "data-owner": owner, onclick: set({ owner }) });
    const nobody = form.kind === "named" && option(say("touch.fact.nobody"));
    const title = say({ out: "touch.fact.who", gave: "touch.fact.giver" }[form.kind] ?? "touch.fact.whose");
    return group(
      title,
      "choices seats",
      offered.map((it) => option(nameOf(it), it)),
      nobody,
    );
  }

  function witnesses() {
    const one = (name) =>
      chip(name, {
        pressed: form.to.includes(name),
        "data-to": name,
        onclick: set({ to: toggled(form.to, name) }),
      });
    const all = chip(say("touch.fact.everyone"), {
      pressed: !form.to.length,
      onclick: set({ to: [] }),
    });
    return group(say("touch.fact.to"), "choices seats", notes.table.players.map(one), all);
  }

  const isMyHandover = () => [form.owner, form.receiver].some(isMe);

  function handover() {
    const one = (receiver) =>
      chip(receiver, {
        pressed: form.receiver === receiver,
        disabled: receiver === form.owner,
        "data-to": receiver,
        onclick: set({ receiver }),
      });
    const number = (_, n) =>
      chip(`${n + 1}`, {
        pressed: !form.cards.length && form.unseen === n + 1,
        "data-unseen": n + 1,
        onclick: set({ unseen: n + 1, cards: [] }),
      });
    const numbers = Array.from({ length: Math.max(MOST_UNSEEN, form.unseen) }, number);
    return [
      group(say("touch.fact.receiver"), "choices seats", notes.table.players.map(one)),
      !isMyHandover() && group(say("touch.fact.unseen"), "choices seats", numbers),
    ];
  }

  function isComplete() {
    const { kind, owner, receiver, cards } = form;
    if (owner === undefined && kind !== "named") return false;
    if (kind !== "gave") return cards.length > 0 || kind === "out";
    return Boolean(receiver) && receiver !== owner && (cards.length > 0 || !isMyHandover());
  }

  function question() {
    const onclick = () => {
      closeSheet();
      noteQuestion(old);
    };
    return chip(say("touch.fact.asked"), { "data-kind": "asked", onclick });
  }

  function draw() {
    const kind = (it) =>
      chip(say(`touch.fact.${it}`), {
        pressed: form.kind === it,
        "data-kind": it,
        onclick: set({ kind: it }),
      });
    const about = (card) => ({
      pressed: form.cards.includes(card),
      onclick: set({ cards: toggled(form.cards, card) }),
    });
    keepingFocus(body, () =>
      fill(
        body,
        group(say("touch.fact.what"), "choices kinds", KINDS.map(kind), noteQuestion && question()),
        owners(),
        form.kind === "showed" && witnesses(),
        form.kind === "gave" && handover(),
        form.kind !== "out" && deck(about),
      ),
    );
    save.disabled = !isComplete();
  }

  draw();
  openSheet("fact", old?.keys ? entryTitle(old.number) : say("touch.other"), body, save);
}
