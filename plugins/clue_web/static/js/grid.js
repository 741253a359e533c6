// The notebook's grid: what Python has worked out, and the player's own marks in the open cells.

import { button, el, redraw, unseen } from "./dom.js";
import { cardsOf, edition, lookOf, nounOf } from "./edition.js";
import { fitted, measured } from "./fit.js";
import { icon } from "./icons.js";
import { token } from "./pieces.js";
import { say } from "./words.js";

const NEXT_MARK = { none: "no", no: "maybe", maybe: "yes", yes: null };
const MARKS = { no: "page.mark_no", maybe: "page.mark_maybe", yes: "page.mark_yes" };
const SIGNS = { y: "page.cell_holds", n: "page.cell_lacks", ".": "page.cell_open" };
const LEVELS = { seen: "page.level_seen", deduced: "page.level_deduced", odds: "page.level_odds" };
const PLACES = { envelope: "page.envelope", aside: "page.aside" };
const STEPS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

const own = (table, key) => (table && Object.hasOwn(table, key) ? table[key] : undefined);

/** A player, or a place that holds cards, in words. */
export const nameOf = (owner) => (own(PLACES, owner) ? say(PLACES[owner]) : owner);

export class Grid {
  #cells = []; // By card, then by owner.
  #rows = [];
  #facts = el("ul", { class: "facts" });
  #names;
  #badges;

  /**
   * `mark(card, owner, mark)` is called when the player marks an open cell, and
   * `tap(card, owner)` for any cell. `below` goes at the foot of the pad, and `badge(player)`
   * draws the head of a column.
   * @param {HTMLElement} node
   * @param {{mark?: Function, tap?: Function, below?: Element, badge?: Function}} options
   */
  constructor(node, { mark, tap, below, badge = token } = {}) {
    Object.assign(this, { node, mark, tap, below, badge });
  }

