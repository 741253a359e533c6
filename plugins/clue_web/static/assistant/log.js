// The entries, each of which can be changed in place, and any conflict among them.

import { button, byId, el, fill } from "../js/dom.js";
import { icon } from "../js/icons.js";
import { closeSheet, openSheet } from "../js/sheet.js";
import { say } from "../js/words.js";
import { changeClaim, insertBefore } from "./enter.js";
import { openFact } from "./fact.js";
import { cite, entryTitle, saveEntry, stepList } from "./parts.js";
import { openSetup } from "./setup.js";
import { notes, onChange } from "./state.js";

function openEntry(entry) {
  const { number, keys, text } = entry;
  function edit() {
    if (keys && !keys.by) return openFact(entry);
    closeSheet();
    return keys ? changeClaim(entry) : openSetup({ correcting: true });
  }
  function insert() {
    closeSheet();
    insertBefore(entry);
  }
  const body = [
    el("p", { class: "told" }, text),
    keys && button({ id: "insert", onclick: insert }, icon("plus"), say("touch.insert")),
  ];
  openSheet("entry", entryTitle(number), body, [
    keys &&
      button(
        { id: "remove", class: "danger", onclick: () => saveEntry(null, entry) },
        say("touch.remove"),
      ),
    button({ id: "change", class: "primary", onclick: edit }, icon("pencil"), say("touch.change")),
  ]);
}

function item(entry) {
  const { number, text, conflicts } = entry;
  const label = el("span", {}, cite(number), text);
  const attributes = {
    class: conflicts && "conflicts",
    "data-entry": number,
    onclick: () => openEntry({ ...entry, version: notes.version }),
  };
  return el("li", {}, button(attributes, label, icon(conflicts ? "warning" : "pencil")));
}

const list = (entries) => el("ol", { class: "items" }, entries.toReversed().map(item));

function miscount() {
  const onclick = () => openSetup({ correcting: true });
  const label = [el("span", {}, notes.miscount), icon("warning")];
  const sizes = button({ id: "miscount", class: "conflicts", onclick }, label);
  return el("ul", { class: "items" }, el("li", {}, sizes));
}

function conflict() {
  return el(
    "div",
    { id: "conflict" },
    el("h2", {}, say("touch.conflict")),
    el("p", { class: "aside" }, say("touch.conflict.mend")),
    list(notes.entries.filter((entry) => entry.conflicts)),
    notes.miscount && miscount(),
    el("details", {}, el("summary", {}, say("touch.conflict.why")), stepList(notes.conflict)),
  );
}

onChange(() => {
  if (!notes) return;
  fill(
    byId("log"),
    notes.conflict.length > 0 && conflict(),
    el("h2", {}, say("touch.log")),
    notes.warnings.map((warning) => el("p", { class: "aside" }, warning)),
    notes.entries.length
      ? list(notes.entries)
      : el("p", { class: "aside" }, say("touch.log.empty")),
  );
});
