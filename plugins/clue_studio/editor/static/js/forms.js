// A form for any key, made from its schema: a new step or option needs no code here.

import { fileField, iconButton, menu, notes, number, problemsAt, textBox, tick } from "./fields.js";
import { button, h } from "./patch.js";
import { askForOwner } from "./questions.js";
import {
  blank,
  blankKey,
  choices,
  fits,
  inWords,
  isTable,
  labelOf,
  members,
  plain,
} from "./shapes.js";
import { icon, trouble } from "./shared.js";
import { change, look, valueAt } from "./store.js";

const MOST_TICKS = 24;

/** A value within a key that is written whole. `set` takes a function of the newest value. */
class Slot {
  constructor(path, label, inner = [], value = valueAt(path)) {
    Object.assign(this, { path, label, inner, value });
  }
  at(key, label = this.label) {
    const whole = typeof key === "number" ? this.items : this.value;
    return new Slot(
      this.path,
      label,
      [...this.inner, key],
      Object.hasOwn(Object(whole), key) ? whole[key] : null,
    );
  }
  get items() {
    return [this.value ?? []].flat();
  }
  get named() {
    return { "aria-label": this.label };
  }
  update = (update, continued) => change(this.path, this.inner, update, continued);
  set = (value, continued) => this.update(() => value, continued);
  updateItems = (update) => this.update((items) => update([items ?? []].flat()));
}

const more = (label, onclick) => button({ class: "small quiet", onclick }, icon("plus"), label);
const isEmpty = (value) =>
  value === null ||
  value === undefined ||
  (!Object.keys(Object(value)).length && typeof value === "object");

/** Steps or triggers, in the order of their menu. */
function underHeadings(options, headings) {
  const optionFor = (verb) => options.find(([it]) => (it["x-verb"] ?? it) === verb);
  return Object.entries(headings).flatMap(([heading, verbs]) =>
    verbs.map((verb) => [...optionFor(verb), heading]),
  );
}

/** Take an item out of a list, unless the list would then mean "everyone" or "always". */
function takeOut(slot, update) {
  const [table, key] = [...slot.path, ...slot.inner].slice(-2);
  if (slot.items.length > 1) return slot.updateItems(update);
  if (slot.path[0] === "powers" && !slot.inner.length && key === "player")
    return askForOwner(slot.path.slice(0, -1), slot.items[0]);
  if (!slot.inner.length || !["if", "unless", "on"].includes(table)) return slot.updateItems(update);
  trouble("This needs at least one. Choose another first.", 5000);
  return look();
}

function union(shape, slot) {
  const value = slot.value ?? shape.default;
  let options = members(shape).flatMap((member) => {
    const title = member.title ?? "As chosen here…";
    return choices(member) ?? [[member, title]];
  });
  if (shape["x-menu"]) options = underHeadings(options, shape["x-menu"]);
  const open = options.find(([it]) => isTable(it) && value !== undefined && fits(value, it))?.[0];
  if (value === undefined) options.unshift([undefined, "Choose…"]);
  else if (!open && !options.some(([it]) => it === value))
    options.unshift([value, `${typeof value === "string" ? value : "This"} (there is none)`]);
  const choose = (it) => slot.set(isTable(it) ? blank(it) : it);
  return [menu(options, open ?? value, choose, slot.named), open && control(open, slot)];
}

function ticks(listed, slot, none) {
  const { items } = slot;
  const strangers = items.filter((it) => !listed.some(([known]) => known === it));
  const without = (it) => (now) => now.filter((other) => other !== it);
  const plus = (it) => (now) => [...now.filter((other) => ![it, other].includes("any")), it];
  const toggle = (it) => (on) => (on ? slot.updateItems(plus(it)) : takeOut(slot, without(it)));
  const all = [...listed, ...strangers.map((it) => [it, `${it} (there is none)`])];
  const boxes = all.map(([it, label]) => tick(label, items.includes(it), toggle(it)));
  if (none) boxes.unshift(tick(none, !items.length, (on) => slot.set(on ? [] : [listed[0][0]])));
  return h(
    "div",
    { class: "ticks", role: "group", ...slot.named },
    boxes.length ? boxes : h("i", {}, "There are none yet."),
  );
}

