// @ts-check
// The numbers that the game turns on: my counters, the table's, and the rounds that are left.

/** @import { Gauge } from "../messages" */

import { button, byId, el } from "./dom.js";
import { icon } from "./icons.js";
import { fitInto, isStale } from "./region.js";
import { openSheet } from "./sheet.js";
import { view } from "./view.js";
import { say } from "./words.js";

const strip = byId("gauges");

export function showGauges() {
  const { gauges } = view.table;
  strip.hidden = !gauges.length;
  if (!isStale(strip, gauges)) return;
  for (let count = gauges.length; count >= 0; count--) {
    const more = { class: "bare gauge", "aria-label": say("page.more"), onclick: openGauges };
    const rest = count < gauges.length && button(more, icon("more"));
    if (fitInto(strip, [gauges.slice(0, count).map(chip), rest], ["roomy"])) return;
  }
}

/** @param {Gauge} gauge */
function chip({ label, text }) {
  return button({ class: "bare gauge", title: text, onclick: openGauges }, label);
}

function openGauges() {
  const about = view.table.gauges.map(({ label, text }) => [
    el("h3", {}, label),
    el("p", {}, text),
  ]);
  openSheet("held", say("page.gauges"), about);
}
