// The board: slides the pieces, lights the places that a question lists, and takes a choice of one.

import { byId, fill, svg } from "./dom.js";

const CELL = 40;
const REACH = 2 * CELL; // A cell is narrower than a finger, so a near miss counts.
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const keyOf = (place) => JSON.stringify(place);

export const placeName = (place) =>
  Array.isArray(place) ? `row ${place[0]}, column ${place[1]}` : place;

export class Board {
  #floors = new Map();
  #pieces = new Map();
  #lit = [];
  #offered;
  #drawing;
  #lights = svg("g", { class: "lights" });

  /** `go(place)` moves there, and `aim(place)` only proposes to. */
  constructor({ go, aim }) {
    Object.assign(this, { go, aim });
  }

  async load() {
    const response = await fetch("board.svg");
    if (!response.ok) throw new Error("The board could not be loaded.");
    const parsed = new DOMParser().parseFromString(await response.text(), "image/svg+xml");
    const drawing = document.adoptNode(parsed.documentElement);
    for (const group of drawing.children) {
      const { room, cell, token, weapon } = group.dataset;
      if (room || cell) this.#floors.set(keyOf(room ?? cell.split(",").map(Number)), group);
      if (token || weapon) this.#pieces.set(token ?? weapon, group);
      if (cell) group.setAttribute("aria-hidden", "true");
    }
    for (const piece of this.#pieces.values()) {
      piece.lastElementChild.prepend(svg("circle", { class: "halo", r: 25 }));
      piece.setAttribute("role", "img");
    }
    drawing.setAttribute("role", "group");
    drawing.insertBefore(this.#lights, drawing.querySelector("[data-token]"));
    drawing.addEventListener("pointerdown", (event) => (this.pointer = event.pointerType));
    drawing.addEventListener("click", (event) => this.#tapped(event));
    drawing.addEventListener("keydown", (event) => this.#pressed(event));
    this.#drawing = drawing;
  }

  show({ table, spots }, places, aimed) {
    if (!this.#drawing || !spots) return;
    for (const [name, [x, y, scale]] of Object.entries(spots)) {
      const piece = this.#pieces.get(name);
      const isToken = "token" in piece.dataset;
      piece.style.transform = `translate(${x}px, ${y}px)`;
      piece.lastElementChild.style.setProperty("--scale", scale);
      piece.classList.toggle("current", name === table.current);
      piece.classList.toggle(
        "idle",
        isToken && !table.players.some((it) => it.name === name && !it.out),
      );
      piece.setAttribute("aria-label", `${name}: ${placeName(table.places[name])}`);
    }
    // Only now, so that pieces do not slide in from where the drawing had them.
    if (!this.#drawing.isConnected) fill(byId("board"), this.#drawing);
    if (keyOf(places) !== this.#offered) this.#light(places);
    for (const { place, node } of this.#lit) {
      node.classList.toggle("aimed", keyOf(place) === keyOf(aimed));
    }
  }

  /** Put the keyboard on the first lit place. */
  focus() {
    this.#lit[0]?.node.focus({ preventScroll: true });
  }

  #light(places) {
    this.#offered = keyOf(places);
    this.#lit = places.map((place, index) => {
      const floor = this.#floors.get(keyOf(place)).querySelector("path");
      const { x, y, width, height } = floor.getBBox();
      const isCell = Array.isArray(place);
      const centre = isCell
        ? { x: (place[1] + 0.5) * CELL, y: (place[0] + 0.5) * CELL }
        : { x: x + width / 2, y: y + height / 2 };
      const attributes = {
        class: isCell ? "lit cell" : "lit room",
        role: "button",
        tabindex: index ? -1 : 0,
        "aria-label": `Move to ${placeName(place)}`,
      };
      const dot = isCell && svg("circle", { cx: centre.x, cy: centre.y, r: 6.5 });
      const node = svg("g", attributes, svg("path", { d: floor.getAttribute("d") }), dot);
      return { place, node, ...centre };
    });
    fill(
      this.#lights,
      this.#lit.map((it) => it.node),
    );
    this.#drawing.classList.toggle("choosing", places.length > 0);
  }

  #tapped(event) {
    const byFinger = this.pointer === "touch";
    const hit = this.#lit.find((it) => it.node.contains(event.target));
    const chosen = hit ?? (byFinger ? this.#nearest(event) : null);
    if (!chosen) return;
    const sure = !byFinger || chosen.node.classList.contains("aimed");
    if (sure || !Array.isArray(chosen.place)) this.go(chosen.place);
    else this.aim(chosen.place);
  }

  #nearest({ clientX, clientY }) {
    const at = new DOMPoint(clientX, clientY).matrixTransform(
      this.#drawing.getScreenCTM().inverse(),
    );
    const cells = this.#lit.filter((it) => Array.isArray(it.place));
    return least(cells, (it) => Math.hypot(it.x - at.x, it.y - at.y), REACH);
  }

  #pressed(event) {
    const index = this.#lit.findIndex((it) => it.node === event.target);
    const from = this.#lit[index];
    if (!from) return;
    if (event.key === "Enter" || event.key === " ") {
      if (!event.repeat) this.go(from.place);
    } else if (event.key in ARROWS) {
      const [dx, dy] = ARROWS[event.key];
      const cost = ({ x, y }) => {
        const ahead = (x - from.x) * dx + (y - from.y) * dy;
        const aside = Math.abs((x - from.x) * dy + (y - from.y) * dx);
        return ahead > 0 ? ahead + 1.5 * aside : Infinity;
      };
      // Left and right at the edge go on through the list, so that every place can be reached.
      const listed = dx ? this.#lit.at((index + dx) % this.#lit.length) : from;
      const to = least(this.#lit, cost, Infinity) ?? listed;
      from.node.tabIndex = -1;
      to.node.tabIndex = 0;
      to.node.focus();
    } else return;
    event.preventDefault();
  }
}

/** The item that costs least, if that is under a limit. */
function least(items, cost, limit) {
  const [best] = items.filter((it) => cost(it) < limit).sort((a, b) => cost(a) - cost(b));
  return best;
}
