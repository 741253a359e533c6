// The file as text, for those who want it, and for one that is too damaged to draw.

import { aside, section } from "./fields.js";
import { button, h } from "./patch.js";
import { look, send, state, view } from "./store.js";

export function filePane() {
  // What is typed here belongs to the version that it began from, whatever has happened since.
  const oninput = ({ target }) =>
    look({ typed: { version: view.typed?.version ?? state.version, text: target.value } });
  const discard = () => look({ typed: null });
  const save = async () => (await send("text", view.typed)) && discard();
  const value = view.typed?.text ?? state.text ?? "";
  return h(
    "div",
    { class: "work" },
    section(
      state.file,
      aside(
        state.data
          ? `Your whole edition is this file, in ${state.folder}. You never need to edit it by hand.`
          : "The studio cannot read this file as it is. Mend the line named below, or undo.",
      ),
      h("textarea", {
        id: "text",
        "aria-label": "The file",
        spellcheck: "false",
        wrap: "off",
        value,
        oninput,
      }),
      h(
        "div",
        { class: "row" },
        button({ class: "primary", disabled: !view.typed, onclick: save }, "Save"),
        button({ disabled: !view.typed, onclick: discard }, "Discard my typing"),
      ),
    ),
  );
}
