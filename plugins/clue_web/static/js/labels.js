// Keeps the board's words readable: as it shrinks, each name and sign grows, within its room.

import { clamp, svg } from "./dom.js";

const WANTED_PX = { name: 10.5, sign: 8.5, text: 11 };
const LEAST_NAME_PX = 9.5;
const LEAST_SIGN_PX = 8;
const BADGE_PX = 12;
const PIECE_RADIUS = 24;
const MOST_GROWTH = 3;
const OVERHANG = 14; // How far past its room's walls a label may reach, in the drawing's units.

export class Labels {
  #names;
  #signs;
  #texts;
  #scale;

  /** The drawing must be on the screen, to be measured. */
  constructor(drawing, crowds) {
    const labels = [...drawing.querySelectorAll("[data-label]:has(text)")].map((node) => {
      const floor = node.closest("[data-room]")?.querySelector("path");
      const [box, room] = [node.getBBox(), floor?.getBBox() ?? drawing.viewBox.baseVal];
      const size = Number(node.querySelector("text").getAttribute("font-size"));
      const kind = node.dataset.label;
      const [reach, share] = kind === "sign" ? [-0.06 * room.width, 0.22] : [OVERHANG, 0.62];
      const fits = Math.min(
        (room.width + 2 * reach) / box.width,
        (room.height * share) / box.height,
      );
      const crowd = floor ? crowds[floor.parentNode.dataset.room] : [];
      return { node, kind, box, room, crowd, size, most: clamp(fits, 1, MOST_GROWTH) };
    });
    // A label that outgrows its room lies on the walls, rather than under them.
    const ofKind = (wanted) => labels.filter(({ kind }) => kind === wanted);
    [this.#names, this.#signs, this.#texts] = ["name", "sign", "text"].map(ofKind);
    const nodes = [...this.#signs, ...this.#names].map(({ node }) => node);
    drawing.querySelector("[data-token]").before(svg("g", { class: "room-labels" }, nodes));
  }

  /** The least scale at which every room's name can be read. */
  get readableScale() {
    return Math.max(0, ...this.#names.map(({ size, most }) => LEAST_NAME_PX / (size * most)));
  }

  fit(scale) {
    if (scale === this.#scale) return;
    this.#scale = scale;
    const growthOf = ({ kind, size, most }) => clamp(WANTED_PX[kind] / (size * scale), 1, most);
    const taken = [...this.#names, ...this.#texts].map((label) => grow(label, growthOf(label)));
    for (const sign of this.#signs) {
      sign.node.firstElementChild.removeAttribute("transform");
      const box = grow(sign, growthOf(sign));
      const isInTheWay = growthOf(sign) > 1 && taken.some((name) => overlap(name, box) > 0);
      const isTiny = isInTheWay || sign.size * growthOf(sign) * scale < LEAST_SIGN_PX;
      sign.node.classList.toggle("tiny", isTiny);
      if (isTiny) shrinkToBadge(sign, scale);
    }
  }
}

/** The area that two boxes share. */
function overlap(a, b) {
  const shared = (start, size) =>
    Math.max(0, Math.min(a[start] + a[size], b[start] + b[size]) - Math.max(a[start], b[start]));
  return shared("x", "width") * shared("y", "height");
}

/** Grow a label in the direction that covers least of the room's pieces, and give its new box. */
function grow({ node, box, room, crowd }, growth) {
  const [width, height] = [box.width * growth, box.height * growth];
  const along = (start, size, grown) =>
    [0.5, 1, 0].map((share) => {
      const wanted = box[start] - (grown - box[size]) * share;
      const over = Math.max(0, (grown - room[size]) / 2);
      return clamp(wanted, room[start] - over, room[start] + room[size] + over - grown);
    });
  const pieces = crowd.map(([x, y, size]) => {
    const half = size * PIECE_RADIUS;
    return { x: x - half, y: y - half, width: 2 * half, height: 2 * half };
  });
  const covered = ([x, y]) =>
    pieces.reduce((sum, piece) => sum + overlap(piece, { x, y, width, height }), 0);
  const corners = along("x", "width", width).flatMap((x) =>
    along("y", "height", height).map((y) => [x, y]),
  );
  const offCentre = ([x]) => Math.abs(x + width / 2 - (box.x + box.width / 2));
  const cost = (corner) => covered(corner) + PIECE_RADIUS * offCentre(corner);
  const [[x, y]] = corners.sort((a, b) => cost(a) - cost(b));
  place(node, box, [x, y], growth, growth);
  return { x, y, width, height };
}

/** A sign whose words cannot be read, or would cover a name, keeps only its square end, which has its drawing. */
function shrinkToBadge({ node, box, room }, scale) {
  const side = Math.max(box.height, BADGE_PX / scale);
  const toEnd = (start, size, length) => box[start] + box[size] / 2 > room[start] + length / 2;
  const x = toEnd("x", "width", room.width) ? box.x + box.width - side : box.x;
  const y = toEnd("y", "height", room.height) ? box.y + box.height - side : box.y;
  place(node, box, [x, y], side / box.height, side / box.height);
  place(node.firstElementChild, box, [box.x, box.y], box.height / box.width, 1);
}

/** Scale a node, and put the corner of its box at a point. */
function place(node, box, [x, y], across, down) {
  const moved = `translate(${x - box.x * across} ${y - box.y * down})`;
  node.setAttribute("transform", `${moved} scale(${across} ${down})`);
}
