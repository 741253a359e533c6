// @ts-check
// Playing one of the menu's choices, and the sheets that list those with no button of their own.

/** @import { Choice, Question } from "../messages" */

import { send } from "./answer.js";
import { openClaim } from "./claim.js";
import { el } from "./dom.js";
import { lookOf } from "./edition.js";
import { choice } from "./pieces.js";
import { closeSheet, isSheetOpen, openSheet } from "./sheet.js";
import { view } from "./view.js";
import { say } from "./words.js";

/** @type {{events: unknown[], count: number} | null} The story when a list was last picked from. */
let picked = null;

/** Whether nothing has been told since an option was picked from a list, which then opens again. */
export function isStillPicking() {
  const { events } = view;
  return picked?.events === events && events.slice(picked.count).every((it) => !it.said);
}

/** @param {Choice} chosen */
export function play({ kind, answer }) {
  if (!answer) return openClaim(kind);
  if (!isSheetOpen("answer")) closeSheet();
  return send(answer);
}

/**
 * Cards go under their categories, as in a suggestion.
 * @param {Choice[]} options
 * @param {string} title
 */
export function openOptions(options, title = view.status.headline) {
  /** @param {Choice} it */
  const option = (it) =>
    choice(it.option, {
      note: [it.cost, it.note].filter(Boolean).join(" · "),
      standing: it.standing,
      "data-option": it.option,
      onclick: () => {
        picked = { events: view.events, count: view.events.length };
        play(it);
      },
    });
  const areCards = options.every((it) => it.kind !== "use" && lookOf(it.option)?.category);
  const groups = view.edition.categories.map(({ key, heading }) => {
    const cards = options.filter((it) => lookOf(it.option)?.category === key);
    const buttons = el("div", { class: "choices" }, cards.map(option));
    return cards.length > 0 && el("fieldset", {}, el("legend", {}, heading), buttons);
  });
  const list = () => el("div", { class: "choices options" }, options.map(option));
  openSheet("answer listing", title, areCards ? groups : list());
}

/**
 * A move chosen by where it leads.
 * @param {Choice[]} rooms Those in reach.
 * @param {NonNullable<Question["towards"]>} towards
 */
export function openRoutes(rooms, towards) {
  /** @type {(room: string | null, note: string, onclick: () => unknown) => HTMLElement} */
  const way = (room, note, onclick) => choice(room, { note, "data-towards": room, onclick });
  /** @type {(id: string, ways: HTMLElement[]) => unknown} */
  const part = (id, ways) =>
    ways.length > 0 && [
      el("p", { class: "aside" }, say(id)),
      el("div", { class: "choices" }, ways),
    ];
  const near = rooms.map((it) => way(it.option, it.note, () => play(it)));
  const far = towards.map(({ room, to, note }) =>
    way(room, note, () => send({ do: "move", to, room })),
  );
  openSheet("answer", say("page.head_for_title"), [
    part("page.in_reach", near),
    part("page.head_for_help", far),
  ]);
}
