// Labelled controls, each with the problems of its key beneath it.

import { FITS, framer } from "./framing.js";
import { button, groupBy, h } from "./patch.js";
import { closeSheet, icon, openSheet } from "./shared.js";
import { edit, put, startsWith, state, upload, valueAt } from "./store.js";

const TYPING_MS = 500;
const PICTURES = "image/*,.heic,.heif";

export const problemsAt = (path) =>
  state.problems.filter((it) => !it.quiet && startsWith(it.path, path));

export const notes = (problems) =>
  problems.map((it) => h("p", { class: it.warning ? "note warning" : "note error" }, it.message));

export const aside = (...text) => h("p", { class: "aside" }, text);

export const iconButton = (name, label, given) =>
  button({ class: "small", "aria-label": label, title: label, ...given }, icon(name));

export function section(title, ...children) {
  return h("section", { class: "part", "data-key": title }, h("h2", {}, title), children);
}

export function field(label, control, { path, help } = {}) {
  return h(
    "div",
    { class: "field", "data-key": label, "data-path": path && JSON.stringify(path) },
    h("label", {}, h("span", { class: "name" }, label), control),
    help && aside(help),
    path && notes(problemsAt(path)),
  );
}

/** Text that is saved a moment after typing pauses, or with `live: false` once it is finished. */
export function textBox(value, save, { live = true, tag = "input", ...given } = {}) {
  function commit(node) {
    clearTimeout(node.timer);
    if (node.value !== (node.sent ?? value ?? "")) {
      const isContinued = node.sent !== undefined;
      save((node.sent = node.value).trim(), isContinued);
    }
  }
  return h(tag, {
    ...given,
    value: value ?? "",
    autocomplete: "off",
    oninput({ target }) {
      clearTimeout(target.timer);
      if (live) target.timer = setTimeout(() => commit(target), TYPING_MS);
    },
    onchange({ target }) {
      commit(target);
      target.isTyped = false;
      target.sent = undefined;
    },
    onblur: ({ target }) => (target.sent = undefined),
  });
}

/** A key of text. Emptied, it goes back to its default; or with `blank`, it is saved as that. */
export function textField(label, path, { help, blank, ...given } = {}) {
  const save = (text, isContinued) => put(path, text || blank, isContinued);
  return field(label, textBox(valueAt(path), save, given), { path, help });
}

/** A name and a button, for adding something. */
export function adder(label, add, { action = "Add", ...given } = {}) {
  async function onsubmit(event) {
    event.preventDefault();
    const input = event.target.elements[0];
    const text = input.value.trim();
    if (!text) return input.focus();
    input.value = "";
    if ((await add(text)) === false) input.value ||= text;
  }
  return h(
    "form",
    { class: "adder", "data-key": label, onsubmit },
    h("input", { "aria-label": label, placeholder: label, autocomplete: "off", ...given }),
    h("button", { class: "small" }, icon("plus"), action),
  );
}

/** Each of `options` is a value, its label, and perhaps a heading to stand under. */
export function menu(options, value, choose, given = {}) {
  const at = options.findIndex(([it]) => it === value);
  const onchange = ({ target }) => choose(options[target.value][0]);
  const item = ([n, [, label]]) => h("option", { value: String(n) }, label);
  const items = [...groupBy(options.entries(), ([, it]) => it[2])].map(([label, group]) =>
    label ? h("optgroup", { label }, group.map(item)) : group.map(item),
  );
  return h("select", { ...given, value: String(at), onchange }, items);
}

export function tick(label, checked, set, given = {}) {
  const onchange = ({ target }) => set(target.checked);
  const box = h("input", { type: "checkbox", checked: Boolean(checked), onchange });
  return h("label", { class: "tick", ...given }, box, h("span", {}, label));
}

export function number(value, set, given = {}) {
  function onchange({ target }) {
    if (!target.reportValidity()) return;
    target.isTyped = false;
    set(target.value === "" ? undefined : target.valueAsNumber);
  }
  return h("input", { type: "number", ...given, value: String(value ?? ""), onchange });
}

export function colourField(label, path, shown) {
  function onchange({ target }) {
    target.isTyped = false;
    put(path, target.value);
  }
  return field(label, h("input", { type: "color", value: shown, onchange }), { path });
}

export function filePicker(label, accept, take, given = {}) {
  function onchange({ target }) {
    const files = [...target.files];
    target.value = "";
    if (files.length) take(...files);
  }
  const input = h("input", { type: "file", class: "unseen", accept, onchange, ...given });
  return h("label", { class: "button small" }, input, label);
}

/** The handlers that let files be dropped on a node. */
export function dropTarget(take) {
  return {
    ondragover(event) {
      event.preventDefault();
      event.currentTarget.classList.add("over");
    },
    ondragleave: ({ currentTarget }) => currentTarget.classList.remove("over"),
    ondrop(event) {
      event.preventDefault();
      event.stopPropagation();
      event.currentTarget.classList.remove("over");
      take([...event.dataTransfer.files], event.dataTransfer);
    },
  };
}

const fileAt = (path) => state.pictures.find((it) => startsWith(it.path, path));
export const pictureAt = (path) => fileAt(path)?.address;

/** A key that names a picture, or with `font` a font. */
export function fileField(label, path, { help, font = false, children, more, sample } = {}) {
  const take = (file) => file && upload(file, path, font ? "font" : "upload");
  const turn = () => edit("turn-picture", { path });
  const [written, address] = [valueAt(path), pictureAt(path)];
  const { framing } = fileAt(path) ?? {};
  const given = { class: "field file", "data-key": label, "data-path": JSON.stringify(path) };
  return h(
    "div",
    { ...given, role: "group", "aria-label": label, ...dropTarget(([file]) => take(file)) },
    h("span", { class: "name" }, label),
    framing
      ? [
          framer({ ...fileAt(path), ...(sample && { sample }) }),
          field(
            "Show the picture",
            menu(FITS, framing.fit, (fit) => put(framing.fit_path, fit)),
          ),
        ]
      : children,
    h(
      "div",
      { class: "row" },
      address && !font && !children && !framing && h("img", { class: "thumb", src: address, alt: "" }),
      written && font && h("span", {}, written.split("/").pop().replace(/-[0-9a-f]{8}(?=\.)/, "")),
      more,
      address && !font && button({ class: "small", onclick: turn }, "Turn"),
      filePicker(written ? "Replace…" : "Choose…", font ? ".ttf,.otf,.ttc" : PICTURES, take),
      written && button({ class: "small quiet", onclick: () => put(path, "") }, "Remove"),
    ),
    help && aside(help),
    notes(problemsAt(path)),
  );
}

/** Ask for one line of text in a sheet. */
export function ask(title, label, value, take) {
  const input = h("input", { value, required: true, maxlength: 80 });
  function onsubmit(event) {
    event.preventDefault();
    closeSheet();
    take(input.value.trim());
  }
  const form = h("form", { id: "asked", onsubmit }, field(label, input));
  openSheet("ask", title, form, h("button", { class: "primary", form: form.id }, "OK"));
  input.select();
  input.focus();
}
