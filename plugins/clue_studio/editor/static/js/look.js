// The edition's title, story, colours, pictures and font, beside samples of them.

import { colourField, fileField, section, textField } from "./fields.js";
import { button, drawing, h } from "./patch.js";
import { edit, state, valueAt } from "./store.js";

const SCHEMES = {
  Manor: { ground: "#1f3a34", accent: "#d9b45c", paper: "#f7f0de" },
  Wedding: { ground: "#f3dfe0", accent: "#a14a62", paper: "#fffaf5" },
  Seaside: { ground: "#17507a", accent: "#f4c95d", paper: "#f4f9fb" },
  Garden: { ground: "#dfe8cf", accent: "#4d6b33", paper: "#fdfcf3" },
  Winter: { ground: "#7a1c24", accent: "#f0d9a0", paper: "#fdf7ec" },
  Noir: { ground: "#18181b", accent: "#e5484d", paper: "#f2f0ec" },
};

function scheme([name, theme]) {
  const dot = (colour) => h("i", { style: { background: colour } });
  const onclick = () => edit("put-all", { value: { theme } });
  return button({ class: "chip", onclick }, Object.values(theme).map(dot), name);
}

function sample() {
  const { theme, samples } = state;
  const style = Object.fromEntries(
    Object.entries(theme).map(([key, it]) => [`--theme-${key}`, it]),
  );
  const story = valueAt(["theme", "story"]);
  return h(
    "aside",
    { class: "side sample", "aria-label": "How it looks", tabindex: 0, style },
    h("h2", {}, state.data.name),
    h("p", {}, state.data.description),
    h(
      "div",
      { class: "hand", "aria-hidden": "true" },
      samples.cards.map((it) => drawing(it)),
    ),
    story && h("p", { class: "story" }, story),
    drawing(samples.board, { "aria-hidden": "true" }),
  );
}

export function lookPane() {
  const colour = (label, key) => colourField(label, ["theme", key], state.theme[key]);
  return [
    h(
      "div",
      { class: "work" },
      section(
        "Title and story",
        textField("Title", ["name"], { maxlength: 80 }),
        textField("A line under the title", ["description"], { blank: "", maxlength: 200 }),
        textField("Story or dedication", ["theme", "story"], {
          tag: "textarea",
          rows: 5,
          blank: "",
          help: "It gets a printed page of its own, and opens the game on screen.",
        }),
      ),
      section(
        "Colours",
        h("div", { class: "chips" }, Object.entries(SCHEMES).map(scheme)),
        h(
          "div",
          { class: "row" },
          colour("Background", "ground"),
          colour("Frames", "accent"),
          colour("Paper", "paper"),
        ),
      ),
      section(
        "Pictures and lettering",
        h(
          "div",
          { class: "options" },
          fileField("Cover", ["theme", "cover"]),
          fileField("Back of the cards", ["theme", "back"]),
          fileField("Font", ["theme", "font"], {
            font: true,
            help: "A .ttf or .otf file.",
          }),
        ),
      ),
    ),
    sample(),
  ];
}
