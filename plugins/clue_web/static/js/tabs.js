// A phone shows the table, the notebook or the story. A sheet with picks in it waits at the table.

import { byId, pressTab } from "./dom.js";
import { closeSheet, isSheetOpen } from "./sheet.js";
import { change } from "./view.js";

export const showTab = (name) => pressTab(byId("game"), name);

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
