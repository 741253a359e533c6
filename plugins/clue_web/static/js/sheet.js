// The one dialog, which rises from the bottom of a phone.

import { button, byId, el, fill, icon } from "./dom.js";

const dialog = byId("sheet");

/** Show a sheet. `kind` names it, for its styles and for `closeSheet`. */
export function openSheet(kind, title, body, buttons) {
  const close = button(
    { class: "close", "aria-label": "Close", onclick: () => dialog.close() },
    icon("icon-no"),
  );
  const heading = el("h2", { id: "sheet-title", tabindex: -1 }, title);
  dialog.className = kind;
  fill(
    dialog,
    el("header", {}, heading, close),
    el("div", { class: "body" }, body),
    buttons && el("footer", {}, buttons),
  );
  if (!dialog.open) dialog.showModal();
  // Never a button, so that a key held down from the last screen confirms nothing.
  heading.focus();
}

export function closeSheet(kind) {
  if (dialog.open && dialog.classList.contains(kind)) dialog.close();
}

export const SETTLE_MS = 300;

/** Make a new button deaf for a moment, in case it has appeared under a double tap. */
export function settling(node) {
  node.disabled = true;
  setTimeout(() => (node.disabled = false), SETTLE_MS);
  return node;
}
