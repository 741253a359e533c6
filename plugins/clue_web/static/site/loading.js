// @ts-check
// The bar that shows Python loading, and what takes the page's place if it cannot go on.

import { trouble } from "../js/connection.js";
import { button, byId, el, fill } from "../js/dom.js";
import { say } from "../js/words.js";
import { outcome, worker } from "./start.js";
import { savedFiles, savedFolder } from "./store.js";

const bar = byId("loading");

/** @param {string} label */
const reloader = (label) => button({ class: "primary", onclick: () => location.reload() }, label);

export function showLoading() {
  const text = el("span", { id: "loading-text", role: "status" });
  const progress = el("progress", { max: 1, value: 0, "aria-labelledby": "loading-text" });
  const again = reloader(say("lobby.site.again"));

  /** @param {boolean} isStalled */
  function caption(isStalled) {
    const sentence = isStalled ? say("lobby.site.stalled") : say("lobby.site.loading");
    if (text.textContent !== sentence) text.textContent = sentence;
    again.hidden = !isStalled;
  }

  caption(false);
  fill(bar, el("div", {}, text, progress, again));
  bar.hidden = false;
  worker.addEventListener("message", (event) => {
    /** @type {import("../messages").WorkerNews} */
    const news = event.data;
    if (news.progress) progress.value = 0.9 * news.progress; // Then Python takes a moment to start.
    if (news.progress || news.stalled) caption(!news.progress);
    if (news.unsaved) trouble(say("lobby.site.unsaved"), 8000);
  });
  outcome.then(({ ready, broken }) => {
    if (!ready) return stopBroken(broken);
    bar.hidden = true;
    keepOffline();
    worker.addEventListener("error", (error) => stopBroken(error.message));
  });
}

/**
 * What was saved can be downloaded even so.
 * @param {string | undefined} detail
 */
async function stopBroken(detail) {
  const notice = stop(say("lobby.site.broken"), say("lobby.site.again"));
  for (const file of await savedFiles(savedFolder(new URL("./", location.href).href))) {
    const link = { class: "button", href: URL.createObjectURL(file), download: file.name };
    notice.append(
      el("p", {}, el("a", link, say("lobby.site.download.named", { name: file.name }))),
    );
  }
  if (detail) notice.append(el("p", { class: "aside", lang: "en" }, detail.slice(-300)));
}

/**
 * Give up, with the reason and a button that starts again.
 * @param {string} reason
 * @param {string} label
 * @returns {HTMLElement}
 */
export function stop(reason, label) {
  worker.terminate();
  const told = [el("h1", {}, document.title), el("p", { role: "alert" }, reason), reloader(label)];
  const notice = el("main", { id: "stopped", class: "notice" }, told);
  for (const id of ["front", "stage", "loading"]) byId(id).hidden = true;
  document.body.append(notice);
  keepOffline(); // A later export may mend it.
  return notice;
}

/** The first visit waits for the game's own downloads, so that they are not made twice. */
function keepOffline() {
  navigator.serviceWorker?.register("offline.js").catch(() => {});
}
