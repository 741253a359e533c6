// What this browser remembers. One that is told to keep nothing throws, and then forgets.

import { view } from "./view.js";

function store(area, keyOf) {
  return {
    get(name) {
      try {
        return JSON.parse(window[area].getItem(keyOf(name)));
      } catch {
        return null;
      }
    },
    set(name, value) {
      try {
        window[area].setItem(keyOf(name), JSON.stringify(value));
      } catch {}
    },
  };
}

export const settings = store("localStorage", (name) => `clue.${name}`);

/** For this seat in this deal, through a reload. In a site, every game has the same address. */
export const drafts = store("sessionStorage", (name) =>
  JSON.stringify([
    location.pathname,
    view.game,
    view.you,
    view.table.hand.map((it) => it.card),
    name,
  ]),
);
