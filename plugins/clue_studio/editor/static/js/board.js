// The board's tools, and what may be done to the board as a whole.

import { nameBox } from "./cast.js";
import {
  adder,
  aside,
  ask,
  field,
  fileField,
  iconButton,
  menu,
  number,
  section,
  tick,
} from "./fields.js";
import { painter, showReach } from "./painter.js";
import { button, h } from "./patch.js";
import { deselect, selectionOptions } from "./selection.js";
import { icon } from "./shared.js";
import { edit, look, put, state, valueAt, view } from "./store.js";

const TOOLS = {
  room: ["Room", "Drag on the board to paint a new room, or choose a room to add to it."],
  select: ["Select", "Drag a room to move it with its doors. Click it, then drag an edge to resize."],
  corridor: ["Corridor", "Drag on the board to paint squares to walk on."],
  nothing: ["Erase", "Drag on the board to leave nothing there."],
  door: ["Door", "Click on a room's wall to put a door there. Click a door to take it away."],
  stairs: ["Stairs", "Click two places to join them by one step, or to part them again."],
  passage: ["Passage", "Click two rooms to join them by a secret passage, or to part them again."],
  start: ["Start", "Choose a character, then click the square or the room where they start."],
  mark: ["Mark", "Click a corridor square to mark or clear it. A rule says what the mark does."],
  label: ["Label", "Click where a text should stand, such as the name of a floor."],
  reach: ["Test a roll", "Click a square or a room to see where the roll reaches from it."],
};
const SIDES = ["top", "bottom", "left", "right"];
const TRACED_SIDE = 22; // The fewest squares across which a whole house can be traced.
const UPSTAIRS = { en: "Upstairs", fr: "Étage", es: "Planta alta", de: "Obergeschoss" };

const small = (label, onclick, given) => button({ class: "small", onclick, ...given }, label);
const generate = () => edit("generate", { seed: String(Math.floor(Math.random() * 1e5)) });

function palette(key, names, note = () => false, first = null) {
  const chip = (name) =>
    button(
      {
        class: "chip",
        "aria-pressed": `${view[key] === name}`,
        onclick: () => look({ [key]: name }),
      },
      h("i", { style: { background: state.colours[name] ?? "#c9a27a" } }),
      name,
      note(name) && h("small", {}, note(name)),
    );
  return h("div", { class: "chips" }, first, names.map(chip));
}

const shape = () =>
  tick("Paint freehand, not rectangles", view.shape === "free", (on) =>
    look({ shape: on && "free" }),
  );

function rooms() {
  const { painted } = state.board;
  const hasNoCard = painted.includes(view.room) && !state.data.cards.rooms.includes(view.room);
  const giveCard = () => edit("add-cards", { group: ["cards", "rooms"], names: [view.room] });
  const fresh = button(
    { class: "chip", "aria-pressed": `${!view.room}`, onclick: () => look({ room: null }) },
    icon("plus"),
    "A new room",
  );
  return [
    palette("room", state.rooms, (name) => !painted.includes(name) && "not painted", fresh),
    hasNoCard && [
      field(
        "This room has no card",
        nameBox(view.room, (room) => look({ room })),
      ),
      small("Give it a card", giveCard),
    ],
    shape(),
  ];
}

const told = (place) => (Array.isArray(place) ? `row ${place[0]}, column ${place[1]}` : place);

/** The items of a list in `[board]`, each with a button that takes it away. */
function joins(key, sign) {
  const all = valueAt(["board", key]) ?? [];
  const item = (ends, at) =>
    removable(ends.map(told).join(sign), () => put(["board", key], all.toSpliced(at, 1)));
  return h("ul", { class: "items" }, all.map(item));
}

const removable = (text, onclick) =>
  h("li", {}, h("span", {}, text), iconButton("no", `Remove ${text}`, { onclick }));

function reach() {
  const setRoll = (roll) => {
    look({ roll: roll ?? 7 });
    showReach();
  };
  return [
    field("Roll", number(view.roll ?? 7, setRoll, { min: 1, max: 24 })),
    view.reach?.version === state.version && h("p", { role: "status" }, view.reach.text),
  ];
}

