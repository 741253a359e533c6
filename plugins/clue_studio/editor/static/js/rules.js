// House rules, the switches of the classic rules, and whatever tables the plugins bring.

import { adder, aside, field, notes, section, textBox, tick } from "./fields.js";
import { form } from "./forms.js";
import { button, h } from "./patch.js";
import { confirm, rename } from "./questions.js";
import { reveal } from "./reveal.js";
import { blank, inWords, labelOf, plain } from "./shapes.js";
import { edit, look, put, same, schema, startsWith, state, valueAt, view } from "./store.js";

const FIRST_KEYS = ["on", "player", "do", "count", "keep", "uses", "when"];
const KEPT_ONLY = ["when", "cost", "spent"];
const SIDES = { setup: ["teams", "partners_see", "dummies"], ending: ["most"] };
const ORDER = ["powers", "decks", "rules", "counters", "dice"];
// One for each player in turn, each to be used once.
const STARTER_POWERS = [
  { do: [{ see: "chosen-rival" }] },
  { do: [{ go: "any-room" }], when: "before-roll" },
  { do: ["extra-turn"] },
  { do: [{ name: "any" }] },
  { do: ["suggest"], when: "after-suggestion" },
  { do: [{ see: "last-shown" }] },
];
const POWER_NAMES = {
  en: [
    "Eavesdrop",
    "Short Cut",
    "Second Wind",
    "Blunt Question",
    "Afterthought",
    "Sidelong Glance",
  ],
  fr: [
    "Indiscrétion",
    "Raccourci",
    "Second souffle",
    "Question directe",
    "Arrière-pensée",
    "Coup d’œil",
  ],
  es: ["Indiscreción", "Atajo", "Nuevo aliento", "Pregunta directa", "Otra idea", "Vistazo"],
  de: ["Lauschen", "Abkürzung", "Zweiter Atem", "Direkte Frage", "Nachgedanke", "Seitenblick"],
};

const rank = (order, key) => (order.includes(key) ? order.indexOf(key) : order.length);
const sorted = (keys, order) =>
  keys.toSorted((one, other) => rank(order, one) - rank(order, other));
const entryShape = (shape) => plain(plain(shape).additionalProperties ?? {});
const isNamed = (shape) => Boolean(entryShape(shape).properties);
const singular = (key) => (key === "dice" ? "die" : key.replace(/s$/, ""));

function entry(shape, path) {
  const name = path.at(-1);
  const own = valueAt(path);
  const isIdle = (key) => shape.properties.keep && !own.keep && KEPT_ONLY.includes(key) && !own[key];
  const keys = sorted(Object.keys(shape.properties), FIRST_KEYS).filter((key) => !isIdle(key));
  const nested = keys.filter((key) => isNamed(shape.properties[key]));
  const problems = state.problems.filter((it) => startsWith(it.path, path));
  const isOpen = startsWith(view.opened ?? [], path);
  const told = state.rules.told.find((it) => same(it.path, path))?.text;
  async function renamed(to) {
    if (to && (await rename("rename-key", { path, to }, name))) look({ opened: path.with(-1, to) });
  }
  const head = button(
    {
      class: "bare head",
      "aria-expanded": `${isOpen}`,
      onclick: () => look({ opened: isOpen ? path.slice(0, -1) : path }),
    },
    h("b", {}, name),
    h("span", { lang: state.data.language }, told),
  );
  const isHere = (it) => !keys.includes(it.path[path.length]);
  return h(
    "li",
    { class: problems.length ? "entry faulty" : "entry", "data-path": JSON.stringify(path) },
    head,
    isOpen &&
      h(
        "div",
        { class: "inside" },
        notes(problems.filter(isHere)),
        field("Name", textBox(name, renamed, { live: false, maxlength: 80 })),
        form(
          shape,
          path,
          keys.filter((key) => !nested.includes(key)),
        ),
        nested.map((key) =>
          h(
            "div",
            { class: "stack", "data-key": key, "data-path": JSON.stringify([...path, key]) },
            h("h3", {}, labelOf(shape, key)),
            entries(shape.properties[key], [...path, key]),
          ),
        ),
        button(
          { class: "small remove", onclick: () => edit("remove", { path }) },
          `Remove ${name}`,
        ),
      ),
  );
}

