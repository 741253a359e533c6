// What to do now. It draws the seat's status and menu, and knows no rules.

import { request, send } from "./answer.js";
import { focusBoard } from "./board.js";
import { openClaim } from "./claim.js";
import { button, byId, el, fill, redraw, rowsOf } from "./dom.js";
import { endingButtons } from "./ending.js";
import { icon } from "./icons.js";
import { choice, die, token } from "./pieces.js";
import { awayButton } from "./players.js";
import { closeSheet, isSheetOpen, openSheet } from "./sheet.js";
import { change, view } from "./view.js";
import { say } from "./words.js";

// The kinds of choice that go behind one button, in turn, until the buttons fit.
const FOLDS = [[], ["use"], ["use", "move"], ["use", "move", "choose", "show"]];

const [dock, actions] = [byId("dock"), byId("actions")];

addEventListener("resize", () => change());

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
  const missed = question ? [] : absences().filter(({ bot }) => !bot);
  const lasting = [...status.conditions, ...missed].map((it) => it.text);
  byId("prompt").textContent = status.headline;
  redraw(byId("news"), [lasting, status.news], () => [
    lasting.map((text) => el("b", {}, text, " ")),
    status.news.join(" "),
  ]);
  dock.classList.toggle("asked", Boolean(question));
}

export function showActions() {
  const { question, table, game, hurry } = view;
  const buttons = () => (table.ended ? endingButtons() : !question && idle());
  const shown = [game, table.ended, question ?? absences(), hurry, dock.clientWidth];
  const isAdrift = [document.body, actions].includes(document.activeElement);
  const hadFocus = isAdrift || actions.contains(document.activeElement);
  if (!redraw(actions, shown, buttons) || !question) return;
  fitOffers(question);
  if (!hadFocus) return;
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

const isOption = ({ kind }) => kind === "choose" || kind === "show";

/** The buttons take one row if they can, or for a rule's options two, so as to hide nothing. */
function fitOffers(question) {
  const mostRows = question.menu.choices.some(isOption) ? 2 : 1;
  for (const kinds of FOLDS) {
    fill(actions, offers(question, kinds));
    for (const isTight of [false, true]) {
      actions.classList.toggle("tight", isTight);
      if (rowsOf(actions.children) <= mostRows) return;
    }
  }
}

function offers({ menu, towards = [] }, kinds) {
  const [usual, ...alike] = menu.choices.filter((it) => it.primary);
  const folded = (isOfGroup, least = 2) => {
    const group = menu.choices.filter((it) => isOfGroup(it) && kinds.includes(it.kind));
    const rest = group.filter((it) => alike.length || it !== usual);
    return rest.length >= least ? rest : [];
  };
  const options = folded(isOption);
  const uses = folded((it) => it.kind === "use", 1);
  const rooms = folded((it) => it.kind === "move");
  const direct = menu.choices.filter((it) => ![...options, ...uses, ...rooms].includes(it));
  const isLast = ({ kind }) => kind === "end" || kind === "accuse";
  const lead = direct.some((it) => it.primary) ? "" : "primary";
  const opener = (kind, style, id, onclick, sign) =>
    button({ class: style, "data-do": kind, onclick }, sign, caption(say(id)));
  const list = (title, choices) => () => openOptions(title, choices);
  const routes = () => openRoutes(rooms, towards);
  return [
    options.length > 0 &&
      opener("options", lead, "page.choose", list(view.status.headline, options)),
    direct.filter((it) => !isLast(it)).map(offer),
    rooms.length > 0
      ? opener("towards", lead, "page.go_to", routes)
      : towards.length > 0 && opener("towards", "", "page.head_for", routes),
    uses.length > 0 && opener("uses", "", "page.use", list(say("page.use"), uses), icon("bolt")),
    direct.filter(isLast).map(offer),
    menu.missing.map(locked),
  ];
}

/** The styles give it the width that two lines need. */
function caption(text, note) {
  const node = el("span", { class: "words" }, text, note && el("small", {}, note));
  node.style.setProperty("--length", text.length);
  return node;
}

function offer(it) {
  const { kind, option, label, note, primary } = it;
  const style = primary ? "primary" : kind === "accuse" ? "quiet" : "";
  return button(
    { class: style, "data-do": kind, title: note || null, onclick: () => play(it) },
    kind === "use" ? icon("bolt") : isOption(it) && token(option),
    caption(label, isOption(it) && note),
  );
}

/** A usual action that is not on offer, which says why. */
function locked({ kind, label, reason }) {
  const onclick = () => change({ callout: { text: reason } });
  const attributes = { class: "quiet locked", "data-missing": kind, title: reason, onclick };
  return button(attributes, icon("lock"), caption(label));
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

function openOptions(title, options) {
  const option = (it) =>
    choice(it.option, { note: it.note, "data-option": it.option, onclick: () => play(it) });
  openSheet("answer", title, el("div", { class: "choices options" }, options.map(option)));
}

/** A move chosen by where it leads: into one of the `rooms` in reach, or `towards` another. */
function openRoutes(rooms, towards) {
  const way = (room, note, onclick) => choice(room, { note, "data-towards": room, onclick });
  const near = rooms.map((it) => way(it.option, it.note, () => play(it)));
  const far = towards.map(({ room, to, note }) =>
    way(room, note, () => send({ do: "move", to, room })),
  );
  const part = (text, ways) =>
    ways.length > 0 && [
      el("p", { class: "aside" }, say(text)),
      el("div", { class: "choices" }, ways),
    ];
  openSheet("answer", say("page.head_for_title"), [
    part("page.in_reach", near),
    part("page.head_for_help", far),
  ]);
}
