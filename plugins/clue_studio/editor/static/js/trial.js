// Trying the edition: a game against bots, its balance, and what its rules and numbers do.

import { aside, field, menu, section, textBox, tick } from "./fields.js";
import { button, drawing, h } from "./patch.js";
import { complain, get, icon, post } from "./shared.js";
import { look, state, view } from "./store.js";

const POLL_MS = 300;
const GAMES = [
  [200, "200 games: a first look"],
  [1000, "1,000 games"],
  [5000, "5,000 games: small effects"],
];
const RIVALS = [
  ["novice", "Novices, who only cross off what they see"],
  ["casual", "Casual players, who play as a family does"],
  ["logic", "Careful players, who learn from every pass"],
  ["expert", "Experts, who count the odds and bluff"],
];
const WISHES = [
  ["minutes", "A shorter game"],
  ["out", "Fewer players put out"],
  ["won", "More games won"],
  ["fairness", "A fairer game"],
];
// Each with a usual wish.
const TARGETS = [
  ["out", "Games in 100 that put somebody out", "20"],
  ["minutes", "Minutes that a game takes", "30"],
  ["won", "Games in 100 that are won", "60"],
];

export const isPlayable = () => state.problems.every((it) => it.warning);
export const mendFirst = () =>
  !isPlayable() && h("p", { class: "note error" }, "Mend the problems below first.");

const seats = () => (state.trials.seats.includes(view.seats) ? view.seats : state.trials.usual);
const you = () => (state.characters.includes(view.you) ? view.you : state.characters[0]);
const rivals = () => view.rivals ?? "casual";

async function play() {
  const table = await post("play", { players: seats(), as: you(), rivals: rivals() }).catch(
    complain,
  );
  if (!table) return;
  look({ table: table.link });
  window.open(table.link, "_blank", "noopener");
}

/** Show a job until it ends, or until another takes its place in the view. */
async function follow(kind, started) {
  try {
    let job = await started;
    look({ [kind]: job });
    while (job.running) {
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
      if (view[kind] !== job) return;
      job = await get(`trial/${kind}`);
      look({ [kind]: job });
    }
  } catch (error) {
    complain(error);
    look({ [kind]: null });
  }
}

function run(kind, more) {
  const asked = { players: seats(), games: view.games ?? GAMES[0][0], ...more };
  return follow(kind, post(`trial/${kind}`, asked));
}

/** After a reload, the studio still has the runs and their answers. */
async function rejoin() {
  view.trialsRejoined = true;
  const jobs = await get("trials").catch(complain);
  for (const [kind, job] of Object.entries(jobs ?? {})) if (!view[kind]) follow(kind, job);
}

function runner(kind, label, more, report) {
  const job = view[kind];
  if (job?.running) {
    return h(
      "div",
      { class: "row", "data-key": `running ${kind}` },
      h("progress", { max: job.total || 1, value: job.done, "aria-label": "Games played" }),
      h("span", {}, `${job.title}: ${job.done} games played`),
      button({ class: "small", onclick: () => post(`stop/${kind}`, {}).catch(complain) }, "Stop"),
    );
  }
  return [
    button(
      { class: "primary", disabled: !isPlayable() || !more, onclick: () => run(kind, more()) },
      label,
    ),
    job?.error && h("p", { class: "note error" }, job.error),
    job?.report &&
      job.version !== state.version &&
      h("p", { class: "note warning" }, "You have changed the edition since this was measured."),
    job?.report && report(job.report, job.title, kind),
  ];
}

const finding = ({ fault, text }) =>
  h(
    "li",
    { class: fault ? "error" : "fine" },
    icon(fault ? "warning" : "yes"),
    h("span", { class: "lines" }, text),
  );

const warning = (text) => h("p", { class: "note warning" }, text);

const balanceReport = ({ verdict, cautions, played, findings, heat }) =>
  h(
    "div",
    { class: "report", id: "balance" },
    h(
      "div",
      {},
      cautions.map(warning),
      h("h3", {}, verdict),
      h("ul", { class: "findings" }, findings.map(finding)),
      aside(played),
    ),
    heat &&
      h(
        "figure",
        {},
        drawing(heat, { "aria-hidden": "true" }),
        h("figcaption", { class: "aside" }, "Where moves end: the redder, the busier."),
      ),
  );

