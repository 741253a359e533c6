// A phone shows the table, the notebook or the story. A sheet with picks in it waits at the table.

import { byId } from "./dom.js";
import { closeSheet, isSheetOpen } from "./sheet.js";
import { change } from "./view.js";

export function showTab(name) {
  byId("game").dataset.tab = name;
  for (const tab of byId("tabs").children)
    tab.setAttribute("aria-pressed", tab.dataset.tab === name);
}

byId("tabs").addEventListener("click", ({ target }) => {
  if (!target.matches("button")) return;
  if (!isSheetOpen("answer")) closeSheet();
  showTab(target.dataset.tab);
  change({ callout: null });
});

byId("sheet").addEventListener("opening", ({ target }) => {
  if (target.classList.contains("answer")) showTab("table");
  change({ callout: null });
});
