// The language, the edition's own nouns, the forms of its names, and any sentence reworded.

import { aside, field, menu, notes, problemsAt, section, textBox, textField } from "./fields.js";
import { button, h } from "./patch.js";
import { LANGUAGES } from "./start.js";
import { edit, look, put, state, valueAt, view } from "./store.js";

const MOST_SHOWN = 25;
const NOUN_EXAMPLES = { fr: "un endroit", es: "el lugar", de: "die Station" };

function language() {
  const { usual } = state.words;
  return section(
    "Language",
    aside(
      "Players read everything in it: the cards, the rules and the game. The studio stays in English.",
    ),
    field(
      "Language of the game",
      menu(LANGUAGES, state.data.language, (language) => edit("language", { language })),
      { path: ["language"] },
    ),
    usual > 0 &&
      button(
        { class: "small", onclick: () => edit("usual-names") },
        `Translate ${usual} of classic's names`,
      ),
  );
}

function name({ name, forms, bare, offers }) {
  const path = ["look", name, "forms"];
  const needed = Object.keys(forms);
  const articles = Object.keys(offers);
  const places = Object.keys(offers[articles[0]] ?? {});
  const made = (article, place) => needed.map((form) => [form, offers[article][place][form]]);
  const pairs = articles.flatMap((article) => places.map((place) => [article, place]));
  // Where a room is may be told by `in` alone, since `to` has other right words.
  const fits = (pair) => made(...pair).every(([form, it]) => form === "to" || forms[form] === it);
  const [article, place] = (!bare && pairs.find(fits)) || [];
  const choice = (label, isChosen, pair) =>
    button(
      {
        class: "small",
        "aria-pressed": `${isChosen}`,
        onclick: () => put(path, Object.fromEntries(made(...pair))),
      },
      label,
    );
  const byArticle = (it) => choice(it, it === article, [it, place ?? places[0]]);
  const byPlace = (it) => choice(`${it} …`, it === place, [article, it]);
  const box = (form) =>
    textBox(forms[form], (text, more) => put([...path, form], text || undefined, more), {
      "aria-label": `${name}: the form for “${form}”`,
      onfocus: () => look({ named: name }),
    });
  return h(
    "div",
    {
      role: "group",
      "aria-label": name,
      "data-path": JSON.stringify(path),
      onclick: () => look({ named: name }),
    },
    h("b", { class: bare && "wanting" }, name),
    h("div", { class: "articles" }, articles.map(byArticle)),
    !needed.length && button({ class: "small", onclick: () => look({ named: name }) }, "Show"),
    article && "in" in forms && h("div", { class: "articles" }, places.map(byPlace)),
    h("div", { class: "forms" }, needed.map(box)),
    notes(problemsAt(path)),
  );
}

function nouns() {
  const { nouns, mystery, slots } = state.words;
  const noun = ([key, placeholder]) =>
    textField(`One of the ${key} is called`, ["words", key], { placeholder });
  return section(
    "Your own words",
    state.data.language in NOUN_EXAMPLES &&
      aside(`Write each noun with its article, such as “${NOUN_EXAMPLES[state.data.language]}”.`),
    textField("The mystery is called", ["words", "case"], { placeholder: mystery }),
    h("div", { class: "options" }, Object.entries(nouns).map(noun)),
    textField("A suggestion is worded", ["words", "suggestion"], {
      placeholder: slots.join(", "),
      help: `Write ${slots.join(", ")} where the cards go. Leave it empty for the usual wording.`,
    }),
  );
}

function sentences() {
  const wanted = (view.search ?? "").trim().toLowerCase();
  const own = state.data.sentences ?? {};
  const fits = ([id, text]) =>
    wanted ? `${id} ${text}`.toLowerCase().includes(wanted) : id in own;
  const found = Object.entries(state.words.sentences).filter(fits);
  function sentence([id, text]) {
    const path = ["sentences", id];
    const texts = [text].flat();
    const whole = (typed, at) => (Array.isArray(text) ? texts.with(at, typed) : typed);
    const box = (it, at) =>
      textBox(it, (typed) => put(path, typed ? whole(typed, at) : undefined), { live: false });
    return field(id, texts.map(box), { path });
  }
  const oninput = ({ target }) => look({ search: target.value });
  return section(
    "Any other sentence",
    field(
      "Find a sentence to reword",
      h("input", { type: "search", value: view.search ?? "", oninput }),
      {
        help: "Keep the parts in {braces}. Empty a sentence to get the usual one back.",
      },
    ),
    found.slice(0, MOST_SHOWN).map(sentence),
    found.length > MOST_SHOWN && aside(`${found.length - MOST_SHOWN} more sentences match.`),
    wanted && !found.length && aside("No sentence has those words."),
  );
}

export function wordsPane() {
  const { names } = state.words;
  const chosen = names.find((it) => it.name === view.named) ?? names[0];
  return [
    h(
      "div",
      { class: "work" },
      language(),
      section(
        "Names in sentences",
        aside(
          "Pick the article that each name takes, and for a room the word for being there. Or type " +
            "the words as they should read. Sentences speak of each character as one person.",
        ),
        h("div", { class: "names" }, names.map(name)),
      ),
      nouns(),
      sentences(),
    ),
    h(
      "aside",
      { class: "side", "aria-label": "How it reads" },
      h("h2", {}, "How it reads"),
      h(
        "ul",
        { class: "told", lang: state.data.language },
        [...(chosen?.samples ?? []), ...state.words.samples].map((it) => h("li", {}, it)),
      ),
    ),
  ];
}
