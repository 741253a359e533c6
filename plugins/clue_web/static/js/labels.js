// Keeps the board's words readable: as it shrinks, each name and sign grows, within its room.

const WANTED_PX = { name: 11.5, sign: 9.5, text: 11 };
const LEAST_NAME_PX = 9.5;
const LEAST_SIGN_PX = 8;
const BADGE_PX = 12;
const MOST_GROWTH = 3;
const OVERHANG = 14; // How far past its room's walls a label may reach, in the drawing's units.

const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

export class Labels {
  #labels;
  #scale;

  /** The drawing must be on the screen, to be measured. */
  constructor(drawing) {
    this.#labels = [...drawing.querySelectorAll("[data-label]:has(text)")].map((node) => {
      const floor = node.closest("[data-room]")?.querySelector("path");
      const [box, room] = [node.getBBox(), floor?.getBBox() ?? drawing.viewBox.baseVal];
      const size = Number(node.querySelector("text").getAttribute("font-size"));
      const kind = node.dataset.label;
      const [reach, share] = kind === "sign" ? [0, 0.24] : [OVERHANG, 0.62];
      const fits = Math.min((room.width + 2 * reach) / box.width, (room.height * share) / box.height);
      return { node, kind, box, room, reach, size, most: clamp(fits, 1, MOST_GROWTH) };
    });
  }

  /** The least scale at which every room's name can be read. */
  get readableScale() {
    const names = this.#labels.filter(({ kind }) => kind === "name");
    return Math.max(0, ...names.map(({ size, most }) => LEAST_NAME_PX / (size * most)));
  }

  fit(scale) {
    if (scale === this.#scale) return;
    this.#scale = scale;
    for (const label of this.#labels) {
      const { node, kind, size, most } = label;
      const growth = clamp(WANTED_PX[kind] / (size * scale), 1, most);
      const isTiny = kind === "sign" && size * growth * scale < LEAST_SIGN_PX;
      node.classList.toggle("tiny", isTiny);
      if (isTiny) shrinkToBadge(label, scale);
      else {
        if (kind === "sign") node.firstElementChild.removeAttribute("transform");
        grow(label, growth);
      }
    }
  }
}

function grow({ node, kind, box, room, reach }, growth) {
  const [width, height] = [box.width * growth, box.height * growth];
  // Pieces stand below a name, so it grows upwards.
  const rise = (height - box.height) * (kind === "name" ? 1 : 0.5);
  const right = room.x + room.width + reach - width;
  const x = clamp(box.x - (width - box.width) / 2, room.x - reach, right);
  const y = clamp(box.y - rise, room.y, room.y + room.height - height);
  place(node, box, [x, y], growth, growth);
}

/** A sign whose words cannot be read keeps only its square end, which has its drawing. */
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
