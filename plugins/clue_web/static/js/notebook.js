// The notebook: what the server has worked out, and the player's own marks in the cells left open.

import { button, byId, el, fill, redraw, unseen } from "./dom.js";
import { icon } from "./icons.js";
import { cardsOf, edition, lookOf as isCard, nounOf } from "./edition.js";
import { token } from "./pieces.js";
import { showSuggestions } from "./suggestions.js";

const NEXT_MARK = { none: "no", no: "maybe", maybe: "yes", yes: null };
const MARK_WORDS = { no: "your mark: no", maybe: "your mark: maybe", yes: "your mark: yes" };
const STEPS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };
const LEVELS = { seen: "cards seen", deduced: "with deductions", odds: "with odds" };
const PLACES = { envelope: "The envelope", aside: "Set aside" };

const ownerName = (owner) => (isCard(owner) ? owner : PLACES[owner]);
const own = (table, key) => (table && Object.hasOwn(table, key) ? table[key] : undefined);

export class Notebook {
  #cells = []; // By card, then by owner.
  #rows = [];
  #facts = el("ul", { class: "facts" });
  #suggestions = el("ol", { class: "suggestions", "aria-label": "Suggestions, the latest first" });

  /** `mark(card, owner, sign)` is called when the player changes a mark. */
  constructor(mark) {
    this.mark = mark;
  }

  show(view) {
    const { notes, odds, marks, you, replay } = view;
    const canMark = Boolean(you) && !replay;
    redraw(byId("notebook"), [notes.owners, notes.level, you], () =>
      this.#build(notes, you, canMark),
    );
    notes.rows.forEach((row, index) => {
      const signs = signsOf(view, index);
      const holder = notes.owners[signs.indexOf("y")];
      const cleared = signs.at(-1) === "n";
      this.#rows[index].className = holder === "envelope" ? "solved" : cleared ? "cleared" : "";
      const name = this.#rows[index].firstChild;
      redraw(name, [row.seen, row.undisproved, cleared], () => rowHeading(row, cleared, you));
      notes.owners.forEach((owner, column) => {
        const mark = own(own(marks, row.card), owner);
        this.#write(this.#cells[index][column], signs[column], mark, odds?.rows[index][column]);
      });
    });
    showSuggestions(this.#suggestions, view.events.slice(0, view.count));
    const rough =
      odds && !odds.exact && "The odds are estimates: there are too many deals to count.";
    const facts = [...notes.facts, rough].filter(Boolean);
    redraw(this.#facts, facts, () => facts.map((fact) => el("li", {}, fact)));
  }

  #build({ owners, level }, you, canMark) {
    this.#cells = [];
    this.#rows = [];
    const heading = (owner) =>
      el(
        "th",
        { scope: "col", title: ownerName(owner), class: owner === you && "own" },
        isCard(owner) ? token(owner) : icon(`${owner}`),
        unseen(ownerName(owner)),
      );
    const group = ({ key }) =>
      el(
        "tbody",
        {},
        el(
          "tr",
          { class: "category" },
          el("th", { colspan: owners.length + 1, scope: "rowgroup" }, nounOf(key)),
        ),
        cardsOf(key).map((card) => this.#row(card, owners, canMark)),
      );
    const table = el(
      "table",
      { class: owners.length > 7 && "wide", onkeydown: (event) => this.#pressed(event) },
      el(
        "thead",
        {},
        el(
          "tr",
          {},
          el("td", {}, el("h2", {}, "Notebook"), el("small", {}, LEVELS[level])),
          owners.map(heading),
        ),
      ),
      edition.categories.map(group),
    );
    if (canMark) this.#cells[0][0].tabIndex = 0;
    return el(
      "div",
      { class: "pad", tabindex: !canMark && 0 },
      table,
      legend(canMark),
      this.#facts,
      this.#suggestions,
    );
  }

  #row(card, owners, canMark) {
    const cells = owners.map((owner) => {
      const cell = canMark ? button({ tabindex: -1 }) : el("span", { role: "img" });
      cell.className = "cell";
      Object.assign(cell.dataset, { card, owner });
      if (canMark) cell.addEventListener("click", () => this.#tapped(cell));
      return cell;
    });
    const row = el(
      "tr",
      {},
      el("th", { scope: "row" }),
      cells.map((cell) => el("td", {}, cell)),
    );
    this.#cells.push(cells);
    this.#rows.push(row);
    return row;
  }

  #write(cell, sign, given, chance) {
    const mark = sign === "." && own(MARK_WORDS, given) ? given : undefined;
    const percent = sign === "." && chance !== undefined ? Math.round(chance * 100) : undefined;
    redraw(cell, [sign, mark, percent], () => {
      const known = { y: "holds it", n: "does not hold it" }[sign] ?? "not known";
      const words = [percent === undefined ? known : `${percent}%`, MARK_WORDS[mark]].filter(
        Boolean,
      );
      const label = `${cell.dataset.card}, ${ownerName(cell.dataset.owner)}: ${words.join(", ")}`;
      cell.setAttribute("aria-label", (cell.title = label));
      Object.assign(cell.dataset, { sign, mark: mark ?? "none" });
      cell.style.setProperty("--chance", `${percent ?? 0}%`);
      if (sign !== ".") return icon(sign === "y" ? "yes" : "no");
      return mark ? pencil(mark) : percent !== undefined && String(percent);
    });
  }

  #tapped(cell) {
    this.#rove(cell);
    const { card, owner, sign, mark } = cell.dataset;
    if (sign === ".") this.mark(card, owner, NEXT_MARK[mark]);
  }

  #pressed(event) {
    const row = this.#cells.findIndex((cells) => cells.includes(event.target));
    if (row < 0 || !(event.key in STEPS)) return;
    event.preventDefault();
    const [down, right] = STEPS[event.key];
    const next = this.#cells[row + down]?.[this.#cells[row].indexOf(event.target) + right];
    if (next) this.#rove(next);
  }

