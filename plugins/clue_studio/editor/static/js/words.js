// The language, the edition's own nouns, the forms of its names, and any sentence reworded.

import { aside, field, menu, notes, problemsAt, section, textBox, textField } from "./fields.js";
import { button, h } from "./patch.js";
import { LANGUAGES } from "./start.js";
import { edit, look, put, state, valueAt, view } from "./store.js";

const MOST_SHOWN = 25;
const FORMS = ["the", "in", "to", "with"];
// What stands before a name in each form, for each article that an author may pick.
const ARTICLES = {
  en: {
    the: ["the ", "in the ", "to the ", "with the "],
    "on the": ["the ", "on the ", "to the ", "with the "],
    none: ["", "in ", "to ", "with "],
  },
  fr: {
    le: ["le ", "dans le ", "vers le ", "avec le "],
    la: ["la ", "dans la ", "vers la ", "avec la "],
    "l’": ["l’", "dans l’", "vers l’", "avec l’"],
    les: ["les ", "dans les ", "vers les ", "avec les "],
    none: ["", "dans ", "vers ", "avec "],
  },
  es: {
    el: ["el ", "en el ", "al ", "con el "],
    la: ["la ", "en la ", "a la ", "con la "],
    los: ["los ", "en los ", "a los ", "con los "],
    las: ["las ", "en las ", "a las ", "con las "],
    none: ["", "en ", "a ", "con "],
  },
  de: {
    der: ["der ", "im ", "zum ", "mit dem "],
    die: ["die ", "in der ", "zur ", "mit der "],
    das: ["das ", "im ", "zum ", "mit dem "],
    "die (plural)": ["die ", "in den ", "zu den ", "mit den "],
    none: ["", "in ", "zu ", "mit "],
  },
};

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

function name({ name, forms, bare }) {
  const path = ["look", name, "forms"];
  const needed = Object.keys(forms);
  const made = (before) => needed.map((form) => [form, before[FORMS.indexOf(form)] + name]);
  const article = ([label, before]) =>
    button(
      {
        class: "small",
        "aria-pressed": `${!bare && made(before).every(([form, text]) => forms[form] === text)}`,
        onclick: () => put(path, Object.fromEntries(made(before))),
      },
      label,
    );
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
    h("div", { class: "articles" }, Object.entries(ARTICLES[state.data.language]).map(article)),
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
        aside("Pick the article that each name takes, or type the words as they should read."),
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
