// The sheet for whatever is learnt outside a suggestion: a card seen, named or lacked.

import { button, el, fill } from "../js/dom.js";
import { nameOf } from "../js/grid.js";
import { openSheet } from "../js/sheet.js";
import { say } from "../js/words.js";
import { chip, deck, entryTitle, group, keepingFocus, saveEntry, toggled } from "./parts.js";
import { notes } from "./state.js";

const KINDS = ["showed", "named", "has", "lacks", "has_one_of", "out"];

/** Start a new entry, or change an `old` one. Any further facts of that one stay as they are. */
export function openFact(old) {
  const keys = old?.keys ?? {};
  const first = KINDS.find((kind) => kind in keys) ?? KINDS[0];
  const { [first]: said = [], player, to = [], ...further } = keys;
  const form = {
    kind: first,
    owner: first === "out" ? said : player,
    cards: first === "out" ? [] : [said].flat(),
    to: old || !notes.table.me ? to : [notes.table.me],
  };
  const body = el("div");
  const save = button(
    { id: "save", class: "primary", onclick: () => saveEntry(entry(), old?.number) },
    say("touch.save"),
  );

  function entry() {
    const { kind, owner, cards } = form;
    if (kind === "out") return { out: owner };
    if (kind === "named") return { named: cards[0], player: owner };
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
    const offered = ["named", "out"].includes(form.kind) ? players : notes.owners;
    if (!offered.includes(form.owner)) form.owner = undefined;
    const option = (label, owner) =>
      chip(label, { pressed: form.owner === owner, "data-owner": owner, onclick: set({ owner }) });
    const nobody = form.kind === "named" && option(say("touch.fact.nobody"));
    const title = say(form.kind === "out" ? "touch.fact.who" : "touch.fact.whose");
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
        group(say("touch.fact.what"), "choices kinds", KINDS.map(kind)),
        owners(),
        form.kind === "showed" && witnesses(),
        form.kind !== "out" && deck(about),
      ),
    );
    const hasOwner = form.owner !== undefined || form.kind === "named";
    save.disabled = !(hasOwner && (form.cards.length || form.kind === "out"));
  }

  draw();
  openSheet("fact", old ? entryTitle(old.number) : say("touch.other"), body, save);
}
