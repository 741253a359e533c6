// @ts-check
// A phone shows one tab at a time. A sheet with picks in it waits at the table.

import { byId, pressTab } from "./dom.js";
import { closeSheet, isSheetOpen } from "./sheet.js";
import { change, view } from "./view.js";

export const showTabs = () => pressTab(byId("game"), view.tab);

for (const tab of byId("tabs").querySelectorAll("button")) {
  tab.addEventListener("click", () => {
    if (!isSheetOpen("answer")) closeSheet();
    change({ tab: tab.dataset.tab, callout: null });
  });
}

byId("sheet").addEventListener("opening", () => {
  const isAnswer = byId("sheet").classList.contains("answer");
  change({ tab: isAnswer ? "table" : view.tab, callout: null });
  showTabs(); // At once, since a sheet that is out of sight cannot take the focus.
});
