// Gathers the stream's lines into one view of the game, and draws it.

import { Board } from "./board.js";
import { showClock } from "./clock.js";
import { complain, follow, post } from "./connection.js";
import { showActions, showStatus } from "./dock.js";
import { button, byId, redraw } from "./dom.js";
import { edition, setEdition } from "./edition.js";
import { again, nextGameBegan, openEnding } from "./ending.js";
import { openHint } from "./hint.js";
import { showLatest } from "./latest.js";
import { Notebook } from "./notebook.js";
import { showHand, showPlayers } from "./players.js";
import { startReplay } from "./replay.js";
import { openRules } from "./rules.js";
import { SETTLE_MS, closeSheet } from "./sheet.js";
import { showStory } from "./story.js";

let view = {};
let boardLoaded = null;
let drawTimer = null;
let answered = false; // From an answer until a moment after it: a second tap does nothing.
let marking = Promise.resolve();
const unsent = []; // Marks on their way to the server, which are shown already.

const board = new Board({
  go: (to) => send({ do: "move", to }),
  aim: (aimed) => change({ aimed }),
});
const notebook = new Notebook(mark);

function take(line) {
  if ("you" in line) greet(line);
  else if ("event" in line) {
    view.events.push(line);
    withdrawQuestion();
  } else if ("ask" in line) {
    view.question = line;
    if (line.id !== view.asked && line.ask.move) showTab("table");
    view.asked = line.id;
  } else if ("clock" in line) {
    view.clock = line.clock && { ...line.clock, end: Date.now() + line.clock.seconds * 1000 };
  } else if ("steps" in line && !view.steps) {
    view.steps = line.steps;
    startReplay(view, (count) => change({ count }));
  } else Object.assign(view, line);
  change();
}

/** The first line of every stream, and of every game. */
function greet(hello) {
  if (hello.after) view.clock = null;
  else {
    if (view.table?.ended) nextGameBegan();
    withdrawQuestion();
    view = { ...hello, events: [] };
  }
  setEdition(hello.edition);
  byId("name").textContent = edition.name;
  const watching = hello.replay ? "Replay" : "You are watching";
  const playing = `${hello.replay ? "Replay as" : "You are"} ${hello.you}`;
  byId("you").textContent = hello.you ? playing : watching;
  byId("game").classList.toggle("watching", !hello.you);
  byId("game").classList.toggle("boardless", !edition.board);
  if (edition.board) {
    boardLoaded ??= board.load().then(change, (error) => {
      boardLoaded = null;
      complain(error);
    });
  }
}

function withdrawQuestion() {
  view.question = view.aimed = null;
  closeSheet("claim");
}

/** Lines come in bursts, which are drawn as one. */
function change(changes) {
  Object.assign(view, changes);
  drawTimer ??= setTimeout(draw);
}

function draw() {
  drawTimer = null;
  const { table, question, events } = view;
  if (!table || !view.notes) return;
  const count = view.count ?? events.length;
  byId("game").hidden = false;
  document.title = `${question ? "Your move · " : ""}${edition.name}${view.you ? ` · ${view.you}` : ""}`;
  showPlayers(view);
  showHand(view);
  showLatest(view);
  showStory(events, count);
  showStatus(view, count);
  showClock(view.clock, view.you);
  notebook.show({ ...view, marks: unsent.reduce(marked, view.marks) });
  board.show(view, question?.ask.move ?? [], view.aimed);
  byId("open-hint").hidden = !view.you || view.replay || view.notes.level === "seen";
  byId("open-hint").disabled = !question;
  if (view.replay) return;
  if (table.ended) showEnd();
  else showActions(view, { send, focusBoard: () => board.focus() });
}

function showEnd() {
  const review = () => button({ "data-do": "review", onclick: () => openEnding(view) }, "Review");
  if (redraw(byId("actions"), ["ended", view.game], () => [again(view), review()]))
    openEnding(view);
}

function setAnswered(value) {
  answered = value;
  byId("actions").setAttribute("aria-disabled", value);
  byId("board").setAttribute("aria-disabled", value);
}

async function send(answer) {
  const { question } = view;
  if (answered || !question) return;
  setAnswered(true);
  const settled = new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
  // The stream may lag behind the reply, and must not leave an answered question on offer.
  const taken = () => view.question === question && withdrawQuestion();
  await post("answer", { id: question.id, ...answer }).then(taken, complain);
  change();
  await settled;
  setAnswered(false);
}

function mark(card, owner, sign) {
  unsent.push({ card, owner, mark: sign });
  change();
  marking = marking.then(async () => {
    await post("mark", unsent[0]).then(
      () => (view.marks = marked(view.marks, unsent[0])),
      complain,
    );
    unsent.shift();
    change();
  });
}

function marked(marks, { card, owner, mark: sign }) {
  return { ...marks, [card]: { ...marks?.[card], [owner]: sign } };
}

function showTab(name) {
  byId("game").dataset.tab = name;
  for (const tab of byId("tabs").children)
    tab.setAttribute("aria-pressed", tab.dataset.tab === name);
}

byId("tabs").addEventListener(
  "click",
  ({ target }) => target.matches("button") && showTab(target.dataset.tab),
);
byId("open-rules").addEventListener("click", openRules);
byId("open-hint").addEventListener("click", () => view.question && openHint(view, send));
// The second click of a double click would land on the next question's button.
byId("actions").addEventListener(
  "click",
  (event) => (answered || (event.detail === 2 && !view.replay)) && event.stopPropagation(),
  { capture: true },
);
// A key held down must not play the next question too.
addEventListener(
  "keydown",
  (event) => event.repeat && event.key === "Enter" && event.preventDefault(),
);
follow(take);
