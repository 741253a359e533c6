// Naming cards: a suggestion with its ranking, or an accusation with its confirmation.

import { send } from "./answer.js";
import { complain, get } from "./connection.js";
import { button, el, fill } from "./dom.js";
import { categoryOf, edition, nounOf } from "./edition.js";
import { icon } from "./icons.js";
import { drafts } from "./memory.js";
import { fitted } from "./fit.js";
import { card, choice } from "./pieces.js";
import { isSheetOpen, openSheet } from "./sheet.js";
import { view } from "./view.js";
import { say } from "./words.js";

const TITLES = { suggest: "page.suggest_title", accuse: "page.accuse_title" };
const SUBMITS = { suggest: "page.suggest", accuse: "page.accuse_next" };
const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** Open the sheet for "suggest" or "accuse", with these cards picked or else the last picks. */
export function openClaim(kind, cards) {
  const options = view.question.menu.cards[kind];
  const keys = edition.categories.map(({ key }) => key);
  const { order, chosen } = firstPicks(kind, keys, options, cards);
  const ranked = () => order.map((key) => chosen.get(key));

  const ranking = el("ol", { class: "ranking" });
  const sentence = el("p", { class: "sentence", "aria-live": "polite" });
  const finish = () =>
    kind === "suggest"
      ? send({ do: kind, cards: ranked() })
      : confirm(keys.map((key) => chosen.get(key)));
  const submit = button(
    { class: "primary sends", "data-submit": kind, onclick: finish },
    say(SUBMITS[kind]),
  );
  const groups = keys.map((key) => {
    const option = ({ card: name, standing, label, barred }) =>
      choice(name, { note: label, standing, disabled: barred, onclick: () => pick(key, name) });
    return el("div", { class: "choices", onkeydown: rove }, options[key].map(option));
  });

  function pick(key, name) {
    chosen.set(key, name);
    update();
  }

  function rank(key, index) {
    const promote = () => {
      order.unshift(...order.splice(index, 1));
      update();
      ranking.querySelector("button").focus({ preventScroll: true });
    };
    const name = chosen.get(key) ?? nounOf(key);
    const label = fitted(el("span", {}, name), name);
    return el("li", {}, button({ onclick: promote }, el("i", {}, index + 1), label));
  }

  function update() {
    drafts.set(kind, { turn: view.table.turn, order, chosen: [...chosen] });
    groups.forEach((group, index) => {
      const picked = [...group.children].find((it) => it.dataset.card === chosen.get(keys[index]));
      for (const node of group.children) {
        node.setAttribute("aria-pressed", node === picked);
        node.tabIndex = node === (picked ?? group.querySelector(":enabled")) ? 0 : -1;
      }
    });
    fill(ranking, order.map(rank));
    submit.disabled = chosen.size < keys.length;
    tell(sentence, submit.disabled ? null : ranked());
  }

  const group = (key, index) =>
    options[key].length > 1 && el("fieldset", {}, el("legend", {}, nounOf(key)), groups[index]);
  const wishes = el(
    "fieldset",
    {},
    el("legend", {}, say("page.ranking")),
    ranking,
    el("p", { class: "aside" }, say("page.ranking_help")),
  );
  update();
  const body = [keys.map(group), kind === "suggest" && edition.ranks && wishes];
  openSheet("answer picks", say(TITLES[kind]), body, [sentence, submit]);
}

/** The cards given; or else this turn's last picks, and any card that there is no doubt about. */
function firstPicks(kind, keys, options, cards) {
  const saved = drafts.get(kind);
  const draft = saved?.turn === view.table.turn ? saved : { order: [...keys], chosen: [] };
  const given = cards?.map((name) => [categoryOf(name), name]);
  const picks = new Map(given ?? draft.chosen);
  const chosen = new Map();
  for (const key of keys) {
    const free = options[key].filter((it) => !it.barred);
    const proved = kind === "accuse" && free.find((it) => it.standing === "envelope");
    const only = free.length === 1 ? free[0] : proved;
    const pick = free.find((it) => it.card === picks.get(key)) ?? only;
    if (pick) chosen.set(key, pick.card);
  }
  return { order: given ? given.map(([key]) => key) : draft.order, chosen };
}

/** A category is one stop for Tab, and arrows move within it. */
function rove(event) {
  if (!(event.key in ARROWS)) return;
  event.preventDefault();
  const all = [...event.currentTarget.querySelectorAll(":enabled")];
  const next = all.at((all.indexOf(event.target) + ARROWS[event.key]) % all.length);
  for (const node of all) node.tabIndex = node === next ? 0 : -1;
  next.focus();
}

const wordsFor = (cards) => get(`sentence?${new URLSearchParams(cards.map((it) => ["card", it]))}`);

async function tell(node, cards) {
  const wanted = (node.dataset.cards = JSON.stringify(cards));
  const text = cards
    ? await wordsFor(cards).then(
        (it) => it.quoted,
        () => cards.join(" · "),
      )
    : say("page.pick_one_each");
  if (node.dataset.cards === wanted) node.textContent = text;
}

/** The warnings are fetched first, so that the button does not move when they come. */
async function confirm(cards) {
  const words = await wordsFor(cards).catch(complain);
  if (!words || !isSheetOpen("picks")) return;
  const accuse = () => send({ do: "accuse", cards });
  const warning = (text) => el("p", { class: "warning" }, icon("warning"), text);
  const faces = cards.map((name) => el("li", {}, card(name)));
  const body = [
    words.warnings.map(warning),
    el("ul", { class: "cards large" }, faces),
    el("p", { class: "sentence" }, words.quoted),
    el("p", { class: "aside" }, view.question.menu.stakes),
  ];
  openSheet("answer confirm", say("page.confirm_title"), body, [
    button({ onclick: () => openClaim("accuse") }, say("page.go_back")),
    button(
      { class: "danger sends", "data-submit": "confirm", onclick: accuse },
      say("page.confirm"),
    ),
  ]);
}
