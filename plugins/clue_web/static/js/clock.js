// Counts down to the end that the server gave. The server alone says when time is up.

import { byId, el, fill } from "./dom.js";

let ticking;

/** `clock` is null, or has the `player`, which clock it is `of`, and its `end` in `Date.now()`. */
export function showClock(clock, you) {
  const face = byId("clock");
  clearTimeout(ticking);
  face.hidden = !clock;
  if (!clock) return;
  const left = Math.max(0, clock.end - Date.now());
  const seconds = Math.ceil(left / 1000);
  const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  face.classList.toggle("urgent", clock.player === you && seconds <= 10);
  fill(face, el("b", {}, time), el("small", {}, clock.of));
  // A sheet covers the dock on a phone, so it shows the time too.
  byId("sheet-title")?.setAttribute("data-clock", clock.player === you ? time : "");
  if (left) ticking = setTimeout(showClock, Math.min(250, left), clock, you);
}
