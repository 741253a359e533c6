// The story so far, in the seat's words, a turn to a paragraph.

import { reveal } from "./board.js";
import { button, byId, el, unseen } from "./dom.js";
import { drawn } from "./happenings.js";
import { icon } from "./icons.js";
import { painted, token } from "./pieces.js";
import { change, view } from "./view.js";
import { say } from "./words.js";

let told = { events: null, count: 0 };
let following = true; // Until the reader scrolls back.
let lastTop = 0;

const lines = byId("story-lines");
const follow = () => following && (lines.scrollTop = lines.scrollHeight);
new ResizeObserver(follow).observe(lines);
lines.addEventListener("scroll", () => {
  const atEnd = lines.scrollHeight - lines.scrollTop - lines.clientHeight < 40;
  if (atEnd || lines.scrollTop < lastTop) following = atEnd;
  lastTop = lines.scrollTop;
});

export function showStory() {
  const { events, count = events.length } = view;
  const afresh = events !== told.events || count < told.count;
  if (afresh) lines.replaceChildren();
  const news = events.slice(afresh ? 0 : told.count, count).filter((event) => event.said);
  following ||= afresh;
  told = { events, count };
  if (!news.length) return;

  for (const event of news) {
    if (event.event === "turn") {
      const heading = el("h3", {}, token(event.player), event.said);
      lines.append(painted(el("div", { class: "turn" }, heading), event.player));
    } else {
      if (event.event === "ended" || !lines.lastElementChild) lines.append(el("div"));
      const { whole } = event.story;
      if (whole) lines.querySelector(`[data-id="${whole.id}"]`)?.remove();
      lines.lastElementChild.append(whole ? happening(whole) : line(event));
    }
  }
  follow();
  if (!afresh) byId("spoken").textContent = news.map((event) => event.said).join(" ");
}

function happening({ id, happenings }) {
  return el("div", { class: "news", "data-id": id }, happenings.map(drawn));
}

function line({ said, story: { weight, secret, cell, asides } }) {
  const light = () => {
    reveal(cell);
    change({ tab: "table", callout: { text: said, place: cell } });
  };
  return el(
    "p",
    { class: `${weight} ${secret ? "secret" : ""}` },
    secret && [icon("eye"), unseen(say("page.private"))],
    cell ? button({ class: "bare place", tabindex: -1, onclick: light }, said) : said,
    asides.map((text) => el("i", {}, text)),
  );
}