function labReport({ cautions, answer, heads, rows, key, lines = [], fired = [] }, title, kind) {
  const cells = (tag, texts, given) =>
    h(
      "tr",
      {},
      texts.map((it) => h(tag, given, it)),
    );
  const table = (top, all) =>
    h(
      "div",
      { class: "figures" },
      h(
        "table",
        {},
        cells("th", top, { scope: "col" }),
        all.map((it) => cells("td", it, {})),
      ),
    );
  return h(
    "div",
    { id: kind, class: "stack" },
    h("h3", {}, title),
    cautions.map(warning),
    h("p", { class: "answer" }, answer),
    table(heads, rows),
    aside(key),
    lines.length > 0 &&
      h(
        "ul",
        { class: "told" },
        lines.map((it) => h("li", {}, it)),
      ),
    fired.length > 0 && table(["Rule, card or power", "Times in a game"], fired),
  );
}

const asOptions = (names) => names.map((it) => [it, it]);

function changesSection() {
  const { changes } = state.trials;
  const ticked = (view.tried ?? []).filter((it) => changes.includes(it));
  const toggle = (name) => (on) =>
    look({ tried: changes.filter((it) => (it === name ? on : ticked.includes(it))) });
  const measure = view.wish ?? WISHES[0][0];
  const asked = () => ({ changes: ticked, measure, skill: Boolean(view.skill) });
  return section(
    "Which change would help?",
    aside("Tick some changes. Bots play the same deals with each, and the edition stays as it is."),
    h(
      "div",
      { class: "tried" },
      changes.map((it) => tick(it, ticked.includes(it), toggle(it))),
    ),
    field(
      "You want",
      menu(WISHES, measure, (wish) => look({ wish })),
    ),
    tick("Also see whether it adds luck (slower)", view.skill, (skill) => look({ skill })),
    runner("changes", "Rank them", ticked.length > 0 && asked, labReport),
  );
}

/** A few values on both sides of the present one. With none, a limit of rounds is meant. */
function valuesAround(value) {
  if (value === 0) return "4, 6, 8, 10, 12";
  const step = Math.max(1, Math.round(Math.abs(value) / 4));
  const near = [-2, -1, 0, 1, 2].map((it) => value + it * step);
  return near.filter((it) => it * value > 0).join(", ");
}

function numberSection() {
  const { numbers } = state.trials;
  const [number, present] = numbers.find(([it]) => it === view.tuned) ?? numbers[0];
  const [measure, , usual] = TARGETS.find(([it]) => it === view.aim) ?? TARGETS[0];
  const values = () => view.values ?? valuesAround(present);
  const target = () => view.target ?? usual;
  const named = numbers.map(([it, value]) => [it, value ? `${it} (now ${value})` : it]);
  const asked = () => ({ number, measure, values: values(), target: target() });
  return section(
    "How many should there be?",
    aside("Bots try several values of one number, and find the one that is nearest your wish."),
    field(
      "Number to find",
      menu(named, number, (tuned) => look({ tuned, values: undefined })),
    ),
    h(
      "div",
      { class: "row" },
      field(
        "Values to try",
        textBox(values(), (it) => look({ values: it })),
      ),
      field(
        "Judge by",
        menu(TARGETS, measure, (aim) => look({ aim, target: undefined })),
      ),
      field(
        "You would like",
        textBox(target(), (it) => look({ target: it }), { inputmode: "decimal" }),
      ),
    ),
    runner("number", "Find it", asked, labReport),
  );
}

export function trialPane() {
  if (!view.trialsRejoined) rejoin();
  const { rules } = state.trials;
  const rule = rules.includes(view.rule) ? view.rule : rules[0];
  const characters = asOptions(state.characters);
  const counts = state.trials.seats.map((it) => [it, it === 1 ? "1 player" : `${it} players`]);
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
        field(
          "Against",
          menu(RIVALS, rivals(), (it) => look({ rivals: it })),
        ),
        button({ class: "primary", disabled: !isPlayable(), onclick: play }, "Play against bots"),
        view.table &&
          h("a", { href: view.table, target: "_blank", rel: "noopener" }, "Back to the last game"),
      ),
    ),
    section(
      "Is it fair?",
      aside("Two tables of bots play it: casual ones, who stand in for people, and careful ones."),
      runner("balance", "Check the balance", () => ({}), balanceReport),
      counts.length > 1 && runner("sizes", "Check every size of table", () => ({}), labReport),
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
          menu(asOptions(rules), rule, (it) => look({ rule: it })),
        ),
      runner("lab", "Measure it", rule && (() => ({ rule })), labReport),
    ),
    changesSection(),
    numberSection(),
  );
}
