// What the notes say: the grid, the reason for any card's place, and what to suggest.

import { complain, get } from "../js/connection.js";
import { button, byId, el, fill } from "../js/dom.js";
import { Grid, nameOf } from "../js/grid.js";
import { openSheet } from "../js/sheet.js";
import { say } from "../js/words.js";
import { suggest } from "./enter.js";
import { saveEntry, stepList } from "./parts.js";
import { notes, onChange } from "./state.js";

const below = el("p", { class: "aside", "data-say": "touch.grid.tap" });
const grid = new Grid(byId("grid"), { tap: explain, below });

async function explain(card, owner) {
  const why = await get(`why?${new URLSearchParams({ card })}`).catch(complain);
  if (!why) return;
  const [claim, ...steps] = why.steps;
  const { signs } = notes.grid.notes.rows.find((row) => row.card === card);
  const state = (kind) =>
    button(
      { "data-kind": kind, onclick: () => saveEntry({ player: owner, [kind]: [card] }) },
      say(`touch.grid.${kind}`, { owner: nameOf(owner) }),
    );
  const isOpen = signs[notes.owners.indexOf(owner)] === ".";
  const body = [el("p", { class: "told" }, claim.text), steps.length > 0 && stepList(steps)];
  openSheet("why", card, body, isOpen && [state("lacks"), state("has")]);
}

/** Two letters for each player that no other has: the first, and the first that differs. */
function badges(players) {
  const taken = new Set();
  return Object.fromEntries(
    players.map((player, seat) => {
      const [first, ...rest] = player.replaceAll(" ", "");
      const ideas = [...rest.map((letter) => first + letter), first, `${seat + 1}`];
      const badge = ideas.find((idea) => !taken.has(idea));
      taken.add(badge);
      return [player, badge];
    }),
  );
}

function idea({ room, cards, text, teaches, reason }) {
  const heading = el("span", { class: "line" }, el("b", {}, room), el("span", {}, teaches));
  const label = el(
    "span",
    {},
    heading,
    el("span", { class: "claim" }, text),
    el("small", {}, reason),
  );
  return el("li", {}, button({ "data-room": room, onclick: () => suggest(cards) }, label));
}

const solution = ({ odds, text }) => el("li", {}, el("b", {}, odds), el("span", {}, text));

onChange(() => {
  if (!notes) return;
  const { players, me } = notes.table;
  below.textContent = say(below.dataset.say);
  grid.show({ ...notes.grid, you: me, badges: badges(players) });
  fill(
    byId("best"),
    notes.ask_for && el("p", { class: "told" }, notes.ask_for),
    notes.ideas.length > 0 && [
      el("h2", {}, say("notes.best")),
      el("p", { class: "aside" }, say("touch.best.tap"), " ", say("notes.bit")),
      el("ol", { class: "items" }, notes.ideas.map(idea)),
    ],
    el("h2", {}, say("notes.likeliest")),
    el("ol", { class: "solutions" }, notes.solutions.map(solution)),
  );
});