  /**
   * `names` has people's own names, by player, and `badges` the letters of owners with no token.
   * With `still`, no cell can be tapped.
   */
  show({ notes, odds, marks, you, names, badges, still }) {
    const live = !still && Boolean(this.mark ?? this.tap);
    this.#names = names;
    this.#badges = badges;
    const frame = [
      notes.owners,
      notes.level,
      you,
      names,
      badges,
      live,
      edition.cards,
      edition.language,
    ];
    redraw(this.node, frame, () => this.#build(notes, you, live));
    notes.rows.forEach((row, index) => {
      const { signs } = row;
      const inEnvelope = signs[notes.owners.indexOf("envelope")];
      const cleared = inEnvelope === "n";
      this.#rows[index].className = inEnvelope === "y" ? "solved" : cleared ? "cleared" : "";
      const heading = this.#rows[index].firstChild;
      redraw(heading, [row.seen, row.undisproved, cleared], () => rowHeading(row, cleared, you));
      notes.owners.forEach((owner, column) => {
        const mark = own(own(marks, row.card), owner);
        this.#write(this.#cells[index][column], signs[column], mark, odds?.rows[index][column]);
      });
    });
    redraw(this.#facts, notes.facts, () => notes.facts.map((fact) => el("li", {}, fact)));
  }

  #nameOf(owner) {
    return own(this.#names, owner) ?? nameOf(owner);
  }

  #badge(owner) {
    if (own(PLACES, owner)) return icon(owner);
    if (lookOf(owner)) return this.badge(owner);
    const letters = own(this.#badges, owner) ?? [...this.#nameOf(owner)].slice(0, 2).join("");
    return el("span", { class: "token round", "aria-hidden": "true" }, letters);
  }

  #build({ owners, level }, you, live) {
    this.#cells = [];
    this.#rows = [];
    const heading = (owner) =>
      el(
        "th",
        { scope: "col", title: this.#nameOf(owner), class: owner === you && "own" },
        this.#badge(owner),
        unseen(this.#nameOf(owner)),
      );
    const group = ({ key }) => {
      const title = el("th", { colspan: owners.length + 1, scope: "rowgroup" }, nounOf(key));
      const rows = cardsOf(key).map((card) => this.#row(card, owners, live));
      return el("tbody", {}, el("tr", { class: "category" }, title), rows);
    };
    const title = [el("h2", {}, say("page.notebook")), el("small", {}, say(LEVELS[level]))];
    const table = el(
      "table",
      { onkeydown: (event) => this.#pressed(event) },
      el("thead", {}, el("tr", {}, el("td", {}, title), owners.map(heading))),
      edition.categories.map(group),
    );
    table.style.setProperty("--owners", owners.length);
    measured(table, edition.cards.map((it) => it.name).join(" "));
    if (live) this.#cells[0][0].tabIndex = 0;
    const key = legend(level, live && this.mark);
    return el("div", { class: "pad", tabindex: !live && 0 }, table, key, this.#facts, this.below);
  }

  #row(card, owners, live) {
    const cells = owners.map((owner) => {
      const cell = live ? button({ tabindex: -1 }) : el("span", { role: "img" });
      cell.className = "cell";
      Object.assign(cell.dataset, { card, owner });
      if (live) cell.addEventListener("click", () => this.#tapped(cell));
      return cell;
    });
    const boxes = cells.map((cell) => el("td", {}, cell));
    const row = el("tr", {}, fitted(el("th", { scope: "row" }), card), boxes);
    this.#cells.push(cells);
    this.#rows.push(row);
    return row;
  }

  #write(cell, sign, given, chance) {
    const mark = sign === "." && own(MARKS, given) ? given : undefined;
    const percent = sign === "." && chance !== undefined ? Math.round(chance * 100) : undefined;
    redraw(cell, [sign, mark, percent], () => {
      const slots = { card: cell.dataset.card, owner: this.#nameOf(cell.dataset.owner), percent };
      const known = say(percent === undefined ? SIGNS[sign] : "page.cell_chance", slots);
      cell.title = mark ? `${known} ${say(MARKS[mark])}` : known;
      cell.setAttribute("aria-label", cell.title);
      Object.assign(cell.dataset, { sign, mark: mark ?? "none" });
      cell.style.setProperty("--chance", `${percent ?? 0}%`);
      if (sign !== ".") return icon(sign === "y" ? "yes" : "no");
      return mark ? pencil(mark) : percent !== undefined && percentage(percent);
    });
  }

  #tapped(cell) {
    this.#rove(cell);
    const { card, owner, sign, mark } = cell.dataset;
    if (this.tap) this.tap(card, owner);
    else if (sign === ".") this.mark(card, owner, NEXT_MARK[mark]);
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

const percentage = (percent) => el("span", { class: "percent" }, percent, el("i", {}, "%"));

const pencil = (mark) => el("span", { class: "pencil" }, mark === "maybe" ? "?" : icon(mark));

const doubt = () => el("b", { class: "doubt" }, "!");

function rowHeading({ card, seen, undisproved }, cleared, you) {
  const sign = (drawn, id) => el("span", { title: say(id), class: "sign" }, drawn, unseen(say(id)));
  return el(
    "span",
    { class: "with-signs" },
    el("span", { class: "name" }, card),
    seen && seen !== you ? sign(icon("eye"), "page.key_seen") : null,
    undisproved && !cleared && sign(doubt(), "page.key_undisproved"),
  );
}

function legend(level, canMark) {
  const item = (sign, id) => el("li", {}, sign, " ", say(id));
  return el(
    "ul",
    { class: "legend" },
    item(icon("yes"), "page.key_holds"),
    item(icon("no"), "page.key_lacks"),
    item(icon("eye"), "page.key_seen"),
    item(doubt(), "page.key_undisproved"),
    level === "odds" && item(percentage(40), "page.key_chance"),
    canMark && item(pencil("maybe"), "page.key_mark"),
  );
}
