// @ts-check
// The front page's list of notes: those that are open, and all that were before them.

import { complain, download, get, post } from "../js/connection.js";
import { button, el, fill } from "../js/dom.js";
import { say } from "../js/words.js";
import { list } from "../lobby/parts.js";

/** A list that fills itself once Python has started. */
export function notesShelf() {
  const shelf = el("ul", { id: "shelf" });

  async function draw() {
    /** @type {import("../messages").Replies["site"]["GET notes"]} */
    const { notes } = await get("notes");
    fill(shelf, notes.map(row));
  }

  /** @param {import("../messages").ShelvedNotes} notes */
  function row({ file, players, changed, open }) {
    /** @type {(id: string, label: string, action: () => Promise<unknown>) => HTMLElement} */
    const item = (id, label, action) =>
      button({ "data-do": id, onclick: () => action().catch(complain) }, label);
    const reopen = async () => {
      await post(`notes/${file}/reopen`);
      location.hash = "notes";
    };
    const remove = async () => {
      if (!confirm(say("lobby.site.notes.delete.warning"))) return;
      await post(`notes/${file}/delete`);
      await draw();
    };
    const when = new Date(changed * 1000).toLocaleString(document.documentElement.lang, {
      dateStyle: "medium",
      timeStyle: "short",
    });
    return el(
      "li",
      {},
      el("b", {}, open ? say("lobby.site.notes.open") : say("lobby.site.notes.earlier")),
      el("p", { class: "aside" }, `${list(players)} · ${when}`),
      el(
        "div",
        { class: "buttons" },
        !open && item("reopen", say("lobby.site.notes.reopen"), reopen),
        item("download", say("lobby.site.download"), () => download(`notes/${file}`)),
        !open && item("delete", say("lobby.site.notes.delete"), remove),
      ),
    );
  }

  draw().catch(() => {}); // If Python does not start, the page says so already.
  return shelf;
}
