// The lit places of a move, and the choice of one by mouse, finger or keys.

import { fill, svg } from "./dom.js";

const CELL = 40;
const REACH_PX = 30; // A cell is narrower than a finger, so a near miss counts.
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const STAR = "m0-13 4 9 9 4-9 4-4 9-4-9-9-4 9-4Z";

const keyOf = (place) => JSON.stringify(place);

export const isCell = (place) => Array.isArray(place);

export class Lights {
  #floors = new Map();
  #lit = [];
  #offered;
  #pointer;
  #layer = svg("g", { class: "lights" });
  #beacon = svg("path", { class: "beacon" });

  /**
   * `go(move)` moves there, `aim(move)` proposes to, and `point(move)` is a hover or a focus.
   * `explain(floor, finger)` gets the group of an unlit cell or room that is tapped, and where.
   */
  constructor(drawing, camera, handlers) {
    Object.assign(this, { drawing, camera }, handlers);
    for (const group of drawing.querySelectorAll("[data-room], [data-cell]")) {
      const { room, cell } = group.dataset;
      this.#floors.set(keyOf(room ?? cell.split(",").map(Number)), group);
      if (cell) group.setAttribute("aria-hidden", "true");
    }
    drawing.querySelector(".room-labels").before(this.#layer, this.#beacon);
    drawing.addEventListener("pointerdown", (event) => (this.#pointer = event.pointerType));
    drawing.addEventListener("click", (event) => this.#tapped(event));
    drawing.addEventListener("keydown", (event) => this.#pressed(event));
  }

  boxOf(place) {
    if (isCell(place)) return { x: place[1] * CELL, y: place[0] * CELL, width: CELL, height: CELL };
    const { x, y, width, height } = this.#floor(place).getBBox();
    return { x, y, width, height };
  }

  /** Light these moves, and ring one place, which may be any. */
  show(moves, ringed) {
    if (keyOf(moves) !== this.#offered) this.#light(moves);
    for (const { move, node } of this.#lit)
      node.classList.toggle("aimed", keyOf(move.place) === keyOf(ringed));
    this.#beacon.setAttribute("d", ringed ? this.#floor(ringed).getAttribute("d") : "");
  }

  /** Put the keyboard on the first lit place. */
  focus() {
    this.#lit[0]?.node.focus({ preventScroll: true });
  }

  #floor(place) {
    return this.#floors.get(keyOf(place)).querySelector(":scope > path");
  }

  #light(moves) {
    this.#offered = keyOf(moves);
    for (const { move } of this.#lit) this.#floor(move.place).classList.remove("lit-floor");
    this.#lit = moves.map((move, index) => {
      const { place, label, mark, note } = move;
      const box = this.boxOf(place);
      const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
      const attributes = {
        class: `lit ${isCell(place) ? "cell" : "room"}`,
        role: "button",
        tabindex: index ? -1 : 0,
        "data-place": place,
        "aria-label": `${label} ${note}`.trim(),
        onpointerenter: ({ pointerType }) => pointerType === "mouse" && this.point(move),
        onpointerleave: ({ pointerType }) => pointerType === "mouse" && this.point(null),
      };
      // The floor itself is lit, under its mark. A star says that the walk there earns something.
      if (isCell(place)) this.#floor(place).classList.add("lit-floor");
      const star = () => svg("path", { class: "dot", d: `M${x} ${y}${STAR}` });
      const dot = () => svg("circle", { class: "dot", cx: x, cy: y, r: 5.5 });
      const outline = svg("path", { class: "outline", d: this.#floor(place).getAttribute("d") });
      const node = svg("g", attributes, outline, isCell(place) && !mark && (note ? star() : dot()));
      return { move, node, box, x, y };
    });
    fill(
      this.#layer,
      this.#lit.map((it) => it.node),
    );
    this.drawing.classList.toggle("choosing", moves.length > 0);
  }

  #tapped(event) {
    const byFinger = this.#pointer === "touch";
    const hit = this.#lit.find((it) => it.node.contains(event.target));
    const chosen = hit ?? (byFinger ? this.#nearest(event) : null);
    const floor = event.target.closest("[data-cell], [data-room]");
    if (!chosen) return this.explain(floor, byFinger ? this.camera.inFrame(event) : null);
    if (!byFinger || chosen.node.classList.contains("aimed")) this.go(chosen.move);
    else this.aim(chosen.move);
  }

  #nearest(event) {
    const [x, y] = this.camera.inFrame(event);
    const away = (it) => {
      const [left, top] = this.camera.onScreen(it);
      return Math.hypot(left - x, top - y);
    };
    return least(this.#lit, away, REACH_PX);
  }

  #pressed(event) {
    const index = this.#lit.findIndex((it) => it.node === event.target);
    const from = this.#lit[index];
    if (!from) return;
    if (event.key === "Enter" || event.key === " ") {
      if (!event.repeat && !this.drawing.closest("[aria-disabled=true]")) this.go(from.move);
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
      to.node.focus({ preventScroll: true });
      this.camera.reveal(to.box);
      this.point(to.move);
    } else return;
    event.preventDefault();
  }
}

/** The item that costs least, if that is under a limit. */
function least(items, cost, limit) {
  const [best] = items.filter((it) => cost(it) < limit).sort((a, b) => cost(a) - cost(b));
  return best;
}
