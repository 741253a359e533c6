// The host's page: the tables, and the form for another.

import { complain, follow, get, onConnection, post } from "../js/connection.js";
import { button, byId, el, fill, redraw } from "../js/dom.js";
import { closeSheet, openSheet } from "../js/sheet.js";
import { learn, say } from "../js/words.js";
import { gameForm } from "./form.js";
import { LANGUAGES, chooseLanguage, inLanguage, language } from "./language.js";
import { busy, list, setup, tableTeams } from "./parts.js";

const cards = new Map(); // By table, so that a change at one redraws no other.
const joined = el("p", { class: "joined", role: "status" });
let choices;
let tables = [];
let inviting; // The number of the table whose invitation was opened last.

const ask = (path, data) => post(inLanguage(path), data);

function action(sentence, work, kind = "") {
  const onclick = () => busy(node, () => Promise.resolve(work()).catch(complain));
  const node = button(
    { class: kind, "data-do": sentence.split(".").at(-1), onclick },
    say(sentence),
  );
  return node;
}

const visit = (key, sentence) =>
  el("a", { class: "button", href: `../${key}/`, target: "_blank" }, say(sentence));

/** A flag is set as code, which no line break splits. */
const withFlags = (text) =>
  text.split(/(--\w+ [\d.]*\d)/).map((part, n) => (n % 2 ? el("code", {}, part) : part));

function showLink(title, text, { key, url }, sentence, more) {
  const address = el("input", {
    value: url,
    readonly: true,
    "aria-label": say("lobby.link.address"),
  });
  const copied = el("p", { class: "aside", role: "status" });
  const copy = () => {
    address.select();
    // The clipboard's own API is missing from a page that is served in plain HTTP.
    if (document.execCommand("copy")) copied.textContent = say("lobby.link.copied");
  };
  const share = () => navigator.share({ url }).catch(() => {});
  const body = [
    el("p", {}, text),
    choices.shared
      ? el("img", { class: "qr", src: `qr/${key}`, alt: say("lobby.link.code") })
      : el("p", { class: "private" }, withFlags(say("lobby.link.private"))),
    el("div", { class: "address" }, address, action("lobby.link.copy", copy)),
    copied,
    more,
  ];
  const buttons = [
    navigator.share && action("lobby.link.share", share),
    sentence && visit(key, sentence),
  ];
  openSheet("link", title, body, buttons.some(Boolean) && buttons);
}

function invite({ number, invitation, watch }) {
  const title = say("lobby.invitation", { number });
  if (watch) return showLink(title, say("lobby.invitation.late"), invitation);
  showLink(title, say("lobby.invitation.about"), invitation, "lobby.table.join", joined);
  inviting = number;
  showJoined();
}

/** An open invitation says who has come, and makes way when the game starts. */
function showJoined() {
  const table = tables.find(({ number }) => number === inviting);
  const names = table?.guests.map(({ name }) => name) ?? [];
  fill(joined, table && el("b", {}, stateOf(table)), " ", list(names));
  if (table && table.state !== "waiting" && joined.isConnected) closeSheet();
}

const stateOf = ({ state, guests, people }) =>
  say(`lobby.state.${state}`, { joined: guests.length, people });

function confirm(title, text, sentence, work) {
  const yes = action(sentence, () => (closeSheet(), work()), "danger");
  openSheet("confirm", title, el("p", {}, text), [action("lobby.cancel", () => closeSheet()), yes]);
}

function guestRow(table, { name, character, away, bot }) {
  const about = (route) => ask(`tables/${table.number}/${route}`, { player: character });
  const newLink = async () =>
    showLink(
      say("lobby.guest.link", { name }),
      say("lobby.guest.link.about"),
      await about("new-link"),
    );
  const renew = () =>
    confirm(
      say("lobby.guest.link", { name }),
      say("lobby.guest.link.warning"),
      "lobby.guest.new_link",
      newLink,
    );
  const [isPlaying, isLive] = [table.state === "playing", Boolean(table.watch)];
  const note = bot ? say("lobby.guest.bot") : away && isPlaying ? say("lobby.guest.away") : null;
  const label = el(
    "span",
    { class: "label" },
    el("b", {}, name, " ", note && el("span", { class: "badge" }, note)),
    el("small", {}, character),
  );
  const buttons = [
    table.state === "waiting" && action("lobby.guest.remove", () => about("remove"), "quiet"),
    isPlaying && !bot && action("lobby.guest.hand_over", () => about("hand-over"), "quiet"),
    isLive && action("lobby.guest.new_link", renew, "quiet"),
  ];
  return el("li", { "data-player": character }, label, el("span", { class: "buttons" }, buttons));
}

