// @ts-check
// A word on one place or choice. A phone shows it in place of the news, and a laptop on the board.

import { depthOf } from "./board.js";
import { button, byId, el, redraw } from "./dom.js";
import { icon } from "./icons.js";
import { change, view } from "./view.js";
import { say } from "./words.js";

const CLEAR_PX = 30; // A second tap near the first must not land on the callout.

const box = byId("callout");
const close = () => change({ callout: null });

document.addEventListener("keydown", ({ key }) => key === "Escape" && close());

export function showCallout() {
  const { callout } = view;
  box.hidden = !callout;
  if (!callout) return;
  const { title, text, action, passing = false, place = callout.near } = callout;
  const run = () => view.callout?.action?.run();
  const drawn = redraw(box, callout, () => [
    el("p", { role: "status", tabindex: !passing && 0 }, title && el("b", {}, title), " ", text),
    action && button({ class: "primary", "data-submit": action.kind, onclick: run }, action.label),
    !passing &&
      button({ class: "close", "aria-label": say("page.close"), onclick: close }, icon("no")),
  ]);
  box.classList.toggle("passing", passing);
  if (!drawn) return;
  const lowTop = byId("board").getBoundingClientRect().bottom - box.offsetHeight;
  box.classList.toggle("high", place ? depthOf(place) > lowTop - CLEAR_PX : false);
}
