// What to do now. It offers what the question lists, and knows no rules.

import { placeName } from "./board.js";
import { claim } from "./claim.js";
import { button, byId, el, redraw } from "./dom.js";
import { lookOf as isCard } from "./edition.js";
import { die, token } from "./pieces.js";
import { closeSheet, openSheet, settling } from "./sheet.js";
import { latestNews } from "./story.js";

/** The headline, the dice and the latest news. */
export function showStatus(view, count) {
  const { table, events } = view;
  const headline = view.replay ? (events[count - 1].said ?? "") : prompt(view);
  const rolls = events.slice(0, count).findLastIndex((event) => event.event === "rolled");
  redraw(byId("dice"), [table.dice, rolls], () => table.dice.map(die));
  byId("prompt").textContent = headline;
  const news = view.replay ? "" : latestNews(events, count);
  byId("news").textContent = news === headline ? "" : news;
  byId("dock").classList.toggle("asked", Boolean(view.question));
}

function prompt({ table, question, you, absent, events }) {
  if (table.ended) return events.at(-1).said;
  if (!question) {
    if (table.current === you) return "Waiting for an answer…";
    const waiting = absent?.includes(table.current);
    return waiting ? `Waiting for ${table.current} to open their link` : `${table.current}’s turn`;
  }
  const { ask, text } = question;
  if (ask.choose) return text;
  if (ask.show) return `Show ${table.suggestion.player} a card`;
  if (ask.move) return "Choose a lit place";
  if (ask.roll || ask.passage) return "Your turn";
  return ask.suggest ? "Make a suggestion" : "Finish your turn";
}

/** The buttons. `play` has `send(answer)` and `focusBoard()`. */
export function showActions(view, play) {
  const { question, aimed } = view;
  const actions = byId("actions");
  const drawn = redraw(actions, [question, aimed], () => (question ? offers(view, play) : []));
  const adrift = [document.body, actions].includes(document.activeElement);
  if (drawn && question && adrift) {
    const first = actions.querySelector(".primary");
    if (matchMedia("(hover: none)").matches) actions.focus({ preventScroll: true });
    else if (!first && question.ask.move) play.focusBoard();
    else (first ?? actions).focus({ preventScroll: true });
  }
}

function offers(view, play) {
  const { ask, towards } = view.question;
  const badge = (name) => isCard(name) && token(name);
  const offer = (kind, style, onclick, ...label) =>
    button({ class: style, "data-do": kind, onclick }, label);
  const plain = (answer, style, ...label) =>
    offer(answer.do, style, () => play.send(answer), label);
  const naming = (kind, style, label) =>
    offer(kind, style, () => claim(view, kind, ask[kind], play.send), label);
  const rooms = ask.move?.filter((place) => !Array.isArray(place));
  const showable = (card) => {
    const seen = view.table.hand.find((held) => held.card === card).seen_by;
    const again = seen.includes(view.table.suggestion.player) && el("small", {}, "seen before");
    return plain({ do: "show", card }, "option", badge(card), card, again);
  };
  const goal = view.aimed && plain({ do: "move", to: view.aimed }, "primary", "Walk here");
  const onlyEnd = !ask.roll && !ask.suggest && !ask.passage;
  return [
    goal,
    ask.suggest && naming("suggest", "primary", "Suggest"),
    ask.roll && plain({ do: "roll" }, ask.suggest ? "" : "primary", "Roll"),
    ask.passage?.map((to) => plain({ do: "passage", to }, "", `Passage to ${to}`)),
    rooms?.map((to) => plain({ do: "move", to }, goal ? "" : "primary", to)),
    towards?.length > 0 && offer("towards", "", () => head(towards, play), "Head for…"),
    ask.show?.map(showable),
    ask.choose?.map((option) => plain({ do: "choose", option }, "option", badge(option), option)),
    ask.end && plain({ do: "end" }, onlyEnd ? "primary" : "", ask.roll ? "Stay" : "End turn"),
    ask.accuse && naming("accuse", "quiet", "Accuse"),
  ];
}

/** A walk through the corridors, chosen by where it leads. */
function head(towards, play) {
  const way = ({ room, to }) => {
    const go = () => {
      closeSheet("claim");
      play.send({ do: "move", to });
    };
    return settling(
      button(
        { class: "option", "data-towards": room, title: placeName(to), onclick: go },
        isCard(room) && token(room),
        room,
      ),
    );
  };
  const note = el("p", { class: "aside" }, "You walk as near as this roll allows.");
  openSheet("claim", "Head for a room", [note, el("div", { class: "choices" }, towards.map(way))]);
}
