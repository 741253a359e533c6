// A form for any key, made from its schema: a new step or option needs no code here.

import { fileField, iconButton, menu, notes, number, problemsAt, textBox, tick } from "./fields.js";
import { button, h } from "./patch.js";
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
import { icon } from "./shared.js";
import { change, valueAt } from "./store.js";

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

function union(shape, slot) {
  const value = slot.value ?? shape.default;
  const options = members(shape).flatMap((member) => {
    const title = member.title ?? (Array.isArray(member.items) ? "A square…" : "As chosen here…");
    return choices(member) ?? [[member, title]];
  });
  const open = options.find(([it]) => isTable(it) && value !== undefined && fits(value, it))?.[0];
  if (value === undefined || shape["x-optional"]) options.unshift([undefined, "(not set)"]);
  else if (!open && !options.some(([it]) => it === value))
    options.unshift([value, `${JSON.stringify(value)} (unknown)`]);
  const choose = (it) => slot.set(isTable(it) ? blank(it) : it);
  return [menu(options, open ?? value, choose, slot.named), open && control(open, slot)];
}

function ticks(listed, slot) {
  const { items } = slot;
  const strangers = items.filter((it) => !listed.some(([known]) => known === it));
  const toggle = (it) => (on) =>
    slot.updateItems((now) => [...now.filter((other) => other !== it), ...(on ? [it] : [])]);
  const all = [...listed, ...strangers.map((it) => [it, `${it} (unknown)`])];
  const boxes = all.map(([it, label]) => tick(label, items.includes(it), toggle(it)));
  return h(
    "div",
    { class: "ticks", role: "group", ...slot.named },
    boxes.length ? boxes : h("i", {}, "There are none yet."),
  );
}

function list(shape, slot) {
  const listed = choices(shape.items);
  if (listed && listed.length <= MOST_TICKS) return ticks(listed, slot);
  const isSteps = members(shape.items).some((it) => it["x-verb"]);
  const noun = isSteps ? "step" : "item";
  const swap = (at) => slot.updateItems((now) => now.toSpliced(at - 1, 2, now[at], now[at - 1]));
  const item = (_, at) =>
    h(
      "li",
      {},
      h("div", { class: "line" }, control(shape.items, slot.at(at, `${inWords(noun)} ${at + 1}`))),
      at > 0 &&
        iconButton("back", `Move ${noun} ${at + 1} up`, {
          class: "small up",
          onclick: () => swap(at),
        }),
      iconButton("no", `Remove ${noun} ${at + 1}`, {
        onclick: () => slot.updateItems((now) => now.toSpliced(at, 1)),
      }),
    );
  const add = () => slot.updateItems((now) => [...now, blank(shape.items)]);
  return h(
    "div",
    { class: isSteps ? "list steps" : "list" },
    h("ol", {}, slot.items.map(item)),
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
  function add(key) {
    const inner = plain(shape.properties[key]);
    const first = inner.properties && !inner["x-required"] && Object.keys(inner.properties)[0];
    slotOf(key).set(first ? { [first]: blank(inner.properties[first]) } : blank(inner));
  }
  const offers = [[null, "More…"], ...unset.map((key) => [key, labelOf(key)])];
  return [
    keys.filter((key) => !unset.includes(key)).map((key) => row(key, true)),
    unset.length > 0 &&
      menu(offers, null, add, { class: "more", "aria-label": "More", "data-key": "more" }),
  ];
}

function table(shape, slot) {
  const verb = shape["x-verb"];
  const slotOf = (key) => slot.at(key, labelOf(key));
  const needed = (shape["x-required"] ?? []).filter((key) => key !== verb);
  const rest = Object.keys(shape.properties).filter((key) => key !== verb && !needed.includes(key));
  const row = (key, isOptional) =>
    labelled(shape.properties[key], slotOf(key), isOptional === true);
  return [
    verb &&
      h(
        "div",
        { class: "line", "data-key": verb },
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
    return shape.items.map((it, n) =>
      control(it, slot.at(n, `${slot.label}: ${n ? "column" : "row"}`)),
    );
  if (shape.type === "array") return list(shape, slot);
  if (shape.type === "boolean")
    return tick(shape.description ?? slot.label, value, (on) => slot.set(on));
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
  const slotOf = (key) => new Slot([...path, key], labelOf(key));
  const isRare = (key) =>
    plain(shape.properties[key]).properties || plain(shape.properties[key]).type === "object";
  const row = (key, isOptional) =>
    labelled(shape.properties[key], slotOf(key), isOptional === true);
  return [
    keys.filter((key) => !isRare(key)).map(row),
    optional(shape, keys.filter(isRare), slotOf, row),
  ];
}
