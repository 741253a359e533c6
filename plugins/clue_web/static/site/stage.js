// Shows a link's page in a frame, so that the worker outlives it, and passes the phone round.

import { button, byId, el, fill } from "../js/dom.js";
import { icon } from "../js/icons.js";
import { settle } from "../js/taps.js";
import { say } from "../js/words.js";
import { withPictures } from "./kept-files.js";

export class Stage {
  #links;
  #site;
  #node = byId("stage");
  #bar = el("div", { id: "pass", "data-settles": true, role: "status" });
  #frame = null;
  #game = null;
  #holder = null; // The person whose cards are on the screen.
  #awaited = null; // The person whom the curtain names, while it is down.
  #asked = null;

  constructor(links, site) {
    this.#links = links;
    this.#site = site;
  }

  showNotes(title) {
    this.clear();
    this.#open(`s/${this.#site.editions[0].id}/notes.html`, "notes", title);
    // Notes name no file, so their page does not know of the edition's font.
    const font = this.#site.look?.theme.font;
    if (font) this.#frame.transport.font = font;
    // From a home screen there may be no Back button.
    this.#node.prepend(el("a", { id: "back", href: "#" }, icon("back"), document.title));
  }

  showGame(game) {
    this.clear();
    this.#game = game;
    if (game.people.length > 1) this.#curtain(this.#person(this.#asked) ?? game.people[0]);
    else this.#seat(game.people[0]);
  }

  /** The game now waits for this player's answer, or with null for no person's. */
  ask(player) {
    this.#asked = player;
    const person = this.#person(player);
    if (this.#awaited && person && person !== this.#awaited) this.#curtain(person);
    const next = this.#holder && player !== this.#holder.player && person;
    const pass = () => this.#curtain(next);
    const offer = next && button({ class: "primary", onclick: pass }, say("lobby.pass.to", next));
    fill(this.#bar, offer || null);
    if (offer) settle();
  }

  clear() {
    this.#game = null;
    this.#show();
    this.#node.hidden = true;
  }

  #person(player) {
    return this.#game?.people.find((person) => person.player === player);
  }

  #show(...children) {
    this.#frame?.transport.close();
    this.#frame = this.#holder = this.#awaited = null;
    this.#node.hidden = false;
    fill(this.#node, children);
  }

  #open(address, key, title) {
    const frame = el("iframe", { src: address, title, onload: () => frame.focus() });
    const transport = this.#links.transport(key);
    const addresses = this.#game?.addresses; // Of its own pictures, if it is of an earlier export.
    const ask = (path, options) => {
      if (addresses && path === "board.svg") return withPictures(transport.fetch(path), addresses);
      // The export has answered some routes already, as files beside the page.
      if (!addresses && this.#site.drawn.includes(path)) return fetch(new URL(path, frame.src));
      return transport.fetch(path, options);
    };
    const follow = (page) => transport.follow({ ...page, lines: this.#oneDeal(page.lines) });
    frame.transport = { ...transport, addresses, fetch: ask, follow };
    this.#show(frame, fill(this.#bar));
    this.#frame = frame;
  }

  /** Everybody looks at the end of a game, so the next deal goes behind the curtain unseen. */
  #oneDeal(show) {
    let first;
    return (lines) => {
      const deal = lines.find((line) => "you" in line)?.game;
      first ??= deal;
      const isShared = this.#game?.people.length > 1;
      if (isShared && deal > first) this.showGame(this.#game);
      else show(lines);
    };
  }

  #seat(person) {
    const { edition: wanted, name, people } = this.#game;
    const { editions } = this.#site;
    const edition = (editions.find((it) => it.id === wanted) ?? editions[0]).id;
    this.#open(`s/${edition}/table.html?seat=${people.indexOf(person)}`, person.key, name);
    this.#holder = person;
    this.ask(this.#asked);
  }

  #curtain(person) {
    const heading = el("h1", { tabindex: -1 }, say("lobby.pass.to", person));
    const reveal = { class: "primary", id: "reveal", onclick: () => this.#seat(person) };
    this.#show(
      el(
        "div",
        { class: "notice", "data-settles": true },
        heading,
        el("p", {}, say("lobby.pass.look_away")),
        button(reveal, say("lobby.pass.reveal", person)),
      ),
    );
    this.#awaited = person;
    heading.focus();
    settle();
  }
}
