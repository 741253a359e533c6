// Naming cards: a suggestion with its ranking, or an accusation with its confirmation.

import { get } from "./connection.js";
import { button, el, fill } from "./dom.js";
import { icon } from "./icons.js";
import { cardsOf, categoryOf, edition, nounOf } from "./edition.js";
import { card, token } from "./pieces.js";
import { standing } from "./notebook.js";
import { closeSheet, openSheet, settling } from "./sheet.js";

const STANDINGS = { yours: "yours", cleared: "ruled out", envelope: "in the envelope" };

/**
 * Open the sheet for `kind`, "suggest" or "accuse", and call `send` with the answer.
 * `rooms` are those that the question allows, and `begun` any cards to start from, in their order.
 */
export function claim(view, kind, rooms, send, begun = []) {
  const offered = (key) => (key === "rooms" ? rooms : cardsOf(key));
  const keys = edition.categories.map(({ key }) => key);
  const order = begun.length ? begun.map(categoryOf) : [...keys];
  const chosen = new Map(begun.map((name) => [categoryOf(name), name]));
  for (const key of keys) {
    const proved =
      kind === "accuse" && offered(key).find((name) => standing(view, name) === "envelope");
    const only = offered(key).length === 1 ? offered(key)[0] : proved;
    if (only && !chosen.has(key)) chosen.set(key, only);
  }
  const cards = () => order.map((key) => chosen.get(key));

  const ranks = kind === "suggest" && edition.ranks;
  const ranking = el("ol", { class: "ranking" });
  const sentence = el("p", { class: "sentence", "aria-live": "polite" });
  const submit = button(
    { class: "primary", "data-submit": kind, onclick: finish },
    kind === "suggest" ? "Suggest" : "Accuse…",
  );

  function choice(key, name) {
    const known = standing(view, name);
    const radio = el("input", {
      type: "radio",
      name: `category-${keys.indexOf(key)}`,
      value: name,
      checked: chosen.get(key) === name,
    });
    radio.addEventListener("change", () => {
      const isLast = !chosen.has(key) && chosen.size === keys.length - 1;
      chosen.set(key, name);
      update();
      // On a phone the ranking is below the fold, and would be missed.
      if (isLast && !radio.matches(":focus-visible"))
        explanation.scrollIntoView({ block: "nearest" });
    });
    const words = el("span", {}, el("b", {}, name), known && el("small", {}, STANDINGS[known]));
    return el(
      "label",
      { class: `choice ${known ?? ""}` },
      radio,
      token(name),
      words,
      icon("yes"),
    );
  }

  function rank(key, index) {
    const promote = () => {
      order.unshift(...order.splice(index, 1));
      update();
      ranking.querySelector("button").focus();
    };
    const name = chosen.get(key) ?? nounOf(key);
    const label = `${index + 1}: ${name}${index ? ". Put it first" : ""}`;
    return el(
      "li",
      {},
      button({ onclick: promote, "aria-label": label }, el("i", {}, String(index + 1)), name),
    );
  }

  function update() {
    const missing = keys.filter((key) => !chosen.has(key));
    submit.disabled = missing.length > 0;
    fill(ranking, order.map(rank));
    if (missing.length)
      say(sentence, null, `Choose: ${missing.map(nounOf).join(", ").toLowerCase()}`);
    else say(sentence, cards());
  }

  function finish() {
    if (kind === "accuse")
      return confirm(
        keys.map((key) => chosen.get(key)),
        send,
        () => claim(view, kind, rooms, send, cards()),
      );
    closeSheet("claim");
    send({ do: kind, cards: cards() });
  }

  const category = (key) =>
    el(
      "fieldset",
      {},
      el("legend", {}, nounOf(key)),
      el(
        "div",
        { class: "choices" },
        offered(key).map((name) => choice(key, name)),
      ),
    );
  const explanation = el(
    "p",
    { class: "aside" },
    "If someone has several, you see the first. Tap one to put it first.",
  );
  const body = [
    keys.map(category),
    ranks &&
      el(
        "fieldset",
        {},
        el("legend", {}, "Which would you most like to see?"),
        ranking,
        explanation,
      ),
  ];
  update();
  openSheet("claim", kind === "suggest" ? "Make a suggestion" : "Make an accusation", body, [
    sentence,
    submit,
  ]);
}

function confirm(cards, send, back) {
  const sentence = el("p", { class: "sentence" });
  const stakes = edition.rules.find((rule) => rule.number === 22)?.text;
  const accuse = () => {
    closeSheet("claim");
    send({ do: "accuse", cards });
  };
  say(sentence, cards);
  openSheet(
    "claim confirm",
    "Is this your accusation?",
    [
      el(
        "ul",
        { class: "cards large" },
        cards.map((name) => el("li", {}, card(name))),
      ),
      sentence,
      el("p", { class: "aside" }, stakes),
    ],
    [
      button({ onclick: back }, "Go back"),
      settling(
        button({ class: "danger", "data-submit": "confirm", onclick: accuse }, "Yes, accuse"),
      ),
    ],
  );
}

/** Put some cards into the edition's sentence, or with none say something else. */
async function say(node, cards, otherwise) {
  const query = String(new URLSearchParams(cards?.map((name) => ["card", name])));
  node.dataset.query = query;
  const plain = () => cards.join(", ");
  const text = cards
    ? await get(`sentence?${query}`).then((it) => `“${it.sentence}.”`, plain)
    : otherwise;
  if (node.dataset.query === query) node.textContent = text;
}