  /** The whole table is one stop for Tab, and arrows move within it. */
  #rove(cell) {
    for (const other of this.#cells.flat()) other.tabIndex = other === cell ? 0 : -1;
    cell.focus();
  }
}

/** A row's signs, with those that only exact odds prove. */
function signsOf({ notes, odds }, row) {
  const counted = (column) => (odds?.exact && { 0: "n", 1: "y" }[odds.rows[row][column]]) || ".";
  return [...notes.rows[row].signs].map((sign, column) => (sign === "." ? counted(column) : sign));
}

function pencil(mark) {
  return el("span", { class: "pencil" }, mark === "maybe" ? "?" : icon(`${mark}`));
}

function rowHeading({ card, seen, undisproved }, cleared, you) {
  const source = seen === you ? "in your hand" : isCard(seen) ? `shown by ${seen}` : seen;
  const doubt = undisproved && !cleared;
  return [
    el("span", { class: "name", title: seen ? `${card}: ${source}` : card }, card),
    seen && seen !== you && el("span", { title: source }, icon("eye"), unseen(source)),
    doubt && el("b", { class: "doubt", title: "Nobody disproved a suggestion of it" }, "!"),
  ];
}

function legend(canMark) {
  const item = (sign, words) => el("li", {}, sign, ` ${words}`);
  return fill(
    el("ul", { class: "legend" }),
    item(icon("yes"), "holds"),
    item(icon("no"), "lacks"),
    item(icon("eye"), "seen"),
    item(el("b", { class: "doubt" }, "!"), "not disproved"),
    canMark && item(pencil("maybe"), "your mark: tap an open cell"),
  );
}

/** What the notebook says of a card, for choosing among cards: "yours", "cleared" or "envelope". */
export function standing(view, card) {
  const { notes, you } = view;
  const signs = signsOf(
    view,
    notes.rows.findIndex((row) => row.card === card),
  );
  const holder = notes.owners[signs.indexOf("y")];
  if (holder === "envelope") return "envelope";
  return holder === you ? "yours" : signs.at(-1) === "n" ? "cleared" : null;
}
