// The one dialog. It is modal, unless the page has a `#sheet` that is `data-docked`.

import { button, byId, el, fill } from "./dom.js";
import { icon } from "./icons.js";
import { settle } from "./taps.js";
import { say } from "./words.js";

const dialog = byId("sheet") ?? document.body.appendChild(el("dialog", { id: "sheet" }));
const isModal = !("docked" in dialog.dataset);
let opener;

dialog.setAttribute("aria-labelledby", "sheet-title");
dialog.toggleAttribute("data-settles", true);
addEventListener("keydown", ({ key }) => key === "Escape" && closeSheet());

/** Show a sheet. `kind` names it, for its styles and for `closeSheet`. */
export function openSheet(kind, title, body, buttons) {
  const close = button(
    { class: "close", "aria-label": say("page.close"), onclick: () => closeSheet() },
    icon("no"),
  );
  const heading = el("h2", { id: "sheet-title", tabindex: -1 }, title);
  if (!dialog.open) opener = document.activeElement;
  dialog.className = `paper ${kind}`;
  fill(
    dialog,
    el("div", { class: "head" }, heading, close),
    el("div", { class: "body", tabindex: 0, role: "group", "aria-labelledby": heading.id }, body),
    buttons && el("div", { class: "foot" }, buttons),
  );
  dialog.dispatchEvent(new Event("opening"));
  if (!dialog.open) isModal ? dialog.showModal() : dialog.show();
  // Never a button, so that a key held down from the last screen confirms nothing.
  heading.focus({ preventScroll: true });
  settle();
}

/** Whether a sheet of this kind, or with none any sheet, is open. */
export const isSheetOpen = (kind) => dialog.open && (!kind || dialog.classList.contains(kind));

export function closeSheet(kind) {
  if (!isSheetOpen(kind)) return;
  const hadFocus = dialog.contains(document.activeElement);
  dialog.close();
  dialog.replaceChildren();
  if (hadFocus) opener?.focus({ preventScroll: true });
  settle();
}
