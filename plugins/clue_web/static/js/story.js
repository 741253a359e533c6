// The story so far, in the narrator's words, a turn to a paragraph.

import { byId, el, unseen } from "./dom.js";
import { icon } from "./icons.js";
import { painted, token } from "./pieces.js";

const WEIGHTY = [
  "suggested",
  "shown",
  "revealed",
  "undisproved",
  "accused",
  "peeked",
  "announced",
  "ended",
];
const MINOR = ["rolled", "summoned", "passed"];

let told = { events: null, count: 0 };
let following = true; // Until the reader scrolls back.

const lines = byId("story-lines");
const follow = () => following && (lines.scrollTop = lines.scrollHeight);
new ResizeObserver(follow).observe(lines);
let lastTop = 0;
lines.addEventListener("scroll", () => {
  const atEnd = lines.scrollHeight - lines.scrollTop - lines.clientHeight < 40;
  if (atEnd || lines.scrollTop < lastTop) following = atEnd;
  lastTop = lines.scrollTop;
});

/** Tell the first `count` events. */
export function showStory(events, count) {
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
      (lines.lastElementChild ?? lines.appendChild(el("div"))).append(line(event));
    }
  }
  follow();
  if (!afresh) byId("spoken").textContent = news.map((event) => event.said).join(" ");
}

function line({ event, said, seen_by: seenBy }) {
  const weight = WEIGHTY.includes(event) ? "weighty" : MINOR.includes(event) ? "minor" : "";
  const secret = seenBy && [icon("eye"), unseen("In private: ")];
  return el(
    "p",
    { class: `${weight} ${seenBy ? "secret" : ""}`, title: seenBy && "In private" },
    secret,
    said,
  );
}

/** What has just happened, in a sentence or two. */
export function latestNews(events, count) {
  const recent = events.slice(Math.max(0, count - 60), count).filter((event) => event.said);
  const last = recent.findLastIndex((event) => event.event !== "turn");
  const start = recent.slice(0, last + 1).findLastIndex((event) => event.event === "turn");
  const turn = recent.slice(start + 1, last + 1);
  if (start < 0) return "";
  const weighty = turn.filter((event) => WEIGHTY.includes(event.event));
  const outcomes = weighty.slice(weighty.findLastIndex((it) => it.event === "suggested") + 1);
  const chosen = outcomes.length ? outcomes.slice(-3) : weighty.slice(-1);
  const closing = turn.at(-1);
  if (!chosen.includes(closing) && !(outcomes.length && MINOR.includes(closing.event))) {
    chosen.push(closing);
  }
  return chosen.map((event) => event.said).join(" ");
}
