// @ts-check
// Trying the edition: a game against bots, its balance, and what its rules and numbers do.

import { aside, field, menu, section, textBox, tick } from "./fields.js";
import { button, drawing, h as untypedH } from "./patch.js";
import { complain, get, icon, post } from "./shared.js";
import { look, state, view as untypedView } from "./store.js";

/** @import { BalanceReport, LabReport, Replies, TrialJob, Trials } from "../../../../static/messages" */

/**
 * @typedef {"balance" | "sizes" | "lab" | "changes" | "number"} Kind Of a question to the bots.
 *
 * @typedef {object} Picks What the author has chosen in this pane.
 * @property {number} seats
 * @property {number} games
 * @property {string} you
 * @property {string} rivals
 * @property {string} table The link of the last game against bots.
 * @property {string} rule
 * @property {string[]} tried
 * @property {string} wish
 * @property {boolean} skill
 * @property {string} tuned
 * @property {string} values
 * @property {string} aim
 * @property {string} target
 * @property {boolean} trialsRejoined
 */

const view = /** @type {Partial<Picks & Record<Kind, TrialJob | null>>} */ (untypedView);

/** @type {(tag: string, given: Record<string, unknown>, ...children: unknown[]) => Element} */
const h = untypedH;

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

const trials = () => /** @type {Trials} */ (state.trials);
const seats = () => trials().seats.find((it) => it === view.seats) ?? trials().usual;
const games = () => view.games ?? GAMES[0][0];
const you = () => state.characters.find((it) => it === view.you) ?? state.characters[0];
const rivals = () => view.rivals ?? "casual";

/** @type {(key: keyof Picks, others?: Partial<Picks>) => (value: unknown) => void} */
const pick = (key, others) => (value) => look({ [key]: value, ...others });

async function play() {
  const table = await post("play", { players: seats(), as: you(), rivals: rivals() }).catch(
    complain,
  );
  if (!table) return;
  look({ table: table.link });
  window.open(table.link, "_blank", "noopener");
}

/**
 * Show a job until it ends, or until another takes its place in the view.
 * @param {Kind} kind
 * @param {TrialJob | Promise<TrialJob>} started
 */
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

/**
 * @param {Kind} kind
 * @param {object} more The part of the question that is particular to its kind.
 */
function run(kind, more) {
  const asked = { players: seats(), games: games(), ...more };
  return follow(kind, post(`trial/${kind}`, asked));
}

/** After a reload, the studio still has the runs and their answers. */
async function rejoin() {
  view.trialsRejoined = true;
  /** @type {Replies["studio"]["GET trials"] | undefined} */
  const jobs = await get("trials").catch(complain);
  for (const [kind, job] of /** @type {[Kind, TrialJob][]} */ (Object.entries(jobs ?? {})))
    if (!view[kind]) follow(kind, job);
}

/**
 * The button that asks a question, and then its progress and its answer.
 * @param {Kind} kind
 * @param {string} label
 * @param {(() => object) | null} more What `run` takes; null while there is nothing to ask.
 */
function runner(kind, label, more = () => ({})) {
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
  const onclick = more && (() => run(kind, more()));
  return [
    button({ class: "primary", disabled: !isPlayable() || !more, onclick }, label),
    job?.error && h("p", { class: "note error" }, job.error),
    job?.report && [
      job.version !== state.version &&
        warning("You have changed the edition since this was measured."),
      "verdict" in job.report ? balanceReport(job.report) : labReport(job.report, job.title, kind),
    ],
  ];
}

/** @param {BalanceReport["findings"][number]} finding */
const finding = ({ fault, text }) =>
  h(
    "li",
    { class: fault ? "error" : "fine" },
    icon(fault ? "warning" : "yes"),
    h("span", { class: "lines" }, text),
  );

/** @param {string} text */
const warning = (text) => h("p", { class: "note warning" }, text);

/** @param {BalanceReport} report */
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

/**
 * @param {LabReport} report
 * @param {string} title
 * @param {Kind} kind
 */
