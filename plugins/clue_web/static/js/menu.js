// The buttons at the top, and their sheets: the rules, the edition's story, and the settings.

import { isOn, turn } from "./alerts.js";
import { request } from "./answer.js";
import { button, byId, el, redraw } from "./dom.js";
import { edition } from "./edition.js";
import { lastEnding, recordButton, reopenEnding } from "./ending.js";
import { askForHint } from "./hint.js";
import { icon } from "./icons.js";
import { drafts } from "./memory.js";
import { picture } from "./pieces.js";
import { closeSheet, openSheet } from "./sheet.js";
import { view } from "./view.js";
import { say } from "./words.js";

export function showHelp() {
  const hints = Boolean(view.you) && !view.replay && view.notes.level !== "seen";
  const tool = (name, sign, id, onclick) =>
    button({ id: name, class: "quiet", onclick }, icon(sign), el("span", {}, say(id)));
  redraw(byId("help"), [hints], () => [
    hints && tool("open-hint", "bulb", "page.hint", askForHint),
    tool("open-rules", "book", "page.rules", openRules),
    tool("open-menu", "menu", "page.menu", openMenu),
  ]);
  if (hints) byId("open-hint").disabled = !view.question || Boolean(view.lost);
}

/** An edition's story opens a table's first game, but not a page that is loaded again later. */
export function openOnce() {
  if (view.opened) return;
  view.opened = true;
  const isFirstRound = !view.game && view.table.turn <= view.table.players.length;
  if (edition.theme.story && !drafts.get("opened") && isFirstRound) {
    openStory();
    if (view.you) byId("sheet").addEventListener("close", () => request("ready"), { once: true });
  }
  drafts.set("opened", true);
}

function openStory() {
  const { cover, story } = edition.theme;
  const paragraphs = story.split(/\n\s*\n/).map((text) => el("p", {}, text.trim()));
  const begin = { class: "primary", "data-submit": "begin", onclick: () => closeSheet() };
  const body = [cover && el("div", { class: "cover" }, picture(cover)), paragraphs];
  openSheet("opening", edition.name, body, button(begin, say("page.begin")));
}

function openMenu() {
  const item = (sign, id, onclick) => button({ onclick }, icon(sign), say(id));
  const toggle = (alert, id) => {
    const onchange = ({ target }) => turn(alert, target.checked);
    const box = el("input", { type: "checkbox", name: alert, checked: isOn(alert), onchange });
    return el("label", {}, box, say(id));
  };
  const { you, people, table } = view;
  const isPlaying = !table.ended && table.players.some((it) => it.name === you && !it.stand_in);
  const handOver = () => request("hand-over", { player: you }).then(() => closeSheet("menu"));
  const leave = { class: "button", href: view.leave, target: "_top" };
  openSheet("menu", edition.name, [
    el("p", { class: "aside" }, view.table.you),
    item("book", "page.rules", openRules),
    edition.theme.story && item("envelope", "page.opening", openStory),
    lastEnding && lastEnding.game !== view.game && item("undo", "page.last_game", reopenEnding),
    recordButton(),
    isPlaying && people.length > 1 && !view.leave && item("bot", "page.hand_over", handOver),
    view.leave && el("a", leave, icon("home"), say("page.leave")),
    view.you &&
      !view.replay && [
        toggle("sound", "page.sound"),
        "vibrate" in navigator && toggle("vibration", "page.vibration"),
      ],
  ]);
}

/** Those that differ from the boxed game come first. */
function openRules() {
  const rule = ({ title, text }) =>
    el("li", {}, title && el("b", {}, title), text.slice(title?.length ?? 0));
  const part = (id, rules) =>
    rules.length > 0 && [el("h3", {}, say(id)), el("ul", {}, rules.map(rule))];
  const special = edition.rules.filter((it) => it.differs);
  const usual = edition.rules.filter((it) => !it.differs);
  openSheet("rules", say("page.rules"), [
    part("page.rules_here", special),
    part(special.length ? "page.rules_as_usual" : "page.how_to_play", usual),
    part("page.by_keyboard", [{ text: say("page.keys") }]),
  ]);
}
