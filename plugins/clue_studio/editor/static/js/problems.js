// The edition's problems, each with a way to its cell or field.

import { button, h } from "./patch.js";
import { reveal } from "./reveal.js";
import { icon } from "./shared.js";
import { edit, goTo, put, state, valueAt } from "./store.js";

async function show({ pane, path, at = path, card, cell, tool, room, mark }) {
  const chosen = { ...(card && { card }), ...(tool && { tool, room, mark }) };
  await goTo(pane, { ...chosen, cursor: cell, opened: at });
  const onBoard = document.querySelector("#overlay .cursor") ?? document.querySelector(".tools");
  onBoard?.scrollIntoView({ block: "center", inline: "center" });
  reveal(at);
}

/** A first rule for a deck, which the author can then change. */
async function addDrawing(deck) {
  const path = ["rules", deck];
  const steps = [valueAt([...path, "do"]) ?? [], { draw: deck }].flat();
  if (await put(path, { on: "undisproved", ...valueAt(path), do: steps })) {
    show({ pane: "rules", path });
  }
}

function row(problem) {
  const small = (label, onclick) => button({ class: "small", onclick }, label);
  return h(
    "li",
    { class: problem.warning ? "warning" : "error" },
    icon("warning"),
    h("span", {}, problem.message),
    problem.fix === "starts" && small("Choose starts", () => edit("fair-starts")),
    problem.fix === "remove" && small("Remove it", () => put(problem.path, undefined)),
    problem.fix === "moment" && small("Make it so", () => edit("put-all", { value: problem.keys })),
    problem.fix === "draw" && small("Add a rule that does", () => addDrawing(problem.path[1])),
    small(problem.room ? "Paint it" : "Show me", () => show(problem)),
  );
}

export function problemBar() {
  const fine = h("li", { class: "fine" }, icon("yes"), `Ready to play: ${state.summary}.`);
  return h(
    "footer",
    { id: "problems", "aria-label": "Problems", "aria-live": "polite", tabindex: 0 },
    state.problems.length > 2 && h("b", {}, `${state.problems.length} things to look at`),
    h("ul", {}, state.problems.length ? state.problems.map(row) : fine),
  );
}
