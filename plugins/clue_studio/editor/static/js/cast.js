// The cards as they will print, and everything about the one that is chosen.

import {
  adder,
  aside,
  colourField,
  dropTarget,
  field,
  fileField,
  iconButton,
  notes,
  pictureAt,
  problemsAt,
  textBox,
  textField,
  tick,
} from "./fields.js";
import { button, drawing, h } from "./patch.js";
import { editAsking, rename } from "./questions.js";
import { reveal } from "./reveal.js";
import { trouble } from "./shared.js";
import { edit, look, put, same, state, upload, valueAt, view } from "./store.js";

const CARD = "application/x-clue-card";

const problemsOf = (name) => state.problems.filter((it) => it.card === name);

export function nameBox(name, renamed = () => {}, given = {}) {
  const save = async (to) => to && (await rename("rename", { name, to }, name)) && renamed(to);
  return textBox(name, save, { live: false, maxlength: 80, ...given });
}

/** Several photos go to this card and those after it. */
async function addPhotos(files, names) {
  look({ card: names[0] });
  const refused = [];
  for (const [n, file] of files.slice(0, names.length).entries()) {
    if (!(await upload(file, ["look", names[n], "picture"]))) refused.push(file.name);
  }
  const over = files.slice(names.length).map((it) => it.name);
  const remarks = [
    refused.length > 1 && `These photos cannot be used: ${refused.join(", ")}.`,
    over.length > 0 && `This row has no card left for ${over.join(", ")}.`,
  ].filter(Boolean);
  if (remarks.length) trouble(remarks.join(" "), 12000);
}

/** Add cards to a group, and show the last of them. */
async function addCards(group, typed) {
  const isDone = await editAsking("add-cards", { group, typed });
  const names = state.groups?.find((it) => same(it.path, group))?.names;
  if (isDone && names) {
    look({ card: names.at(-1) });
    reveal([...group, names.length - 1], { focus: false });
  }
  return isDone;
}

function card(name, at, names, path) {
  function dropped(files, transfer) {
    const moved = transfer.getData(CARD);
    if (!moved) addPhotos(files, names.slice(at));
    else if (names.includes(moved)) edit("move-card", { name: moved, to: at });
  }
  const face = button(
    {
      class: "bare",
      draggable: "true",
      "aria-label": `Edit ${name}`,
      "aria-pressed": `${name === chosen()?.name}`,
      onclick() {
        look({ card: name });
        // In a narrow window, the card's panel lies below all the cards.
        document.querySelector(".side").scrollIntoView({ block: "nearest" });
      },
      ondragstart: ({ dataTransfer }) => dataTransfer.setData(CARD, name),
    },
    drawing(state.cards[name], { "aria-hidden": "true" }),
  );
  const follow = (to) => view.card === name && look({ card: to });
  const onfocus = ({ target }) => {
    target.select();
    look({ card: name });
  };
  return h(
    "li",
    {
      class: problemsOf(name).length ? "face faulty" : "face",
      "data-path": JSON.stringify([...path, at]),
      ...dropTarget(dropped),
    },
    face,
    nameBox(name, follow, { "aria-label": `Name of ${name}`, onfocus }),
  );
}

function group({ path, title, names, removable }) {
  const add = (text) => addCards(path, text);
  const remove = () => editAsking("remove-category", { group: path });
  const renamed = (to) => to && rename("rename-category", { group: path, to }, path[2]);
  const further = state.groups.filter((it) => it.path[1] === "extra").map((it) => it.path[2]);
  const at = path[1] === "extra" ? further.indexOf(path[2]) : -1;
  const heading =
    at < 0 ? title : textBox(path[2], renamed, { live: false, "aria-label": "Category" });
  const moveUp = () => edit("move-category", { name: path[2], to: at - 1 });
  return h(
    "section",
    { class: "part", "aria-label": title, "data-path": JSON.stringify(path) },
    h(
      "div",
      { class: "row spread" },
      h("h2", {}, heading),
      adder(`Add to ${title.toLowerCase()}`, add),
      at > 0 && iconButton("back", `Move ${path[2]} up`, { class: "small up", onclick: moveUp }),
      removable && button({ class: "small quiet", onclick: remove }, "Remove all"),
    ),
    notes(problemsAt(path).filter((it) => !it.card)),
    h("ul", { class: "faces" }, names.map((name, n) => card(name, n, names, path))),
  );
}

function more() {
  const category = (name) => addCards(["cards", "extra", name], "");
  const detectives = (typed) => addCards(["setup", "detectives"], typed);
  const hasDetectives = state.groups.some((it) => it.path[0] === "setup");
  return h(
    "section",
    { class: "part", "data-key": "more" },
    h("h2", {}, "More to find out, or other players"),
    aside("A further category, such as motives, puts one more card in the envelope."),
    adder("A new category", category, { maxlength: 40 }),
    !hasDetectives && [
      aside("With detectives, people play them, and the suspects are only cards."),
      adder("Detectives, with commas", detectives),
    ],
  );
}

function chosen() {
  const all = state.groups.flatMap((it) => it.names.map((name, at) => ({ name, at, ...it })));
  return all.find((it) => it.name === view.card) ?? all[0];
}

function details({ name, at, names, path }) {
  const key = (last) => ["look", name, last];
  const address = pictureAt(key("picture"));
  const closer = () => edit("crop-closer", { name });
  const remove = () => editAsking("remove-card", { name });
  const aliases = valueAt(key("aliases"))?.join(", ");
  const setAliases = (text) => put(key("aliases"), text.split(/\s*[,，、]\s*/).filter(Boolean));
  const move = (sign, label, to) =>
    iconButton(sign, label, {
      disabled: !names[to],
      onclick: () => edit("move-card", { name, to }),
    });
  return h(
    "aside",
    { class: "side", "aria-label": "The chosen card", "data-key": name },
    h("h2", {}, name),
    notes(problemsOf(name).filter((it) => it.path[0] !== "look")),
    fileField("Photo", key("picture"), {
      children: h(
        "div",
        { class: "pair" },
        drawing(state.cards[name], { class: "drawing large", "aria-hidden": "true" }),
      ),
      sample: state.cards[name],
      more: address && button({ class: "small", onclick: closer }, "Closer"),
      help: address
        ? "Drag the ring to the face. Closer crops round it, and Undo goes back."
        : "Or drop a photo on any card.",
    }),
    textField("A line on the card", key("text"), { blank: "", maxlength: 200 }),
    field("Other names for it", textBox(aliases, setAliases, { live: false }), {
      path: key("aliases"),
      help: "Nicknames that players may type instead, with commas between them.",
    }),
    h(
      "div",
      { class: "row spread" },
      colourField("Colour", key("colour"), state.colours[name]),
      same(path, ["cards", "rooms"]) &&
        tick("Outdoors, with no walls", valueAt(key("outdoors")), (on) => put(key("outdoors"), on)),
    ),
    h(
      "div",
      { class: "row" },
      move("back", "Move earlier", at - 1),
      move("forward", "Move later", at + 1),
      button({ class: "small", onclick: remove }, "Remove this card"),
    ),
  );
}

export const castPane = () => [
  h(
    "div",
    { class: "work" },
    aside(
      "Type over a name to change it everywhere. Drop photos on the cards, and drag a card to move it.",
    ),
    state.groups.map(group),
    more(),
  ),
  chosen() && details(chosen()),
];
