// The first screen: where a new edition comes from.

import { aside, dropTarget, field, filePicker, menu } from "./fields.js";
import { button, h } from "./patch.js";
import { closeSheet, openSheet } from "./shared.js";
import { look, refresh, send, sendFile, state, view } from "./store.js";

export const LANGUAGES = [
  ["en", "English"],
  ["fr", "Français"],
  ["es", "Español"],
  ["de", "Deutsch"],
];
const SOURCES = [
  ["edition", "A finished game", "Rename and redraw classic, or another edition."],
  ["names", "A list of names", "Type your people and places, and get a house for them."],
  ["spreadsheet", "A spreadsheet", "Bring a board that you drew with a letter in each cell."],
  ["zip", "A zip file", "Open an edition that somebody sent you."],
];
const LISTS = [
  ["suspects", "Suspects", "Aunt Zoë\nThe Vicar\nBest Man\nBridesmaid"],
  ["weapons", "Weapons", "Cake Slice\nBouquet\nCorkscrew"],
  ["rooms", "Rooms (4 to 16)", "Marquee\nChapel\nOrchard\nKitchen"],
];

const ENCODINGS = [
  ["UTF-8", "Any language (UTF-8), which is usual"],
  ["windows-1252", "Western European, from Windows"],
  ["macintosh", "Western European, from a Mac"],
  ["windows-1250", "Central European, from Windows"],
  ["windows-1251", "Cyrillic, from Windows"],
  ["windows-1253", "Greek, from Windows"],
  ["windows-1254", "Turkish, from Windows"],
  ["windows-1255", "Hebrew, from Windows"],
  ["windows-1256", "Arabic, from Windows"],
  ["windows-1257", "Baltic, from Windows"],
  ["cp932", "Japanese, from Windows"],
  ["gb18030", "Simplified Chinese, from Windows"],
  ["big5", "Traditional Chinese, from Windows"],
  ["cp949", "Korean, from Windows"],
];

const given = { title: "", language: "en", source: "edition", encoding: "UTF-8", lists: {} };

function choose(changes) {
  Object.assign(given, changes);
  look();
}

function radio(group, value, ...children) {
  const onchange = () => choose({ [group]: value });
  const input = h("input", {
    type: "radio",
    name: group,
    checked: given[group] === value,
    onchange,
  });
  return h("label", { class: "option", "data-key": value }, input, children);
}

function editions() {
  given.edition ??= state.chosen;
  const option = ({ name, title, description }) =>
    radio(
      "edition",
      name,
      h("img", { src: `shipped/${encodeURIComponent(name)}`, alt: "", loading: "lazy" }),
      h("b", {}, title),
      h("small", {}, description),
    );
  return h("div", { class: "options editions" }, state.editions.map(option));
}

function lists() {
  const list = ([key, label, placeholder]) => {
    const oninput = ({ target }) => (given.lists[key] = target.value);
    return field(
      label,
      h("textarea", { rows: 8, placeholder, value: given.lists[key] ?? "", oninput }),
    );
  };
  return [
    h("div", { class: "options" }, LISTS.map(list)),
    aside("Put one name on each line. A list that you leave empty gets classic's names."),
  ];
}

function file(slot, label, accept) {
  async function take(chosen) {
    if (chosen && (await sendFile(`source/${slot}`, chosen))) refresh();
  }
  return h(
    "div",
    { class: "drop", role: "group", "aria-label": label, ...dropTarget(([it]) => take(it)) },
    h("b", {}, label),
    h("span", {}, state.sources[slot] ?? "Drop a file here, or"),
    filePicker("Choose…", accept, take),
  );
}

const spreadsheet = () => [
  h(
    "div",
    { class: "options" },
    file("layout", "The board: .xlsx, .ods or .csv", ".xlsx,.ods,.csv,.txt"),
    file("setup", "What its letters mean, if you have that", ".xlsx,.ods,.csv,.txt"),
  ),
  Object.values(state.sources).some((name) => /\.(csv|txt)$/.test(name)) &&
    field(
      "Letters of the file",
      menu(ENCODINGS, given.encoding, (encoding) => choose({ encoding })),
    ),
  aside(
    "Give each room a letter. W is corridor and X is nothing. W^ Wv W< and W> are corridor " +
      "squares with a door into the room that the arrow points at. You can name the rooms later.",
  ),
];

const DETAILS = {
  edition: editions,
  names: lists,
  spreadsheet,
  zip: () => h("div", { class: "options" }, file("zip", "The edition's zip", ".zip")),
};

function recent() {
  const open = ({ path, title }) =>
    button({ class: "small", onclick: () => send("open", { path }) }, title, h("small", {}, path));
  return h("div", { class: "row recent" }, h("b", {}, "Go on with"), state.files.map(open));
}

/** What was supplied or left out in making the edition. */
function tell(remarks) {
  const lines = remarks.map((it) => h("li", {}, it));
  const done = button({ class: "primary", onclick: () => closeSheet() }, "OK");
  openSheet("remarks", "Your edition is ready", h("ul", { class: "told" }, lines), done);
}

export function startPage() {
  const folder = state.folder.split(/[\\/]/).pop();
  async function onsubmit(event) {
    event.preventDefault();
    const { lists, ...chosen } = given;
    const isBegun = await send("start", { with: { ...chosen, ...lists } });
    if (isBegun && state.remarks.length) tell(state.remarks);
  }
  const oninput = ({ target }) => (given.title = target.value);
  const title = h("input", {
    value: given.title,
    required: true,
    maxlength: 80,
    placeholder: "Who Took the Cake?",
    oninput,
  });
  const language = menu(LANGUAGES, given.language, (it) => choose({ language: it }));
  const source = ([value, label, help]) =>
    radio("source", value, h("b", {}, label), h("small", {}, help));
  return h(
    "main",
    { class: "paper start", "aria-busy": `${!!view.waiting}` },
    h("h1", {}, "Make an edition of your own"),
    state.files.length > 0 && recent(),
    h(
      "form",
      { onsubmit },
      h(
        "fieldset",
        {},
        h("legend", {}, state.files.length ? "Or start from" : "Start from"),
        h("div", { class: "options" }, SOURCES.map(source)),
      ),
      h("div", { "data-key": given.source }, DETAILS[given.source]()),
      h(
        "div",
        { class: "row begin" },
        given.source !== "zip" && [field("Title", title), field("Language of the game", language)],
        h("button", { class: "primary", "data-key": "begin", disabled: view.waiting > 0 }, "Start"),
      ),
      aside(`It will be saved as you work, inside the folder “${folder}”.`),
    ),
  );
}
