// The edition's problems, each with a way to its cell or field.

import { button, h } from "./patch.js";
import { icon } from "./shared.js";
import { edit, goTo, look, put, startsWith, state, view } from "./store.js";

async function show({ pane, path, card, cell, paint }) {
  const tool = paint ? { tool: "room", room: paint } : {};
  await goTo(pane, { ...(card && { card }), cursor: cell, opened: path, ...tool });
  const holds = (node) => startsWith(path, JSON.parse(node.dataset.path));
  const node = [...document.querySelectorAll("[data-path]")].filter(holds).pop();
  for (let it = node; it; it = it.parentElement) if (it.matches("details")) it.open = true;
  node?.scrollIntoView({ block: "center" });
  node?.querySelector("input, select, textarea")?.focus();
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
    small(problem.paint ? "Paint it" : "Show me", () => show(problem)),
  );
}

export function problemBar() {
  const fine = h("li", { class: "fine" }, icon("yes"), `Ready to play: ${state.summary}.`);
  const remark = (text) => h("li", { class: "warning" }, icon("bulb"), h("span", {}, text));
  const dismiss = button(
    { class: "small", onclick: () => look({ remarks: null }) },
    "I have read these",
  );
  return h(
    "footer",
    { id: "problems", "aria-label": "Problems", "aria-live": "polite", tabindex: 0 },
    state.problems.length > 2 && h("b", {}, `${state.problems.length} things to look at`),
    h(
      "ul",
      {},
      state.problems.map(row),
      view.remarks && [view.remarks.map(remark), h("li", {}, dismiss)],
      !state.problems.length && fine,
    ),
  );
}
