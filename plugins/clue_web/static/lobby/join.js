// The invitation, where a guest takes a character, and the page where they wait for the others.

import { complain, follow, get, post, speak } from "../js/connection.js";
import { button, byId, el, fill, redraw } from "../js/dom.js";
import { setEdition } from "../js/edition.js";
import { settings } from "../js/memory.js";
import { browserSecret, ownSeat, rememberSeat } from "../js/own-seat.js";
import { choice, token } from "../js/pieces.js";
import { learn, say } from "../js/words.js";
import { busy, cover, field, setup, tableTeams } from "./parts.js";

let welcome, table, picked;
let isLeaving = false;

const goTo = (key) => location.replace(`../${key}/`);

function joinForm() {
  const attributes = { name: "name", required: true, autocomplete: "given-name" };
  const name = el("input", {
    ...attributes,
    maxlength: welcome.longest_name,
    value: settings.get("name"),
  });
  const status = el("p", { class: "status wrong", role: "alert" });
  const go = el("button", { class: "primary" }, say("lobby.join.go"));

  async function join() {
    if (!picked) throw new Error(say("lobby.join.pick"));
    const browser = browserSecret(welcome.invitation);
    const guest = { name: name.value, character: picked, browser };
    const key = (await ownSeat(welcome.invitation)) ?? (await post("join", guest)).key;
    settings.set("name", name.value);
    goTo(key);
    await new Promise(() => {}); // The button stays busy while the next page loads.
  }

  function onsubmit(event) {
    event.preventDefault();
    busy(go, () => join().catch((error) => fill(status, error.message))).then(() => arrive(table));
  }

  const characters = el("div", { id: "characters", class: "choices" });
  return el(
    "form",
    { class: "panel paper", onsubmit },
    field(say("lobby.join.name"), name),
    el("fieldset", {}, el("legend", {}, say("lobby.join.character")), characters),
    el("div", { id: "teams", "aria-live": "polite" }),
    el("div", { class: "finish" }, status, go),
  );
}

function showCharacters() {
  const takers = new Map(table.guests.map(({ character, name }) => [character, name]));
  if (takers.has(picked)) picked = null;
  const pick = (character) => {
    picked = character;
    for (const node of byId("characters").children) node.ariaPressed = node.dataset.card === picked;
    showTeams();
  };
  const option = (character) =>
    choice(character, {
      note: takers.get(character),
      disabled: takers.has(character),
      pressed: character === picked,
      onclick: () => pick(character),
    });
  redraw(byId("characters"), [...takers], () => welcome.characters.map(option));
  showTeams();
}

/** The game starts as the last guest joins, so a pick shows its partners beforehand. */
async function showTeams() {
  const [character, asOf] = [picked, table];
  if (!character || !table.teams.length) return fill(byId("teams"), tableTeams(table));
  const { teams } = await post("teams", { character }).catch(() => table);
  if (character === picked && asOf === table && byId("teams"))
    fill(byId("teams"), tableTeams({ ...table, teams }));
}

function notice(title, text, ...actions) {
  const buttons = el("div", { class: "buttons" }, actions);
  return el("section", { class: "panel paper" }, el("h2", {}, title), el("p", {}, text), buttons);
}

function step() {
  const link = (key, sentence, kind = "") =>
    key && el("a", { class: `button ${kind}`, href: `../${key}/` }, say(sentence));
  const { state } = table;
  if (state === "stopped") return notice(say("lobby.state.stopped"), say("host.stopped"));
  if (welcome.you) {
    const leave = () => {
      isLeaving = true;
      post("leave").catch(complain);
    };
    const change = state === "waiting" && button({ onclick: leave }, say("lobby.join.leave"));
    return notice(
      say("lobby.join.you", { character: welcome.you }),
      say("lobby.join.wait"),
      change,
    );
  }
  if (state === "waiting") return joinForm();
  return notice(
    say("lobby.join.started"),
    say("lobby.join.late"),
    link(table.watch, "lobby.table.watch", "primary"),
  );
}

function draw() {
  if (welcome.you && table.watch) return location.reload(); // This link is now the guest's seat.
  if (byId("step").querySelector("[aria-busy=true]")) return; // It may be this guest's own news.
  const guest = ({ name, character }) =>
    el(
      "li",
      {},
      token(character),
      el("span", { class: "label" }, el("b", {}, name), el("small", {}, character)),
    );
  const slots = { joined: table.guests.length, people: table.people };
  redraw(byId("step"), table.state, step);
  if (byId("characters")) showCharacters();
  fill(
    byId("company"),
    el("h2", { class: "state", "aria-live": "polite" }, say(`lobby.state.${table.state}`, slots)),
    table.guests.length > 0 && el("ul", { class: "rows" }, table.guests.map(guest)),
    setup(table),
    welcome.notices.map((text) => el("p", { class: "aside" }, text)),
    !byId("teams") && tableTeams(table),
  );
  byId("join").hidden = false;
}

/** Any new guest may be this browser: from another tab, or by a request whose reply was lost. */
async function arrive(waiting) {
  table = waiting;
  const key = !welcome.you && (await ownSeat(welcome.invitation).catch(complain));
  if (key) goTo(key);
  else draw();
}

async function open() {
  welcome = await get("welcome");
  const { edition, words } = welcome;
  if (welcome.you) rememberSeat(welcome.invitation);
  setEdition(edition);
  learn(words);
  speak(words);
  document.title = edition.name;
  fill(byId("title"), cover(edition), el("h1", {}, edition.name), el("p", {}, edition.description));
  // A link that has stopped working says why when it is loaded again.
  const ended = () => (isLeaving ? goTo(welcome.invitation) : location.reload());
  follow((line) => {
    if ("you" in line && welcome.you) location.reload();
    if (line.freed) ended();
    if (line.waiting) arrive(line.waiting);
  }, ended);
}

// If the game starts just as this page loads, its link has become a seat, which has no welcome.
open().catch((error) => (error.status === 404 ? location.reload() : complain(error)));
