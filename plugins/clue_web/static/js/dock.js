// What to do now. It draws the seat's status and menu, and knows no rules.

import { request, send } from "./answer.js";
import { focusBoard } from "./board.js";
import { openClaim } from "./claim.js";
import { button, byId, el, redraw } from "./dom.js";
import { endingButtons } from "./ending.js";
import { icon } from "./icons.js";
import { choice, die, token } from "./pieces.js";
import { awayButton } from "./players.js";
import { closeSheet, isSheetOpen, openSheet } from "./sheet.js";
import { change, view } from "./view.js";
import { say } from "./words.js";

const MOST_OPTIONS = 6; // Any more go on a sheet.

const dock = byId("dock");

// A sheet stops short of the dock, so that it never hides whose turn it is.
new ResizeObserver(() =>
  byId("game").style.setProperty("--dock", `${dock.offsetHeight}px`),
).observe(dock);

/** People whose absence matters to this seat now: the one waited for, and itself. */
function absences() {
  const { away = [], status, you } = view;
  return away.filter(({ player }) => player === you || player === status.waiting_for);
}

export function showStatus() {
  const { table, status, question } = view;
  const face = (word) => el("span", { class: "die face" }, word);
  redraw(byId("dice"), [table.dice, table.bonus, table.faces, table.turn], () => [
    table.dice.map(die),
    table.bonus ? el("b", { class: "bonus" }, table.bonus) : null,
    Object.values(table.faces).map(face),
  ]);
  const lasting = [...status.conditions, ...(question ? [] : absences())].map((it) => it.text);
  byId("prompt").textContent = status.headline;
  redraw(byId("news"), [lasting, status.news], () => [
    lasting.map((text) => el("b", {}, text, " ")),
    status.news.join(" "),
  ]);
  dock.classList.toggle("asked", Boolean(question));
}

export function showActions() {
  const { question, table, game, hurry } = view;
  const actions = byId("actions");
  const buttons = () => (table.ended ? endingButtons() : question ? offers(question) : idle());
  const shown = [game, table.ended, question ?? absences(), hurry];
  const isAdrift = [document.body, actions].includes(document.activeElement);
  const hadFocus = isAdrift || actions.contains(document.activeElement);
  if (!redraw(actions, shown, buttons) || !question || !hadFocus) return;
  const first = actions.querySelector(".primary");
  if (matchMedia("(hover: none)").matches) actions.focus({ preventScroll: true });
  else if (!first && question.ask.move) focusBoard();
  else (first ?? actions).focus({ preventScroll: true });
}

function idle() {
  const onclick = () => request("hurry");
  return [
    view.hurry && button({ class: "primary", "data-do": "hurry", onclick }, say("page.hurry")),
    absences().map(awayButton),
  ];
}

function offers({ menu, towards }) {
  const options = menu.choices.filter(({ kind }) => kind === "choose" || kind === "show");
  const listed = options.length > MOST_OPTIONS ? options : [];
  const isLast = ({ kind }) => kind === "end" || kind === "accuse";
  const direct = menu.choices.filter((it) => !listed.includes(it));
  const opener = (kind, style, id, onclick) =>
    button({ class: style, "data-do": kind, onclick }, say(id));
  return [
    listed.length > 0 && opener("options", "primary", "page.choose", () => openOptions(listed)),
    direct.filter((it) => !isLast(it)).map(offer),
    towards?.length > 0 && opener("towards", "", "page.head_for", () => openRoutes(towards)),
    direct.filter(isLast).map(offer),
    menu.missing.map(locked),
  ];
}

function offer(it) {
  const { kind, option, label, note, primary } = it;
  const style = primary ? "primary" : kind === "accuse" ? "quiet" : "";
  const isOption = kind === "show" || kind === "choose";
  return button(
    { class: style, "data-do": kind, title: note || null, onclick: () => play(it) },
    kind === "use" ? icon("bolt") : isOption && token(option),
    el("span", {}, label, isOption && note && el("small", {}, note)),
  );
}

/** A usual action that is not on offer, which says why. */
function locked({ kind, label, reason }) {
  const onclick = () => change({ callout: { text: reason } });
  const attributes = { class: "quiet locked", "data-missing": kind, title: reason, onclick };
  return button(attributes, icon("lock"), label);
}

export function play({ kind, label, answer, warning }) {
  if (!answer) return openClaim(kind);
  if (!warning) {
    if (!isSheetOpen("answer")) closeSheet();
    return send(answer);
  }
  openSheet("answer", say("page.sure"), el("p", { class: "reason" }, warning), [
    button({ onclick: () => closeSheet() }, say("page.go_back")),
    button({ class: "primary", "data-submit": "anyway", onclick: () => send(answer) }, label),
  ]);
}

function openOptions(options) {
  const option = (it) =>
    choice(it.label, { note: it.note, "data-option": it.option, onclick: () => play(it) });
  openSheet("answer", view.status.headline, el("div", { class: "choices" }, options.map(option)));
}

/** A move chosen by where it leads. */
function openRoutes(towards) {
  const way = ({ room, to, note }) =>
    choice(room, { note, "data-towards": room, onclick: () => send({ do: "move", to, room }) });
  openSheet("answer", say("page.head_for_title"), [
    el("p", { class: "aside" }, say("page.head_for_help")),
    el("div", { class: "choices" }, towards.map(way)),
  ]);
}