function labReport({ cautions, answer, heads, rows, key, lines = [], fired = [] }, title, kind) {
  /** @type {(tag: string, texts: string[], given: Record<string, unknown>) => Element} */
  const cells = (tag, texts, given) =>
    h(
      "tr",
      {},
      texts.map((it) => h(tag, given, it)),
    );
  /** @type {(top: string[], all: string[][]) => Element} */
  const table = (top, all) =>
    h(
      "div",
      { class: "figures", tabindex: 0 }, // It may scroll, which the keyboard must be able to do.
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

/** @param {string[]} names */
const asOptions = (names) => names.map((it) => [it, it]);

function changesSection() {
  const { changes } = trials();
  const ticked = (view.tried ?? []).filter((it) => changes.includes(it));
  /** @type {(name: string) => (on: boolean) => void} */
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
    field("You want", menu(WISHES, measure, pick("wish"))),
    tick("Also see whether it adds luck (slower)", view.skill, pick("skill")),
    runner("changes", "Rank them", ticked.length > 0 ? asked : null),
  );
}

/**
 * A few values on both sides of the present one. With none, a limit of rounds is meant.
 * @param {number} value
 */
function valuesAround(value) {
  if (value === 0) return "4, 6, 8, 10, 12";
  const step = Math.max(1, Math.round(Math.abs(value) / 4));
  const near = [-2, -1, 0, 1, 2].map((it) => value + it * step);
  return near.filter((it) => it * value > 0).join(", ");
}

function numberSection() {
  const { numbers } = trials();
  const [number, present] = numbers.find(([it]) => it === view.tuned) ?? numbers[0];
  const [measure, , usual] = TARGETS.find(([it]) => it === view.aim) ?? TARGETS[0];
  const values = () => view.values ?? valuesAround(present);
  const target = () => view.target ?? usual;
  const named = numbers.map(([it, value]) => [it, value ? `${it} (now ${value})` : it]);
  const asked = () => ({ number, measure, values: values(), target: target() });
  return section(
    "How many should there be?",
    aside("Bots try several values of one number, and find the one that is nearest your wish."),
    field("Number to find", menu(named, number, pick("tuned", { values: undefined }))),
    h(
      "div",
      { class: "row" },
      field("Values to try", textBox(values(), pick("values"))),
      field("Judge by", menu(TARGETS, measure, pick("aim", { target: undefined }))),
      field(
        "You would like",
        textBox(target(), pick("target"), /** @type {object} */ ({ inputmode: "decimal" })),
      ),
    ),
    runner("number", "Find it", asked),
  );
}

export function trialPane() {
  if (!view.trialsRejoined) rejoin();
  const { rules } = trials();
  const rule = rules.find((it) => it === view.rule) ?? rules[0];
  const characters = asOptions(state.characters);
  const counts = trials().seats.map((it) => [it, it === 1 ? "1 player" : `${it} players`]);
  return h(
    "div",
    { class: "work" },
    mendFirst(),
    h(
      "div",
      { class: "row" },
      field("At the table", menu(counts, seats(), pick("seats"))),
      field("Bots play", menu(GAMES, games(), pick("games"))),
    ),
    section(
      "Play it",
      aside("A game against bots opens in a new tab, with the edition as it is now."),
      h(
        "div",
        { class: "row" },
        field("You play", menu(characters, you(), pick("you"))),
        field("Against", menu(RIVALS, rivals(), pick("rivals"))),
        button({ class: "primary", disabled: !isPlayable(), onclick: play }, "Play against bots"),
        view.table &&
          h("a", { href: view.table, target: "_blank", rel: "noopener" }, "Back to the last game"),
      ),
    ),
    section(
      "Is it fair?",
      aside("Two tables of bots play it: casual ones, who stand in for people, and careful ones."),
      runner("balance", "Check the balance"),
      counts.length > 1 && runner("sizes", "Check every size of table"),
    ),
    section(
      "What does a rule do?",
      aside(
        rule
          ? "Bots play the same deals with the rule and without it, with a random first player."
          : "Add a rule, and you can measure it here.",
      ),
      rule && field("Rule", menu(asOptions(rules), rule, pick("rule"))),
      runner("lab", "Measure it", rule ? () => ({ rule }) : null),
    ),
    changesSection(),
    numberSection(),
  );
}
