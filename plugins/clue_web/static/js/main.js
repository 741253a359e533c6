// Gathers the stream's lines into one view of the game, and draws it.

import { alertToTurn } from "./alerts.js";
import { mark, marksNow, withdrawQuestion } from "./answer.js";
import { loadBoard, showBoard } from "./board.js";
import { showCallout, showNotices } from "./callouts.js";
import { showClock } from "./clock.js";
import { follow, get, onConnection } from "./connection.js";
import { showActions, showStatus } from "./dock.js";
import { byId } from "./dom.js";
import { edition, setEdition } from "./edition.js";
import { showEnding } from "./ending.js";
import { Grid } from "./grid.js";
import { showHand } from "./hand.js";
import { openOnce, showHelp } from "./menu.js";
import { rememberSeat } from "./own-seat.js";
import { setEmblems } from "./pieces.js";
import { showPlayers } from "./players.js";
import { startReplay } from "./replay.js";
import { closeSheet } from "./sheet.js";
import { showStory } from "./story.js";
import { earlier, showSuggestions } from "./suggestions.js";
import { showTab } from "./tabs.js";
import { settle } from "./taps.js";
import { begin, change, drawWith, view } from "./view.js";
import { say, sayAll } from "./words.js";

const grid = new Grid(byId("notebook"), { mark, below: earlier });

let emblemsAsked;

function take(line) {
  if ("you" in line) greet(line);
  else if ("event" in line) {
    view.events.push(line);
    withdrawQuestion();
  } else if ("ask" in line) ask(line);
  else if ("clock" in line) {
    view.clock = line.clock && { ...line.clock, end: Date.now() + line.clock.seconds * 1000 };
  } else if ("steps" in line) {
    if (!view.steps) startReplay((view.steps = line.steps));
  } else Object.assign(view, line);
  change();
}

/** The first line of every stream, and of every game. */
function greet(hello) {
  if (hello.after) view.clock = null;
  else {
    closeSheet();
    showTab("table");
    begin(hello);
  }
  if (hello.invitation) rememberSeat(hello.invitation);
  setEdition(hello.edition);
  sayAll();
  byId("name").textContent = edition.name;
  byId("game").classList.toggle("watching", !hello.you);
  byId("game").classList.toggle("replay", hello.replay);
  byId("game").classList.toggle("boardless", !edition.board);
  if (edition.board) loadBoard();
  emblemsAsked ??= get("emblems").then(setEmblems, () => (emblemsAsked = null));
}

function ask(question) {
  const isNew = question.id !== view.asked;
  Object.assign(view, { question, asked: question.id });
  if (!isNew) return;
  if (question.ask.move) {
    closeSheet();
    showTab("table");
  }
  settle();
  alertToTurn();
}

function draw() {
  const { table, status, question } = view;
  if (!table || !status || !view.notes) return;
  byId("game").hidden = false;
  document.title = question ? say("page.title_asked", { name: edition.name }) : edition.name;
  byId("you").textContent = table.you;
  showPlayers();
  showHelp();
  showClock();
  showHand();
  showSuggestions();
  showStory();
  showStatus();
  if (!view.replay) showActions();
  showNotices();
  showBoard();
  showCallout();
  const still = !view.you || view.replay;
  grid.show({ ...view, marks: marksNow(), names: table.names, still });
  if (view.replay) return;
  if (table.ended) showEnding();
  else openOnce();
}

drawWith(draw);
onConnection((live) => {
  // Picks can still be made, but nothing that would be sent looks as if it could be.
  byId("actions").inert = !live;
  change({ lost: !live });
});
follow(take);
