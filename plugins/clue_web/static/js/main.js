// @ts-check
// Gathers the stream's lines into one view of the game, and draws it.

/** @import { Hello, Question, TableLine } from "../messages" */

import { showActions } from "./actions.js";
import { alertToTurn } from "./alerts.js";
import { mark, marksNow, withdrawQuestion } from "./answer.js";
import { loadBoard, showBoard } from "./board.js";
import { showCallout } from "./callout.js";
import { showClock } from "./clock.js";
import { follow, get, onConnection } from "./connection.js";
import { byId } from "./dom.js";
import { setEdition } from "./edition.js";
import { showEnding } from "./ending.js";
import { showGauges } from "./gauges.js";
import { Grid } from "./grid.js";
import { showHand } from "./hand.js";
import { openOnce, showHelp } from "./menu.js";
import { showNews } from "./news.js";
import { rememberSeat } from "./own-seat.js";
import { setEmblems } from "./pieces.js";
import { seatBadge, showPlayers } from "./players.js";
import { showPrompt } from "./prompt.js";
import { startReplay } from "./replay.js";
import { closeSheet } from "./sheet.js";
import { showStory } from "./story.js";
import { earlier, showSuggestions } from "./suggestions.js";
import { showTabs } from "./tabs.js";
import { settle } from "./taps.js";
import { begin, change, renderWith, view } from "./view.js";
import { say, sayAll } from "./words.js";

const game = byId("game");
const grid = new Grid(byId("notebook"), { mark, below: earlier, badge: seatBadge });

let hasAskedForEmblems = false;

/** @param {TableLine} line */
function take(line) {
  if ("event" in line) {
    view.events.push(line);
    withdrawQuestion();
  } else if ("you" in line) greet(line);
  else if ("ask" in line) ask(line);
  else if ("clock" in line) {
    view.clock = line.clock && { ...line.clock, end: Date.now() + line.clock.seconds * 1000 };
  } else if ("steps" in line) {
    if (!view.steps) startReplay(line.steps);
    view.steps = line.steps;
  } else Object.assign(view, line);
  change();
}

/** @param {Hello} hello The first line of every stream, and of every game. */
function greet(hello) {
  if (hello.after) view.clock = null;
  else {
    closeSheet();
    begin(hello);
  }
  if (hello.invitation) rememberSeat(hello.invitation);
  setEdition(hello.edition);
  sayAll();
  if (hello.edition.board) loadBoard();
  if (hasAskedForEmblems) return;
  hasAskedForEmblems = true;
  get("emblems").then(setEmblems, () => {
    hasAskedForEmblems = false;
  });
}

/** @param {Question} question */
function ask(question) {
  const isNew = question.id !== view.asked;
  change({ question, asked: question.id });
  if (!isNew) return;
  if (question.ask.move) {
    closeSheet();
    change({ tab: "table" });
  }
  settle();
  alertToTurn();
}

function render() {
  const { edition, table, status, notes, odds, question, you, replay } = view;
  if (!table || !status || !notes) return;
  game.hidden = false;
  game.classList.toggle("replay", replay);
  game.classList.toggle("boardless", !edition.board);
  game.classList.toggle("handless", !you && !table.lying.length);
  document.title = question ? say("page.title_asked", { name: edition.name }) : edition.name;
  byId("name").textContent = edition.name;
  byId("you").textContent = table.you;
  showTabs();
  showHelp();
  showClock();
  showPlayers();
  showHand();
  showStory();
  showPrompt();
  if (!replay) showActions();
  showGauges();
  showNews();
  showBoard();
  showCallout();
  showSuggestions();
  const [marks, still] = [marksNow(), !you || replay];
  grid.show({ notes, odds, marks, you, names: table.names, badges: null, still });
  if (replay) return;
  if (table.ended) showEnding();
  else openOnce();
}

renderWith(render);
onConnection((/** @type {boolean} */ live) => {
  // Picks can still be made, but nothing that would be sent looks as if it could be.
  byId("actions").inert = !live;
  change({ lost: !live });
});
follow(take);