/** A step of one word has no keys, so a condition or a player puts it inside a group. */
function moreForWord(steps, slot) {
  const group = members(steps).find((it) => it["x-verb"] === "do");
  const keys = Object.keys(group.properties).filter((key) => key !== "do");
  const slotOf = (key) => ({ set: (it) => slot.update((word) => ({ do: [word], [key]: it })) });
  return optional(group, keys, slotOf);
}

function list(shape, slot) {
  const listed = choices(shape.items);
  if (listed && listed.length <= MOST_TICKS) return ticks(listed, slot, shape["x-none"]);
  const isSteps = members(shape.items).some((it) => it["x-verb"]);
  const noun = isSteps ? "step" : "item";
  const swap = (at) => slot.updateItems((now) => now.toSpliced(at - 1, 2, now[at], now[at - 1]));
  const item = (_, at) =>
    h(
      "li",
      {},
      h(
        "div",
        { class: "line" },
        control(shape.items, slot.at(at, `${inWords(noun)} ${at + 1}`)),
        isSteps && typeof slot.items[at] === "string" && moreForWord(shape.items, slot.at(at)),
      ),
      at > 0 &&
        iconButton("back", `Move ${noun} ${at + 1} up`, {
          class: "small up",
          onclick: () => swap(at),
        }),
      iconButton("no", `Remove ${noun} ${at + 1}`, {
        onclick: () => takeOut(slot, (now) => now.toSpliced(at, 1)),
      }),
    );
  const add = () => slot.updateItems((now) => [...now, blank(shape.items)]);
  return h(
    "div",
    { class: isSteps ? "list steps" : "list" },
    h("ol", {}, slot.items.map(item)),
    !slot.items.length && shape["x-none"] && h("i", {}, shape["x-none"]),
    more(isSteps ? "Add a step" : "Add", add),
  );
}

function mapping(shape, slot) {
  const table = isTable(slot.value) ? slot.value : {};
  const listed = choices(shape.propertyNames);
  const rekey = (old, key) =>
    slot.update((now) =>
      Object.fromEntries(Object.entries(now).map(([it, value]) => [it === old ? key : it, value])),
    );
  function row(key) {
    const name = {
      value: key,
      named: { "aria-label": `${slot.label}: name` },
      set: (it) => it && !(it in table) && rekey(key, it),
    };
    return h(
      "li",
      {},
      h(
        "div",
        { class: "line" },
        listed
          ? union(shape.propertyNames, name)
          : textBox(key, name.set, { live: false, ...name.named }),
        control(shape.additionalProperties, slot.at(key, key)),
      ),
      iconButton("no", `Remove ${key}`, { onclick: () => slot.at(key).set(undefined) }),
    );
  }
  const add = () => slot.at(blankKey(shape, table)).set(blank(shape.additionalProperties));
  const canAdd = !listed || listed.some(([it]) => !(it in table));
  const isNone = listed && !listed.length && !Object.keys(table).length;
  return h(
    "div",
    { class: "list" },
    h("ol", {}, Object.keys(table).map(row)),
    canAdd && more("Add", add),
    isNone && h("i", {}, "There are none yet."),
  );
}

/** Keys that are not set yet are offered in a menu, so that a form shows only what matters. */
function optional(shape, keys, slotOf, row) {
  const unset = keys.filter((key) => isEmpty(slotOf(key).value));
  function offersOf(key) {
    const [inner, label] = [plain(shape.properties[key]), labelOf(shape, key)];
    if (!inner.properties || inner["x-required"]) return [[[key, blank(inner)], label]];
    const offer = (it) => [key, { [it]: blank(inner.properties[it]) }];
    return Object.keys(inner.properties).map((it) => [offer(it), `${labelOf(inner, it)}…`, label]);
  }
  const add = ([key, value]) => slotOf(key).set(value);
  const offers = [[null, "More…"], ...unset.flatMap(offersOf)];
  return [
    keys.filter((key) => !unset.includes(key)).map((key) => row(key, true)),
    unset.length > 0 &&
      menu(offers, null, add, { class: "more", "aria-label": "More", "data-key": "more" }),
  ];
}

