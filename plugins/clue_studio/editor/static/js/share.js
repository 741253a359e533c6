// Printing, with a preview of every page, and the files to send.

import { aside, field, menu, number, section, tick } from "./fields.js";
import { button, h } from "./patch.js";
import { inWords } from "./shapes.js";
import { complain, download, icon, openSheet, post } from "./shared.js";
import { look, state, view } from "./store.js";
import { isPlayable, mendFirst } from "./trial.js";

const PAPERS = [
  ["a4", "A4"],
  ["letter", "Letter"],
  ["a3", "A3"],
];
const BACKS = [
  ["duplex", "On the second side"],
  ["fold", "Folded over, for one-sided printers"],
  ["none", "None"],
];
const CARD_SIZES = [
  ["standard", "60 × 84 mm"],
  ["poker", "63 × 88 mm, which fits sleeves"],
];
const PART_NAMES = { signs: "Door signs and badges", host: "A page for whoever runs it" };
const EXPORTS = [
  [
    "zip",
    "The edition as one file",
    "It opens in this studio, and plays wherever clue is installed.",
  ],
  [
    "site",
    "A website that plays it",
    "Unzip it, put the folder on any host of static pages, and send the link. It does not run straight from the folder.",
  ],
  [
    "images",
    "Pictures for a print shop",
    "A PNG of each card and back, with bleed, and the board in one piece.",
  ],
  [
    "tabletop",
    "Sheets for Tabletop Simulator",
    "The cards in a grid, their backs and the board, with a note of the numbers to type.",
  ],
];

const options = {
  paper: navigator.language === "en-US" ? "letter" : "a4",
  backs: "duplex",
  low_ink: false,
  card_size: "standard",
  sets: 1,
  without: ["signs", "host"],
};
const wanted = () => JSON.stringify([state.stamp, options]);
let isLayingOut = false;

function choose(changes) {
  Object.assign(options, changes);
  look();
}

/** Whoever has several groups will want the page that says how to run them. */
function chooseSets(sets = 1) {
  const isParty = sets > 1 && options.sets === 1;
  choose({ sets, without: options.without.filter((it) => !(isParty && it === "host")) });
}

async function layOut() {
  const key = wanted();
  isLayingOut = true;
  const printout = await post("print", options).catch((error) => ({ error: error.message }));
  isLayingOut = false;
  look({ printout: { ...printout, key } });
}

async function save(kind, path) {
  look({ [kind]: true });
  await download(path).catch(complain);
  look({ [kind]: false });
}

const saver = (kind, path, label, given) =>
  button(
    { disabled: !isPlayable() || view[kind], onclick: () => save(kind, path), ...given },
    icon("download"),
    view[kind] ? "Preparing…" : label,
  );

function pages({ id, captions }) {
  function page(caption, n) {
    const picture = (size, given) =>
      h("img", { src: `page/${id}/${n}/${size}`, alt: `Page ${n + 1}`, ...given });
    const onclick = () => openSheet("page", caption, picture("large"));
    return h(
      "li",
      {},
      button({ class: "bare", onclick }, picture("small", { loading: "lazy" })),
      h("small", {}, `${n + 1}. ${caption}`),
    );
  }
  return h("ul", { class: "pages", "data-key": id }, captions.map(page));
}

export function sharePane() {
  const printout = view.printout?.key === wanted() && view.printout;
  if (!printout && !isLayingOut && isPlayable()) layOut();
  const part = (name) =>
    tick(PART_NAMES[name] ?? inWords(name), !options.without.includes(name), (on) =>
      choose({ without: [...options.without.filter((it) => it !== name), ...(on ? [] : [name])] }),
    );
  const sent = ([kind, label, help]) =>
    h("div", { class: "stack" }, saver(kind, `export/${kind}`, label), aside(help));
  return [
    h(
      "div",
      { class: "work" },
      mendFirst(),
      section(
        "Print it",
        h(
          "div",
          { class: "row" },
          field(
            "Paper",
            menu(PAPERS, options.paper, (paper) => choose({ paper })),
          ),
          field(
            "Backs of the cards",
            menu(BACKS, options.backs, (backs) => choose({ backs })),
          ),
          field(
            "Size of the cards",
            menu(CARD_SIZES, options.card_size, (size) => choose({ card_size: size })),
          ),
          field(
            "Groups that play at once",
            number(options.sets, chooseSets, { min: 1, max: state.most_sets }),
          ),
          tick("Use little ink", options.low_ink, (on) => choose({ low_ink: on })),
        ),
        options.sets > 1 &&
          aside("Each group gets cards, an envelope and notebooks, all marked with its own sign."),
        h(
          "div",
          { class: "ticks", role: "group", "aria-label": "Parts to print" },
          state.parts.map(part),
        ),
        saver("pdf", `pdf/${printout.id}`, "Download the PDF", {
          class: "primary",
          disabled: !printout.id || view.pdf,
        }),
        printout.error && h("p", { class: "note error" }, printout.error),
        printout.warnings?.map((it) => h("p", { class: "note warning" }, it)),
        printout.id
          ? pages(printout)
          : !printout && isPlayable() && h("p", { role: "status" }, "Laying out the pages…"),
      ),
    ),
    h(
      "aside",
      { class: "side", "aria-label": "Send it" },
      h("h2", {}, "Send it"),
      EXPORTS.map(sent),
    ),
  ];
}