function tableCard(table) {
  const { number, state, guests } = table;
  const start = () => ask(`tables/${number}/start`);
  const close = () =>
    confirm(
      say("lobby.table", { number }),
      say("lobby.table.close.warning"),
      "lobby.table.close",
      () => ask(`tables/${number}/close`),
    );
  const isWaiting = state === "waiting";
  return [
    el("p", { class: "caption" }, say("lobby.table", { number })),
    el("h2", {}, table.name),
    el("p", { class: `state ${state}` }, stateOf(table)),
    setup(table),
    tableTeams(table),
    guests.length > 0 &&
      el(
        "ul",
        { class: "rows" },
        guests.map((guest) => guestRow(table, guest)),
      ),
    el(
      "div",
      { class: "buttons" },
      action("lobby.table.invite", () => invite(table), isWaiting ? "primary" : ""),
      isWaiting && guests.length > 0 && action("lobby.table.start", start),
      state === "stopped" && action("lobby.table.retry", start, "primary"),
      table.watch && visit(table.watch, "lobby.table.watch"),
      action("lobby.table.close", close, "quiet"),
    ),
  ];
}

function showTables(all) {
  tables = all;
  showJoined();
  for (const [number, card] of cards)
    if (!tables.some((table) => table.number === number)) {
      card.remove();
      cards.delete(number);
    }
  for (const table of [...tables].reverse()) {
    if (!cards.has(table.number)) {
      cards.set(table.number, el("section", { class: "panel", "data-table": table.number }));
      byId("tables").prepend(cards.get(table.number));
    }
    redraw(cards.get(table.number), table, () => tableCard(table));
  }
}

function showNotesLink(notes) {
  showLink(say("lobby.notes", notes), say("lobby.notes.link"), notes, "lobby.notes.open");
}

function notesRow(notes) {
  const close = () =>
    confirm(say("lobby.notes", notes), say("lobby.notes.close.warning"), "lobby.notes.close", () =>
      ask(`notes/${notes.number}/close`),
    );
  const buttons = [
    action("lobby.notes.show", () => showNotesLink(notes), "quiet"),
    action("lobby.notes.close", close, "quiet"),
  ];
  const label = el("b", { class: "label" }, say("lobby.notes", notes));
  return el("li", {}, label, el("span", { class: "buttons" }, buttons));
}

function languageLink([id, name]) {
  return el(
    "a",
    { href: `?language=${id}`, lang: id, "aria-current": id === language && "true" },
    name,
  );
}

function take(line) {
  if (line.tables) showTables(line.tables);
  if (line.notes) fill(byId("notes"), line.notes.map(notesRow));
  byId("lobby").hidden = false;
}

/** The server may have been started again with other flags. */
async function refresh() {
  const now = await get("choices");
  if (JSON.stringify(now) !== JSON.stringify(choices)) location.reload();
}

async function open() {
  choices = await get("choices");
  chooseLanguage(choices.words);
  learn({ "page.close": say("lobby.close") });
  async function submit(plan) {
    const link = await ask("tables", plan);
    scrollTo(0, 0);
    invite({ number: link.number, invitation: link });
  }
  fill(byId("new"), gameForm(choices, { submit }));
  fill(byId("languages"), Object.entries(LANGUAGES).map(languageLink));
  byId("new-notes").onclick = ({ target }) =>
    busy(target, () => ask("notes").then(showNotesLink, complain));
  onConnection((live) => live && !byId("lobby").hidden && refresh().catch(complain));
  follow(take);
}

open().catch(complain);
