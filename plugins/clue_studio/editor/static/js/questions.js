// @ts-check
// What the studio asks before a change loses something, and what it offers after a rename.

import { aside, field, menu, tick } from "./fields.js";
import { button, h as untyped } from "./patch.js";
import { capital, closeSheet, complain, openSheet, post } from "./shared.js";
import { edit, look, put, state } from "./store.js";

/** @import { KeyPath, LooseEnd, Replies, TypedText } from "../../../../static/messages" */

/** @type {(tag: string, given: Record<string, unknown>, ...children: unknown[]) => Element} */
const h = untyped;

/**
 * Open a sheet with two buttons. `act` runs if the author presses the one called `yes`.
 * @param {{title: string, yes: string, no?: string}} words
 * @param {unknown} body
 * @param {() => unknown} act
 */
export function confirm({ title, yes, no = "Cancel" }, body, act) {
  function agree() {
    closeSheet();
    act();
  }
  look(); // A tick that led here goes back, until the author agrees.
  openSheet("question", title, h("div", { class: "stack" }, body), [
    button({ onclick: () => closeSheet() }, no),
    button({ class: "primary", onclick: agree }, yes),
  ]);
}

/**
 * Make an edit that takes names away, and ask what becomes of the powers and rules that need them.
 * @param {string} name
 * @param {Record<string, unknown>} fields
 */
export async function editAsking(name, fields) {
  const isAnswered = await edit(name, fields);
  const ends = isAnswered ? state.loose_ends : undefined;
  if (!ends) return isAnswered;
  const heirs = new Map(ends.map((it) => [it.name, ""]));
  /** @param {LooseEnd} end */
  function choice({ name, parts, heirs: names }) {
    const remove = parts.length > 1 ? "Remove them" : `Remove ${parts[0]}`;
    const options = [["", remove], ...names.map((it) => [it, `Use ${it} instead`])];
    const list = new Intl.ListFormat("en-GB").format(parts);
    const label = `${capital(list)} ${parts.length > 1 ? "need" : "needs"} ${name}`;
    return field(
      label,
      menu(options, "", (/** @type {string} */ heir) => heirs.set(name, heir)),
    );
  }
  confirm({ title: "What becomes of these?", yes: "Go ahead" }, ends.map(choice), () =>
    edit(name, { ...fields, heirs: Object.fromEntries(heirs) }),
  );
  return true;
}

/**
 * A power with no owner would be everyone's, so ask before its only one is taken away.
 * @param {KeyPath} power
 * @param {string} owner
 */
export function askForOwner(power, owner) {
  /** @param {string[]} players */
  const giveTo = (players) => () => put([...power, "player"], players);
  const others = state.characters.filter((it) => it !== owner);
  let chosen = () => edit("remove", { path: power });
  const options = [
    [chosen, "Remove the power"],
    ...others.map((it) => [giveTo([it]), `Give it to ${it}`]),
    [giveTo([]), "Give it to everyone"],
  ];
  /** @param {typeof chosen} it */
  function choose(it) {
    chosen = it;
  }
  const body = field(`Only ${owner} has “${power.at(-1)}”`, menu(options, chosen, choose));
  confirm({ title: "What becomes of this power?", yes: "Go ahead" }, body, () => chosen());
}

/**
 * Rename something, and offer to change its old name wherever the author has typed it.
 * @param {string} name The edit.
 * @param {Record<string, unknown> & {to: string}} fields
 * @param {string} old
 */
export async function rename(name, fields, old) {
  if (!(await edit(name, fields))) return false;
  /** @type {Replies["studio"]["POST old-name"] | undefined} */
  const found = await post("old-name", { old, new: fields.to }).catch(complain);
  if (found?.texts.length) offerTexts(old, found.texts);
  return true;
}

/**
 * @param {string} old
 * @param {TypedText[]} texts
 */
function offerTexts(old, texts) {
  const offers = texts.map((it) => ({ ...it, isWanted: true }));
  /** @param {(typeof offers)[number]} offer */
  const row = (offer) =>
    h(
      "div",
      { class: "offer" },
      tick(offer.where, true, (/** @type {boolean} */ on) => {
        offer.isWanted = on;
      }),
      aside(`Now: ${offer.was}`),
      h("textarea", {
        rows: Math.min(6, Math.ceil(offer.text.length / 60)),
        value: offer.text,
        "aria-label": `New text: ${offer.where}`,
        /** @param {{target: HTMLTextAreaElement}} event */
        oninput({ target }) {
          offer.text = target.value;
        },
      }),
    );
  function retype() {
    const wanted = offers.filter((it) => it.isWanted && it.text.trim());
    edit("retype", { texts: wanted.map(({ path, text }) => ({ path, text })) });
  }
  const words = { title: `“${old}” is in your texts too`, yes: "Change them", no: "Leave them" };
  confirm(words, offers.map(row), retype);
}
