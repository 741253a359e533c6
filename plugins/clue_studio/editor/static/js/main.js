// The frame of the studio: its tabs, undo and redo, and the problems at the foot.

import { boardPane } from "./board.js";
import { castPane } from "./cast.js";
import { filePane } from "./file.js";
import { iconButton } from "./fields.js";
import { lookPane } from "./look.js";
import { button, h, patch } from "./patch.js";
import { problemBar } from "./problems.js";
import { rulesPane } from "./rules.js";
import { sharePane } from "./share.js";
import { byId, complain, learn } from "./shared.js";
import { startPage } from "./start.js";
import { begin, goTo, send, state, view } from "./store.js";
import { trialPane } from "./trial.js";
import { wordsPane } from "./words.js";

const PANES = new Map([
  ["cast", ["Cast", castPane]],
  ["board", ["Board", boardPane]],
  ["look", ["Look", lookPane]],
  ["words", ["Words", wordsPane]],
  ["rules", ["Rules", rulesPane]],
  ["try", ["Try it", trialPane]],
  ["share", ["Print and send", sharePane]],
  ["file", ["File", filePane]],
]);

const leave = async () => (await send("leave")) && goTo("cast");

function header(pane) {
  const tab = ([name, [label]]) =>
    button({ "aria-current": name === pane && "page", onclick: () => goTo(name) }, label);
  const step = (route, label) =>
    iconButton("undo", state[route] ? `${label}: ${state[route]}` : label, {
      id: route,
      disabled: !state[route],
      onclick: () => send(route),
    });
  const status = view.waiting ? "Working…" : `Saved in ${state.file}`;
  return h(
    "header",
    {},
    h(
      "div",
      { class: "title" },
      h("h1", {}, state.data?.name ?? state.file),
      h("p", { id: "saved", class: view.lost && "lost", title: state.folder }, view.lost ?? status),
    ),
    h("nav", { "aria-label": "Parts of the edition" }, [...PANES].map(tab)),
    h(
      "div",
      { class: "row" },
      step("undo", "Undo"),
      step("redo", "Redo"),
      !state.alone && iconButton("home", "Other editions", { onclick: leave }),
    ),
  );
}

function editor() {
  const pane = state.data && PANES.has(state.pane) ? state.pane : "file";
  const given = { class: `paper pane-${pane}`, "data-key": pane, "aria-busy": `${!!view.waiting}` };
  return [header(pane), h("main", given, PANES.get(pane)[1]()), problemBar()];
}

let font;

function useFont(address) {
  if (font?.address === address) return;
  if (font) document.fonts.delete(font);
  font = address && new FontFace("clue-theme", `url("${address}")`, { weight: "100 900" });
  if (font) document.fonts.add(Object.assign(font, { address }));
}

function draw() {
  document.title = `${state.data?.name ?? "A new edition"} · Clue studio`;
  useFont(state.font);
  patch(byId("studio"), state.file ? editor() : [startPage()]);
}

addEventListener("keydown", (event) => {
  const key = event.key?.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key) || !state?.file) return;
  if (event.target.isTyped && event.target.matches("textarea, input:not([type])")) return;
  event.preventDefault();
  send(key === "y" || event.shiftKey ? "redo" : "undo");
});

// A file dropped beside its target would take the place of this page.
for (const kind of ["dragover", "drop"]) addEventListener(kind, (event) => event.preventDefault());

addEventListener("beforeunload", (event) => {
  document.activeElement?.blur();
  if (view.waiting || view.typed) event.preventDefault();
});

learn({ "page.close": "Close" });
begin(draw).catch(complain);
