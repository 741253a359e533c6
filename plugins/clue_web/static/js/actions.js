// @ts-check
// The one row of buttons. It draws the seat's menu, and knows no rules.

/** @import { Choice, Question } from "../messages" */

import { request } from "./answer.js";
import { focusBoard } from "./board.js";
import { isStillPicking, openOptions, openRoutes, play } from "./choosing.js";
import { button, byId, el } from "./dom.js";
import { endingButtons } from "./ending.js";
import { icon } from "./icons.js";
import { token } from "./pieces.js";
import { absences, awayButton } from "./players.js";
import { fitInto, isStale } from "./region.js";
import { openSheet } from "./sheet.js";
import { change, view } from "./view.js";
import { say } from "./words.js";

// What goes behind one button, in turn, until the row fits.
const FOLDS = ["nothing", "missing", "use", "move", "option"];
// If it still does not, how many buttons stay before the one for all the rest.
const KEPT = [4, 3, 2, 1];
const DETAILS = ["roomy", "tight"];

const actions = byId("actions");
let lastDrawn = 0; // A question's `id`.

export function showActions() {
  const { question, table, game, hurry } = view;
  if (!isStale(actions, [game, table.ended, question ?? absences(), hurry])) return;
  const focused = document.activeElement;
  const hadFocus = focused === document.body || actions.contains(focused);
  if (!question) {
    fitInto(actions, table.ended ? endingButtons() : idle(), DETAILS);
    return;
  }
  /** @type {(folds: string[], kept?: number) => boolean} */
  const fits = (folds, kept) => fitInto(actions, offers(question, folds, kept), DETAILS);
  if (!FOLDS.some((_, last) => fits(FOLDS.slice(0, last + 1))))
    KEPT.some((kept) => fits(FOLDS, kept));
  if (hadFocus) focusOn(question);
  const isListed = actions.querySelector("[data-do=options]");
  if (isListed && question.id !== lastDrawn && isStillPicking()) openOptions(question.menu.choices);
  lastDrawn = question.id;
}

/** @param {Question} question */
function focusOn(question) {
  const first = /** @type {HTMLElement | null} */ (actions.querySelector(".primary"));
  if (matchMedia("(hover: none)").matches) actions.focus({ preventScroll: true });
  else if (!first && question.ask.move) focusBoard();
  else (first ?? actions).focus({ preventScroll: true });
}

function idle() {
  const onclick = () => request("hurry");
  return [
    view.hurry && button({ class: "primary", "data-do": "hurry", onclick }, say("page.hurry")),
    absences().map(awayButton),
  ];
}

/** @param {Choice} choice */
const isOption = ({ kind }) => kind === "choose" || kind === "show";

/**
 * @param {Question} question
 * @param {string[]} folds
 * @param {number} kept The most buttons in sight, apart from the one for the rest.
 * @returns {HTMLElement[]}
 */
function offers({ menu, towards = [] }, folds, kept = Infinity) {
  const leads = menu.choices.filter((it) => it.primary);
  const usual = leads.length === 1 ? leads[0] : null;
  /** @type {(kind: string, least: number) => Choice[]} */
  const folded = (kind, least) => {
    const group = menu.choices.filter((it) => (isOption(it) ? "option" : it.kind) === kind);
    const rest = group.filter((it) => it !== usual || isOption(it));
    return folds.includes(kind) && rest.length >= least ? rest : [];
  };
  const [options, uses, rooms] = [folded("option", 1), folded("use", 1), folded("move", 1)];
  const direct = menu.choices.filter((it) => ![...options, ...uses, ...rooms].includes(it));
  const last = direct.filter(({ kind }) => kind === "end" || kind === "accuse");
  const lead = direct.some((it) => it.primary) ? "" : "primary";
  const routes = () => openRoutes(rooms, towards);
  const row = [
    options.length > 0 && opener("options", lead, "page.choose", () => openOptions(options)),
    ...direct.filter((it) => !last.includes(it)).map(offer),
    rooms.length > 0
      ? opener("towards", lead, "page.go_to", routes)
      : towards.length > 0 && opener("towards", "", "page.head_for", routes),
    uses.length > 0 && opener("uses", "", "page.use", () => openOptions(uses, say("page.use"))),
    ...last.map(offer),
  ].filter((node) => node !== false);
  if (!folds.includes("missing")) return [...row, ...menu.missing.map(locked)];

  const first = row.find((node) => node.classList.contains("primary")) ?? row[0];
  const behind = row.filter((node) => node !== first).slice(kept - 1);
  if (!behind.length && !menu.missing.length) return row;
  /** @param {Question["menu"]["missing"][number]} missing */
  const why = ({ reason }) => el("p", { class: "aside" }, icon("lock"), " ", reason);
  const onclick = () => openSheet("answer more", say("page.more"), [behind, menu.missing.map(why)]);
  const more = { class: "quiet step", "data-do": "more", "aria-label": say("page.more"), onclick };
  return [...row.filter((node) => !behind.includes(node)), button(more, icon("more"))];
}

/**
 * A button that opens a sheet of choices.
 * @param {string} kind
 * @param {string} style
 * @param {string} id Of its sentence.
 * @param {() => void} onclick
 */
function opener(kind, style, id, onclick) {
  const sign = kind === "uses" && icon("bolt");
  return button({ class: style, "data-do": kind, onclick }, sign, el("span", {}, say(id)));
}

/** @param {Choice} choice */
function offer(choice) {
  const { kind, option, label, note, primary } = choice;
  const style = primary ? "primary" : kind === "accuse" ? "quiet" : "";
  const small = isOption(choice) && note;
  const attributes = { class: style, "data-do": kind, "data-option": option, title: note || null };
  return button(
    { ...attributes, onclick: () => play(choice) },
    kind === "use" ? icon("bolt") : isOption(choice) && token(option),
    el("span", {}, label, " ", small && el("small", {}, small)),
  );
}

/** @param {Question["menu"]["missing"][number]} missing A usual action, which says why not. */
function locked({ kind, label, reason }) {
  const onclick = () => change({ callout: { text: reason } });
  const attributes = { class: "quiet locked", "data-missing": kind, title: reason, onclick };
  return button(attributes, icon("lock"), el("span", {}, label));
}
