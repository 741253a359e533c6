// @ts-check
// Brings a field, a card or a rule into sight. Each has its key path in `data-path`.

import { startsWith } from "./store.js";

/** @import { KeyPath } from "../../../../static/messages" */

const GLOW = { boxShadow: ["0 0 0 6px #ffd21f", "0 0 0 6px #ffd21f00"] };

/**
 * Scroll to whatever holds a path most closely, and put the cursor where it is changed.
 * @param {KeyPath} path
 */
export function reveal(path, { focus = true } = {}) {
  /** @param {Element} node */
  const pathOf = (node) => JSON.parse(node.getAttribute("data-path") ?? "");
  const node = [...document.querySelectorAll("[data-path]")]
    .filter((it) => startsWith(path, pathOf(it)))
    .sort((one, other) => pathOf(one).length - pathOf(other).length)
    .at(-1);
  if (!node) return;
  node.closest("details")?.setAttribute("open", "");
  const control =
    node.querySelector(":scope > .adder input") ?? node.querySelector("input, select, textarea");
  node.scrollIntoView({ block: node.clientHeight > innerHeight / 2 ? "start" : "center" });
  if (focus && control instanceof HTMLElement) control.focus();
  node.animate(GLOW, 1500);
}
