// What lies over the board and moves nothing: news about me, and a word on one place or choice.

import { request } from "./answer.js";
import { depthOf } from "./board.js";
import { button, byId, el, redraw } from "./dom.js";
import { icon } from "./icons.js";
import { change, view } from "./view.js";
import { say } from "./words.js";

const CLEAR_PX = 30; // A second tap near the first must not land on the callout.

const closer = (onclick) =>
  button({ class: "close", "aria-label": say("page.close"), onclick }, icon("no"));

export function showNotices() {
  const notices = view.replay ? [] : view.status.notices;
  const box = byId("notices");
  const dismiss = () => {
    change({ status: { ...view.status, notices: [] } });
    request("dismiss");
  };
  box.hidden = !notices.length;
  const lines = notices.map((text) => el("p", {}, text));
  if (redraw(box, notices, () => [el("div", { tabindex: 0 }, lines), closer(dismiss)]))
    box.firstChild.scrollTop = box.firstChild.scrollHeight;
}

/**
 * `view.callout` has a `title`, `text`, an `action` to offer, and a `place` to ring. It keeps clear
 * of that place, or of the one that it is `near`. A `passing` one goes with the mouse.
 */
export function showCallout() {
  const { callout } = view;
  const box = byId("callout");
  box.hidden = !callout;
  if (!callout) return;
  const { title, text, action, passing, place = callout.near } = callout;
  const run = () => view.callout.action.run();
  const drawn = redraw(box, callout, () => [
    el("p", { role: "status", tabindex: !passing && 0 }, title && el("b", {}, title), " ", text),
    action && button({ class: "primary", "data-submit": action.kind, onclick: run }, action.label),
    !passing && closer(() => change({ callout: null })),
  ]);
  box.classList.toggle("passing", Boolean(passing));
  if (!drawn) return;
  const lowTop = byId("over").getBoundingClientRect().bottom - box.offsetHeight;
  box.classList.toggle("high", Boolean(place) && depthOf(place) > lowTop - CLEAR_PX);
}

addEventListener("keydown", ({ key }) => key === "Escape" && change({ callout: null }));
