// Sends what the person does.

import { complain, post } from "./connection.js";
import { button, el } from "./dom.js";
import { icon } from "./icons.js";
import { closeSheet, openSheet } from "./sheet.js";
import { settle } from "./taps.js";
import { change, view } from "./view.js";
import { say } from "./words.js";

let sending = null;
let marking = Promise.resolve();
const unsent = []; // Marks on their way to the host, which are shown already.

export function withdrawQuestion() {
  if (view.question) closeSheet("answer");
  change({ question: null, callout: null });
}

/** Answer the open question, but ask first if the menu warns of that answer. */
export function send(answer) {
  const isSame = ([key, value]) => JSON.stringify(answer[key]) === JSON.stringify(value);
  const warning = view.question?.menu.warnings.find((it) => Object.entries(it.answer).every(isSame));
  if (!warning) return sendNow(answer);
  const body = el("p", { class: "warning reason" }, icon("warning"), el("span", {}, warning.text));
  const style = `sends ${warning.grave ? "danger" : "primary"}`;
  const anyway = { class: style, "data-submit": "anyway", onclick: () => sendNow(answer) };
  openSheet("answer", say("page.sure"), body, [
    button({ onclick: () => closeSheet() }, say("page.go_back")),
    button(anyway, say("page.anyway")),
  ]);
}

/** If this fails, the answer's sheet stays open with all that was picked. */
async function sendNow(answer) {
  const { question } = view;
  if (!question || sending === question.id || view.lost) return;
  sending = question.id;
  settle();
  try {
    await post("answer", { id: question.id, ...answer });
    // The stream may lag behind the reply, and must not leave an answered question on offer.
    if (view.question?.id === question.id) withdrawQuestion();
  } catch (error) {
    complain(error);
  }
  if (sending === question.id) sending = null;
}

/** Ask for something that is no answer. A 409 means that somebody else was first. */
export function request(route, data = {}) {
  settle();
  return post(route, data).catch((error) => error.status === 409 || complain(error));
}

export function mark(card, owner, sign) {
  unsent.push({ card, owner, mark: sign });
  change();
  marking = marking.then(async () => {
    const kept = () => (view.marks = marked(view.marks, unsent[0]));
    await post("mark", unsent[0]).then(kept, complain);
    unsent.shift();
    change();
  });
}

export const marksNow = () => unsent.reduce(marked, view.marks);

function marked(marks, { card, owner, mark: sign }) {
  return { ...marks, [card]: { ...marks?.[card], [owner]: sign } };
}
