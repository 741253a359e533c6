// Trying the edition: a game against bots, its balance, and what one rule does.

import { aside, field, menu, section } from "./fields.js";
import { button, drawing, h } from "./patch.js";
import { complain, get, icon, post } from "./shared.js";
import { look, state, view } from "./store.js";

const POLL_MS = 300;
const GAMES = [
  [200, "200 games: a first look"],
  [1000, "1,000 games"],
  [5000, "5,000 games: small effects"],
];

export const isPlayable = () => state.problems.every((it) => it.warning);
export const mendFirst = () =>
  !isPlayable() && h("p", { class: "note error" }, "Mend the problems below first.");

const seats = () => (state.trials.seats.includes(view.seats) ? view.seats : state.trials.usual);
const you = () => (state.characters.includes(view.you) ? view.you : state.characters[0]);

async function play() {
  const table = await post("play", { players: seats(), as: you() }).catch(complain);
  if (!table) return;
  look({ table: table.link });
  window.open(table.link, "_blank", "noopener");
}

async function run(kind, more = {}) {
  try {
    let job = await post(`trial/${kind}`, {
      players: seats(),
      games: view.games ?? GAMES[0][0],
      ...more,
    });
    for (; job.running; job = await get(`trial/${kind}`)) {
      look({ [kind]: job });
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    }
    look({ [kind]: job });
  } catch (error) {
    complain(error);
    look({ [kind]: null });
  }
}

function runner(kind, label, more, report) {
  const job = view[kind];
  if (job?.running) {
    return h(
      "div",
      { class: "row", "data-key": "running" },
      h("progress", { max: job.total, value: job.done, "aria-label": "Games played" }),
      h("span", {}, `${job.done} of ${job.total} games`),
      button({ class: "small", onclick: () => post(`stop/${kind}`, {}).catch(complain) }, "Stop"),
    );
  }
  return [
    button(
      { class: "primary", disabled: !isPlayable() || !more, onclick: () => run(kind, more) },
      label,
    ),
    job?.error && h("p", { class: "note error" }, job.error),
    job?.report &&
      job.version !== state.version &&
      h("p", { class: "note warning" }, "You have changed the edition since this was measured."),
    job?.report && report(job.report),
  ];
}

const finding = ({ fault, text }) =>
  h(
    "li",
    { class: fault ? "error" : "fine" },
    icon(fault ? "warning" : "yes"),
    h("span", {}, text),
  );

const balanceReport = ({ verdict, findings, heat }) =>
  h(
    "div",
    { class: "report", id: "balance" },
    h("div", {}, h("h3", {}, verdict), h("ul", { class: "findings" }, findings.map(finding))),
    heat &&
      h(
        "figure",
        {},
        drawing(heat, { "aria-hidden": "true" }),
        h("figcaption", { class: "aside" }, "Where moves end: the redder, the busier."),
      ),
  );

function labReport({ title, cautions, rows, lines, fired }) {
  const row = ([what, ...figures]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, what),
      figures.map((it) => h("td", {}, it)),
    );
  const head = (it) => h("th", { scope: "col" }, it);
  const table = (heads, all) => h("table", {}, h("tr", {}, heads.map(head)), all.map(row));
  return h(
    "div",
    { id: "lab", class: "stack" },
    h("h3", {}, title),
    cautions.map((it) => h("p", { class: "note warning" }, it)),
    table(["Measure", "Without", "With"], rows),
    h(
      "ul",
      { class: "told" },
      lines.map((it) => h("li", {}, it)),
    ),
    aside(
      "The true figure is very likely to lie between those in brackets. More games narrow them.",
    ),
    fired.length > 0 && table(["Rule, card or power", "Times in a game"], fired),
  );
}

export function trialPane() {
  const { rules } = state.trials;
  const rule = rules.includes(view.rule) ? view.rule : rules[0];
  const characters = state.characters.map((it) => [it, it]);
  const counts = state.trials.seats.map((it) => [it, `${it} players`]);
  return h(
    "div",
    { class: "work" },
    mendFirst(),
    h(
      "div",
      { class: "row" },
      field(
        "At the table",
        menu(counts, seats(), (it) => look({ seats: it })),
      ),
      field(
        "Bots play",
        menu(GAMES, view.games ?? GAMES[0][0], (games) => look({ games })),
      ),
    ),
    section(
      "Play it",
      aside("A game against bots opens in a new tab, with the edition as it is now."),
      h(
        "div",
        { class: "row" },
        field(
          "You play",
          menu(characters, you(), (it) => look({ you: it })),
        ),
        button({ class: "primary", disabled: !isPlayable(), onclick: play }, "Play against bots"),
        view.table &&
          h("a", { href: view.table, target: "_blank", rel: "noopener" }, "Back to the last game"),
      ),
    ),
    section(
      "Is it fair?",
      aside(
        "Bots play it with a random first player, to compare the starts, the rooms and who wins.",
      ),
      runner("balance", "Check the balance", {}, balanceReport),
    ),
    section(
      "What does a rule do?",
      aside(
        rule
          ? "Bots play the same deals with the rule and without it, with a random first player."
          : "Add a rule, and you can measure it here.",
      ),
      rule &&
        field(
          "Rule",
          menu(
            rules.map((it) => [it, it]),
            rule,
            (it) => look({ rule: it }),
          ),
        ),
      runner("lab", "Measure it", rule && { rule }, labReport),
    ),
  );
}