function table(shape, slot) {
  const verb = shape["x-verb"];
  const slotOf = (key) => slot.at(key, labelOf(shape, key));
  const isAlwaysShown = (key) =>
    shape["x-required"]?.includes(key) || (key !== "who" && "default" in shape.properties[key]);
  const needed = Object.keys(shape.properties).filter((key) => key !== verb && isAlwaysShown(key));
  const rest = Object.keys(shape.properties).filter((key) => key !== verb && !needed.includes(key));
  const row = (key, isOptional) =>
    labelled(shape.properties[key], slotOf(key), isOptional === true);
  return [
    verb &&
      h(
        "div",
        { class: "line", "data-key": verb },
        labelOf(shape, verb) && h("span", { class: "onward" }, labelOf(shape, verb)),
        control(shape.properties[verb], slot.at(verb, `${slot.label}: ${verb}`)),
      ),
    needed.map(row),
    optional(shape, rest, slotOf, row),
  ];
}

function control(given, slot) {
  const shape = plain(given);
  const value = slot.value ?? shape.default;
  if (shape.anyOf || choices(shape)) return union(shape, slot);
  if (shape.properties) return table(shape, slot);
  if (shape.type === "object") return mapping(shape, slot);
  if (Array.isArray(shape.items))
    return ["row", "column"].map((it, n) => [
      h("span", { class: "onward" }, it),
      control(shape.items[n], slot.at(n, `${slot.label}: ${it}`)),
    ]);
  if (shape.type === "array") return list(shape, slot);
  if (shape.type === "boolean")
    return tick(shape["x-label"] ?? shape.description ?? slot.label, value, (on) => slot.set(on));
  if (["integer", "number"].includes(shape.type)) {
    const step = shape.type === "number" && "any";
    return number(value, (it) => slot.set(it ?? (slot.inner.length ? 0 : it)), {
      min: shape.minimum,
      max: shape.maximum,
      step,
      ...slot.named,
    });
  }
  return textBox(
    value,
    (text, isMore) => slot.set(text || (slot.inner.length ? "" : undefined), isMore),
    slot.named,
  );
}

function labelled(given, slot, isRemovable = false) {
  const shape = plain(given);
  const isTop = !slot.inner.length;
  if (isTop && shape["x-file"]) return fileField(slot.label, slot.path);
  const isSwitch = shape.type === "boolean";
  return h(
    "div",
    {
      class: "field keyed",
      "data-key": slot.label,
      "data-path": isTop && JSON.stringify(slot.path),
    },
    !isSwitch && h("span", { class: "name", title: shape.description }, slot.label),
    h("div", { class: "line" }, control(shape, slot)),
    isRemovable &&
      iconButton("no", `Remove “${slot.label}”`, { onclick: () => slot.set(undefined) }),
    isTop && !isSwitch && shape.description && h("p", { class: "aside" }, shape.description),
    isTop && notes(problemsAt(slot.path)),
  );
}

/** The keys of a table that layers merge, each saved by itself. */
export function form(shape, path, wanted = Object.keys(shape.properties)) {
  // A picture's own field sets these two.
  const keys = wanted.filter((key) => !(shape.properties.picture && ["focus", "fit"].includes(key)));
  const slotOf = (key) => new Slot([...path, key], labelOf(shape, key));
  const isRare = (key) =>
    plain(shape.properties[key]).properties || plain(shape.properties[key]).type === "object";
  const row = (key, isOptional) =>
    labelled(shape.properties[key], slotOf(key), isOptional === true);
  return [
    keys.filter((key) => !isRare(key)).map(row),
    optional(shape, keys.filter(isRare), slotOf, row),
  ];
}