function entries(given, path) {
  const shape = entryShape(given);
  const names = Object.keys(valueAt(path) ?? {});
  async function add(name) {
    const value = {
      ...blank(shape),
      ...(shape.properties.do && { do: blank(shape.properties.do) }),
    };
    const isDone = names.includes(name) || (await put([...path, name], value));
    look({ opened: [...path, name] });
    reveal([...path, name], { focus: false });
    return isDone;
  }
  return [
    h(
      "ul",
      { class: "entries" },
      names.map((name) => entry(shape, [...path, name])),
    ),
    adder(`Name a new ${singular(path.at(-1))}`, add, { maxlength: 80 }),
  ];
}

async function givePowers() {
  const names = POWER_NAMES[state.data.language];
  const powers = {};
  state.characters.forEach((who, n) => {
    const at = n % names.length;
    powers[names[at]] ??= { player: [], uses: 1, ...STARTER_POWERS[at] };
    powers[names[at]].player.push(who);
  });
  if (await edit("put-all", { value: { powers } })) reveal(["powers"], { focus: false });
}

function pluginTable(key) {
  const shape = plain(schema.properties[key]);
  const isBare = key === "powers" && !Object.keys(valueAt([key]) ?? {}).length;
  return h(
    "section",
    { class: "part", "data-key": key, "data-path": JSON.stringify([key]) },
    h("h2", {}, labelOf(schema, key)),
    aside(shape.description),
    isNamed(shape) ? entries(shape, [key]) : shape.properties && form(shape, [key]),
    isBare &&
      button({ class: "small", onclick: givePowers }, "Give every player a power to start from"),
  );
}

function houseRules() {
  function rule({ name, description, on, takes_board }) {
    function set(it) {
      const act = () => edit("house-rule", { name, on: it });
      if (!it || !takes_board) return act();
      const lost = "This house rule has no board, so yours is removed. Only Undo brings it back.";
      return confirm({ title: inWords(name), yes: "Remove my board" }, h("p", {}, lost), act);
    }
    return tick([h("b", {}, inWords(name)), `: ${description}.`], on, set);
  }
  return section("House rules", h("div", { class: "house-rules" }, state.rules.house.map(rule)));
}

function sides() {
  const forms = Object.entries(SIDES).map(([key, keys]) => form(schema.properties[key], [key], keys));
  return section("Teams, playing alone, and points", forms);
}

function switches() {
  const folded = (title, shape, path, keys) =>
    h(
      "details",
      { "data-key": title },
      h("summary", {}, title),
      h("div", { class: "inside" }, form(shape, path, keys)),
    );
  const usual = Object.entries(schema.properties).flatMap(([key, shape]) => {
    const keys = Object.keys(shape.properties ?? {}).filter(
      (it) => shape.properties[it]["x-rule"] && it !== "detectives" && !SIDES[key]?.includes(it),
    );
    return keys.length ? folded(labelOf(schema, key), shape, [key], keys) : [];
  });
  const options = Object.keys(state.data.plugins).flatMap((name) => {
    const shape = plain(schema.properties.plugins.properties[name] ?? {});
    const hasOptions = Object.keys(shape.properties ?? {}).length > 0;
    return hasOptions ? folded(shape.description, shape, ["plugins", name]) : [];
  });
  return section("The classic rules", usual, options);
}

function ruleSheet() {
  const line = ({ number, title, text }) =>
    h("li", {}, h("b", {}, number && `${number}. `, title), text.slice(title.length));
  const { sheet } = state.rules;
  const lines = (differs) =>
    h(
      "ul",
      { class: "told", lang: state.data.language },
      sheet.filter((it) => it.differs === differs).map(line),
    );
  return h(
    "aside",
    { class: "side", "aria-label": "The rule sheet" },
    h("h2", {}, "On the rule sheet"),
    sheet.some((it) => it.differs)
      ? lines(true)
      : aside(
          sheet.length
            ? "So far, these are the rules of the boxed game."
            : "It appears once the problems below are mended.",
        ),
    h("details", {}, h("summary", {}, "The rules that are as in the boxed game"), lines(false)),
  );
}

export function rulesPane() {
  const tables = Object.keys(schema.properties).filter((key) => schema.properties[key]["x-plugin"]);
  return [
    h(
      "div",
      { class: "work" },
      houseRules(),
      sorted(tables, ORDER).map(pluginTable),
      sides(),
      switches(),
    ),
    ruleSheet(),
  ];
}
