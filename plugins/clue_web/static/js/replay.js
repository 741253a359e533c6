// The controls that step through a record. The server says how the table stood at each step.

import { complain, get } from "./connection.js";
import { button, byId, el, fill } from "./dom.js";
import { icon } from "./icons.js";
import { openEnding } from "./ending.js";

const PLAY_MS = 1100;

/** Call `show(count)` whenever `view` has become the moment after that many events. */
export function startReplay(view, show) {
  const [first, last] = view.steps;
  const counts = view.events.map((_, index) => index + 1);
  const stops = counts.filter(
    (count) => count >= first && count <= last && view.events[count - 1].said,
  );
  let at = 0;
  let timer = null;
  let fetching = false;

  const slider = el("input", {
    type: "range",
    min: 0,
    max: stops.length - 1,
    value: 0,
    "aria-label": "Step",
  });
  const play = button({ class: "primary", "data-step": "play", onclick: toggle }, "Play");
  const ending = button(
    { hidden: true, "data-do": "review", onclick: () => openEnding(view) },
    "Review",
  );

  // One request at a time, so that dragging the slider skips the steps in between.
  async function catchUp() {
    if (fetching) return;
    fetching = true;
    try {
      for (let shown = null; shown !== at;) {
        shown = at;
        Object.assign(view, await get(`moment/${stops[shown]}`));
        ending.hidden = !view.table.ended;
        show(stops[shown]);
      }
    } catch (error) {
      complain(error);
    }
    fetching = false;
  }

  function go(step) {
    slider.value = at = Math.max(0, Math.min(stops.length - 1, step));
    slider.setAttribute("aria-valuetext", `${at + 1} of ${stops.length}`);
    if (timer && at === stops.length - 1) toggle();
    catchUp();
  }

  function toggle() {
    if (!timer && at === stops.length - 1) go(0);
    timer = timer ? clearInterval(timer) : setInterval(() => go(at + 1), PLAY_MS);
    play.textContent = timer ? "Pause" : "Play";
  }

  const stepper = (name, label, to) =>
    button(
      {
        class: "step",
        "data-step": name,
        "aria-label": label,
        title: label,
        onclick: () => go(to()),
      },
      icon(`${name}`),
    );
  slider.addEventListener("input", () => go(Number(slider.value)));
  addEventListener("keydown", (event) => {
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1 }[event.key];
    const isFree =
      event.target !== slider && !byId("sheet").open && !event.altKey && !event.metaKey;
    if (to !== undefined && isFree) go(to);
  });
  fill(
    byId("actions"),
    slider,
    stepper("first", "To the start", () => 0),
    stepper("back", "Back", () => at - 1),
    play,
    stepper("forward", "Forward", () => at + 1),
    stepper("last", "To the end", () => stops.length - 1),
    ending,
  );
  go(0);
}
