// @ts-check
// How a picture is put into its box: a ring to drag to its focus, and whether it is cropped at all.

import { drawing, h as untyped } from "./patch.js";
import { edit, look, same, view } from "./store.js";

/** @import { KeyPath } from "../../../../static/messages" */

/**
 * @typedef {{focus: number[], fit: string, fit_path: KeyPath}} Framing
 * @typedef {{path: KeyPath, address: string, framing: Framing, sample?: string}} Picture
 */

/** @type {(tag: string, given: Record<string, unknown>, ...children: unknown[]) => Element} */
const h = untyped;

/** @type {Record<string, number[]>} */
const NUDGES = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export const FITS = [
  ["auto", "Whole, unless its shape is close"],
  ["fill", "Cropped round the ring"],
  ["whole", "Whole"],
];

/** @type {{path: KeyPath, focus: number[], isSent: boolean} | null} */
let dragged = null;

/** @param {number} share */
const within = (share) => Math.round(Math.min(1, Math.max(0, share)) * 100) / 100;

/**
 * The picture as it will print, beside all of it with a ring on its focus.
 * @param {Picture} picture
 */
export function framer(picture) {
  const sample =
    picture.sample && drawing(picture.sample, { class: "drawing large", "aria-hidden": "true" });
  return h("div", { class: "pair" }, sample, ring(picture));
}

/** @param {Picture} picture */
function ring({ path, address, framing }) {
  const focus = dragged && same(dragged.path, path) ? dragged.focus : framing.focus;

  /** The sample follows the ring as fast as it can be drawn. One drag is one step of undo. */
  function send() {
    if (!dragged) return Promise.resolve();
    const { focus, isSent } = dragged;
    dragged.isSent = true;
    return edit("set-focus", { path, focus }, isSent);
  }

  /** @param {PointerEvent & {currentTarget: HTMLElement}} event */
  function drag({ currentTarget, clientX, clientY, pointerId }) {
    if (!dragged || !currentTarget.hasPointerCapture(pointerId)) return;
    const { x, y, width, height } = currentTarget.getBoundingClientRect();
    dragged.focus = [(clientX - x) / width, (clientY - y) / height].map(within);
    if (view.waiting) look();
    else send();
  }

  async function drop() {
    const ended = dragged;
    await send();
    if (dragged === ended) dragged = null;
    look();
  }

  return h(
    "div",
    {
      class: "focus",
      tabindex: 0,
      role: "application",
      "aria-label": "The point to keep in view. Move it with the arrow keys.",
      style: { "--x": focus[0], "--y": focus[1] },
      /** @param {PointerEvent & {currentTarget: HTMLElement}} event */
      onpointerdown(event) {
        event.currentTarget.setPointerCapture(event.pointerId);
        dragged = { path, focus, isSent: false };
        drag(event);
      },
      onpointermove: drag,
      onpointerup: drop,
      onpointercancel: drop,
      /** @param {KeyboardEvent} event */
      onkeydown(event) {
        const nudge = NUDGES[event.key];
        if (!nudge) return;
        event.preventDefault();
        edit("set-focus", { path, focus: focus.map((it, n) => within(it + nudge[n] / 20)) });
      },
    },
    h("img", { src: address, alt: "", draggable: "false" }),
  );
}
