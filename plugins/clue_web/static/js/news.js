// @ts-check
// What this moment needs to say, in a box that never changes. Items give way whole, the least
// urgent first, and a button leads to them all.

/** @import { NewsItem } from "../messages" */

import { request } from "./answer.js";
import { button, byId, el, fill } from "./dom.js";
import { slips, told } from "./happenings.js";
import { icon } from "./icons.js";
import { absences } from "./players.js";
import { isStale, overflows } from "./region.js";
import { openSheet } from "./sheet.js";
import { latestSuggestion, suggestionItem } from "./suggestions.js";
import { change, view } from "./view.js";
import { say } from "./words.js";

/**
 * @typedef {object} Item
 * @property {number} urgency
 * @property {number} order Items are read in the order in which they happened.
 * @property {() => HTMLElement} draw
 */

const [OLD, RECENT, LASTING, ABOUT_ME, LATEST, SHOWN_TO_ME] = [0, 1, 2, 3, 4, 5];

const [box, list, tools] = [byId("news"), byId("news-items"), byId("news-tools")];

export function showNews() {
  const { status, table, question } = view;
  const hand = latestSuggestion() ? null : table.hand;
  const shown = [status, latestSuggestion(), hand, table.turn, Boolean(question), absences()];
  if (!isStale(box, shown)) return;
  const items = gather().sort((a, b) => b.urgency - a.urgency || b.order - a.order);
  const close = { class: "close", "aria-label": say("page.close"), onclick: dismiss };
  const closer = status.items.some((it) => it.notice) && button(close, icon("no"));
  fill(tools, closer);
  if (!layOut(items).length) return;

  const opener = { "data-more": true, "aria-label": say("page.news"), onclick: openNews };
  const more = button(opener, icon("more"));
  fill(tools, closer, more);
  const left = layOut(items);
  more.classList.toggle(
    "primary",
    left.some((it) => it.urgency >= LASTING),
  );
}

/** @returns {Item[]} */
function gather() {
  const { status, table, question, you } = view;
  const latest = latestSuggestion();
  const newest = Math.max(
    ...status.items.map((it) => (it.minor ? -1 : it.index)),
    latest?.at ?? -1,
  );
  /** @type {Item[]} */
  const items = status.items.map((it) => ({
    urgency: urgencyOf(it, it.index === newest),
    order: it.index,
    draw: () => told(it),
  }));
  const missed = question ? [] : absences().filter(({ bot }) => !bot);
  for (const [index, { text }] of [...status.conditions, ...missed].entries()) {
    const draw = () => el("p", { class: "lasting" }, text);
    items.push({ urgency: LASTING, order: Number.MAX_SAFE_INTEGER - index, draw });
  }
  if (latest && !table.ended) {
    const { item, at } = latest;
    const isNow = item.turn === table.turn;
    const isMine = item.answers.some((it) => it.player !== you && it.cards.length > 0);
    const urgency = isNow && isMine ? SHOWN_TO_ME : isNow ? LATEST : isMine ? RECENT : OLD;
    items.push({ urgency, order: at, draw: () => suggestionItem(item) });
  } else if (table.hand.length && view.edition.board && !table.ended) {
    const caption = () => el("p", { class: "caption" }, say("page.your_hand"));
    const cards = table.hand.map((it) => it.card);
    const draw = () => el("div", { class: "first-hand" }, caption(), slips(cards));
    items.push({ urgency: OLD, order: -1, draw });
  }
  return items;
}

/**
 * @param {NewsItem} item
 * @param {boolean} isNewest
 */
function urgencyOf({ notice, minor, turn }, isNewest) {
  const isNow = turn === view.table.turn;
  if (isNewest && isNow) return LATEST;
  if (notice) return ABOUT_ME;
  return minor ? OLD : RECENT;
}

/**
 * The urgent items get their room and their flavour before the rest get any.
 * @param {Item[]} items The most urgent first.
 * @returns {Item[]} Those that matter, and are left out or cut short.
 */
function layOut(items) {
  const nodes = new Map(items.map((item) => [item, item.draw()]));
  const inOrder = [...nodes].sort(([a], [b]) => a.order - b.order).map(([, node]) => node);
  for (const node of inOrder) node.dataset.detail = "none";
  fill(list, inOrder);

  /** @type {(node: HTMLElement, details: string[]) => void} */
  const grow = (node, details) => {
    for (const detail of [...details, node.dataset.detail]) {
      node.dataset.detail = detail;
      if (!overflows(list)) return;
    }
  };
  for (const isUrgent of [true, false]) {
    const some = [...nodes].filter(([item]) => item.urgency >= LASTING === isUrgent);
    for (const [, node] of some) grow(node, isUrgent ? ["lean", "bare"] : ["lean"]);
    for (const [, node] of some) if (node.dataset.detail === "lean") grow(node, ["full"]);
  }
  for (const node of nodes.values()) if (node.dataset.detail === "full") grow(node, ["grand"]);
  const isCut = (/** @type {Item} */ it) => /none|bare/.test(nodes.get(it)?.dataset.detail ?? "");
  return items.filter((item) => item.urgency > OLD && isCut(item));
}

function openNews() {
  const items = gather().filter((it) => it.order >= 0);
  const nodes = items.sort((a, b) => a.order - b.order).map((item) => item.draw());
  for (const node of nodes) node.dataset.detail = "full";
  openSheet("all-news", say("page.news"), el("div", { class: "news" }, nodes));
}

function dismiss() {
  change({ status: { ...view.status, items: view.status.items.filter((it) => !it.notice) } });
  request("dismiss");
}
