// The controls that step through a record. The host says how the table stood at each step.

import { complain, get } from "./connection.js";
import { button, byId, el, fill } from "./dom.js";
import { openEnding } from "./ending.js";
import { icon } from "./icons.js";
import { isSheetOpen } from "./sheet.js";
import { change, view } from "./view.js";
import { say } from "./words.js";

const LEAST_SECONDS = 0.8;

/** The address ends in the number of events shown, so that a reload comes back to them. */
export function startReplay([first, last]) {
  const counts = view.events.map((_, index) => index + 1);
  const isStop = (count) => count === first || (count > first && view.events[count - 1].said);
  const stops = counts.filter((count) => count <= last && isStop(count));
  const end = stops.length - 1;
  let at = 0;
  let playing = false;
  let fetching = false;
  let timer;

  const slider = el("input", { type: "range", min: 0, max: end, "aria-label": say("page.step") });
  const play = button({ class: "primary", "data-step": "play", onclick: toggle }, say("page.play"));
  const ending = button({ "data-do": "review", onclick: openEnding }, say("page.review"));

  // One request at a time, so that dragging the slider skips the steps in between.
  async function catchUp() {
    if (fetching) return;
    fetching = true;
    try {
      for (let shown = null; shown !== at;) {
        shown = at;
        change({ ...(await get(`moment/${stops[shown]}`)), count: stops[shown], callout: null });
        ending.hidden = !view.table.ended;
        play.hidden = !ending.hidden;
      }
      history.replaceState(null, "", `#${stops[at]}`);
    } catch (error) {
      complain(error);
    }
    fetching = false;
  }

  function go(step) {
    slider.value = at = Math.max(0, Math.min(end, step));
    slider.setAttribute("aria-valuetext", say("page.step_of", { step: at + 1, steps: end + 1 }));
    playing &&= at < end;
    play.textContent = say(playing ? "page.pause" : "page.play");
    clearTimeout(timer);
    const seconds = Math.max(LEAST_SECONDS, view.events[stops[at] - 1].story?.seconds ?? 0);
    if (playing) timer = setTimeout(() => go(at + 1), seconds * 1000);
    catchUp();
  }

  function toggle() {
    playing = !playing;
    go(playing ? at + 1 : at);
  }

  function stepper(name, id, to) {
    const labels = { "aria-label": say(id), title: say(id) };
    const onclick = () => go(to());
    return button({ class: "step", "data-step": name, ...labels, onclick }, icon(name));
  }

  slider.addEventListener("input", () => go(Number(slider.value)));
  addEventListener("keydown", (event) => {
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1 }[event.key];
    const isFree = event.target !== slider && !isSheetOpen() && !event.altKey && !event.metaKey;
    if (to !== undefined && isFree) go(to);
  });
  ending.hidden = true;
  fill(
    byId("actions"),
    slider,
    stepper("first", "page.to_start", () => 0),
    stepper("back", "page.back", () => at - 1),
    play,
    ending,
    stepper("forward", "page.forward", () => at + 1),
    stepper("last", "page.to_end", () => end),
  );
  go(stops.findLastIndex((count) => count <= Number(location.hash.slice(1))));
}
