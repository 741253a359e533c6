// Counts down to the end that the host gave. The host alone says when time is up.

import { byId, el, redraw } from "./dom.js";
import { token } from "./pieces.js";
import { view } from "./view.js";
import { say } from "./words.js";

const KINDS = { turn: "page.clock_turn", suggestion: "page.clock_suggestion" };
const URGENT_SECONDS = 10;

let ticking;

export function showClock() {
  const { clock, you, lost } = view;
  const face = byId("clock");
  clearTimeout(ticking);
  face.hidden = !clock;
  if (!clock || lost) return;
  const left = Math.max(0, clock.end - Date.now());
  const seconds = Math.ceil(left / 1000);
  const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  face.classList.toggle("urgent", clock.player === you && seconds <= URGENT_SECONDS);
  redraw(face, [time, clock.of, clock.player], () => [
    el("b", {}, token(clock.player), time),
    el("small", {}, say(KINDS[clock.of] ?? "page.clock_answer")),
  ]);
  if (left) ticking = setTimeout(showClock, Math.min(250, left));
}
