// The assistant's frame: how the envelope stands, the tabs and the menu.

import { complain, download } from "../js/connection.js";
import { button, byId, el, fill } from "../js/dom.js";
import { icon } from "../js/icons.js";
import { closeSheet, openSheet } from "../js/sheet.js";
import { say } from "../js/words.js";
import "./log.js";
import "./odds.js";
import { isSettingUp, openSetup, uploader } from "./setup.js";
import { change, load, news, notes, onChange, showTab } from "./state.js";

function standing() {
  if (!notes.conflict.length) {
    const text = notes.solved ? notes.standing : news || notes.standing;
    return el("p", { class: (notes.solved || news) && "news" }, text);
  }
  const onclick = () => showTab("log");
  return button({ class: "danger", onclick }, icon("warning"), say("touch.conflict.see"));
}

function openMenu() {
  const item = (id, sign, action) => {
    const onclick = () => {
      closeSheet();
      action();
    };
    return button({ "data-do": id, onclick }, icon(sign), say(`touch.${id}`));
  };
  const upload = uploader(() => showTab("enter"));
  upload.addEventListener("change", () => closeSheet());
  openSheet("menu", say("touch.menu"), [
    item("table", "pencil", () => openSetup({ correcting: true })),
    item("new", "plus", openSetup),
    item("download", "download", () => download("download").catch(complain)),
    upload,
    el("p", { class: "aside" }, say("touch.saved")),
  ]);
}

let wasInConflict = false;

onChange(() => {
  if (!notes) return isSettingUp() || openSetup();
  byId("notes").hidden = isSettingUp();
  byId("revert").disabled = !notes.can_revert;
  fill(byId("standing"), standing());
  const inConflict = notes.conflict.length > 0;
  if (inConflict && !wasInConflict) {
    showTab("log");
    byId("log").scrollTo(0, 0);
  }
  wasInConflict = inConflict;
});

fill(byId("revert"), icon("undo")).addEventListener("click", () => change("revert", {}));
fill(byId("menu"), icon("menu")).addEventListener("click", openMenu);
for (const tab of byId("tabs").children)
  tab.addEventListener("click", () => showTab(tab.dataset.tab));

// A terminal, an editor or another phone may have changed the file while this page was away.
document.addEventListener("visibilitychange", () => document.hidden || isSettingUp() || load());

showTab("enter");
load();
