// House rules, the switches of the classic rules, and whatever tables the plugins bring.

import { adder, aside, field, notes, section, textBox, tick } from "./fields.js";
import { form } from "./forms.js";
import { button, h } from "./patch.js";
import { blank, inWords, plain } from "./shapes.js";
import { edit, look, put, same, schema, startsWith, state, valueAt, view } from "./store.js";

const FIRST_KEYS = ["on", "player", "do", "count", "keep", "uses", "when"];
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
  const keys = sorted(Object.keys(shape.properties), FIRST_KEYS);
  const nested = keys.filter((key) => isNamed(shape.properties[key]));
  const problems = state.problems.filter((it) => startsWith(it.path, path));
  const isOpen = startsWith(view.opened ?? [], path);
  const told = state.rules.told.find((it) => same(it.path, path))?.text;
  async function rename(to) {
    if (to && (await edit("rename-key", { path, to }))) look({ opened: path.with(-1, to) });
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
        field("Name", textBox(name, rename, { live: false, maxlength: 80 })),
        form(
          shape,
          path,
          keys.filter((key) => !nested.includes(key)),
        ),
        nested.map((key) => [
          h("h3", {}, inWords(key)),
          entries(shape.properties[key], [...path, key]),
        ]),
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

function givePowers() {
  const names = POWER_NAMES[state.data.language];
  const powers = {};
  state.characters.forEach((who, n) => {
    const at = n % names.length;
    powers[names[at]] ??= { player: [], uses: 1, ...STARTER_POWERS[at] };
    powers[names[at]].player.push(who);
  });
  edit("put-all", { value: { powers } });
}

function pluginTable(key) {
  const shape = plain(schema.properties[key]);
  const isBare = key === "powers" && !Object.keys(valueAt([key]) ?? {}).length;
  return section(
    inWords(key),
    aside(shape.description),
    isNamed(shape) ? entries(shape, [key]) : shape.properties && form(shape, [key]),
    isBare &&
      button({ class: "small", onclick: givePowers }, "Give every player a power to start from"),
  );
}

function houseRules() {
  const rule = ({ name, description, on }) =>
    tick([h("b", {}, inWords(name)), `: ${description}.`], on, (it) =>
      edit("house-rule", { name, on: it }),
    );
  return section("House rules", h("div", { class: "house-rules" }, state.rules.house.map(rule)));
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
      (it) => shape.properties[it]["x-rule"] && it !== "detectives",
    );
    return keys.length ? folded(shape.description.replace(/\.$/, ""), shape, [key], keys) : [];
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
    h("div", { class: "work" }, houseRules(), sorted(tables, ORDER).map(pluginTable), switches()),
    ruleSheet(),
  ];
}