const OPTIONS = {
  room: rooms,
  select: selectionOptions,
  corridor: shape,
  nothing: shape,
  stairs: () => joins("doors", " to "),
  passage: () => joins("passages", " and "),
  start: () => [
    palette("who", state.characters, (who) => !state.board.started.includes(who) && "no start"),
    small("Choose fair starts for all", () => edit("fair-starts", { everyone: true })),
  ],
  mark: () => [
    palette("mark", [...new Set([...state.board.marks, view.mark])]),
    adder("A new kind of mark", (mark) => look({ mark }), { maxlength: 40 }),
  ],
  label() {
    const items = ([text, at]) =>
      (Number.isInteger(at[0]) ? [at] : at).map((cell) => removable(`${text}: ${told(cell)}`, () => edit("label", { cell })));
    const labels = Object.entries(valueAt(["board", "labels"]) ?? {});
    return h("ul", { class: "items" }, labels.map(items));
  },
  reach,
};

function tools() {
  function choose(tool) {
    deselect();
    look({ tool, from: null, reach: null, across: null });
  }
  const tool = ([name, [label]]) =>
    small(label, () => choose(name), { "aria-pressed": `${view.tool === name}` });
  const isHalfDone = view.from && view.tool !== "reach";
  return h(
    "aside",
    { class: "side tools", "aria-label": "Tools" },
    h("div", { class: "toolbox" }, Object.entries(TOOLS).map(tool)),
    h("p", { class: "advice" }, isHalfDone ? "Now click the other end." : TOOLS[view.tool][1]),
    h("div", { class: "stack", "data-key": view.tool }, OPTIONS[view.tool]?.()),
    h(
      "p",
      { class: "aside where" },
      view.cursor && `Row ${view.cursor[0]}, column ${view.cursor[1]}`,
    ),
  );
}

function whole() {
  const { height, width, plan } = state.board;
  const side = (name) =>
    h(
      "li",
      {},
      h("span", {}, `At the ${name}`),
      iconButton("minus", `Cut a line off the ${name}`, {
        onclick: () => edit("resize", { [name]: -1 }),
      }),
      iconButton("plus", `Add a line at the ${name}`, {
        onclick: () => edit("resize", { [name]: 1 }),
      }),
    );
  async function addFloor(label) {
    if (await edit("add-floor", { label })) look({ tool: "room", room: null });
  }
  /** A floor plan is stretched to the grid, so an empty board takes the plan's shape. */
  function clear() {
    const image = plan && document.querySelector(".whole .thumb");
    const tall = image?.naturalWidth ? image.naturalHeight / image.naturalWidth : height / width;
    const size = Math.max(Math.sqrt(height * width), plan ? TRACED_SIDE : 0);
    const within = (it) => Math.min(100, Math.max(1, Math.round(it)));
    edit("blank-board", {
      rows: within(size * Math.sqrt(tall)),
      columns: within(size / Math.sqrt(tall)),
    });
  }
  const zooms = [
    [1, "Fit"],
    [1.5, "150%"],
    [2, "200%"],
    [3, "300%"],
  ];
  return h(
    "aside",
    { class: "side whole", "aria-label": "The whole board" },
    h("h2", {}, `${width} by ${height} squares`),
    h("ul", { class: "items" }, SIDES.map(side)),
    field(
      "Zoom",
      menu(zooms, view.zoom ?? 1, (zoom) => look({ zoom })),
    ),
    small("Add a floor…", () =>
      ask("Add a floor", "Its name", UPSTAIRS[state.data.language], addFloor),
    ),
    small("Generate another house", generate),
    small(plan ? "Clear it, to trace the plan" : "Clear the board", clear),
    small("Play with no board", () => put(["board"], false)),
    fileField("Floor plan or drawing", ["theme", "board"], {
      help: "It lies under the squares, and is printed.",
    }),
  );
}

function noBoard() {
  return h(
    "div",
    { class: "work" },
    section(
      "This edition has no board",
      aside("It is played with cards alone: a suggestion may name any room."),
      h(
        "div",
        { class: "row" },
        button({ class: "primary", onclick: generate }, "Generate a house"),
        button({ onclick: () => edit("blank-board") }, "Paint one from nothing"),
      ),
    ),
  );
}

export function boardPane() {
  if (!state.board) return noBoard();
  view.tool ??= "room";
  if (!state.rooms.includes(view.room)) view.room = null;
  view.mark ??= state.board.marks[0] ?? "star";
  if (!state.characters.includes(view.who)) view.who = state.characters[0];
  return [tools(), painter(), whole()];
}
