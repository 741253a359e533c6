// Keeps the board's words readable: as it shrinks, each name and sign grows, within its room.

const WANTED_PX = { name: 11.5, sign: 9.5, text: 11 };
const LEAST_PX = { name: 10, sign: 7.5, text: 0 };
const MOST_GROWTH = 3;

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
      const share = kind === "sign" ? 0.24 : 0.62; // Of the room's height, which it does not have alone.
      const fits = Math.min(room.width / box.width, (room.height * share) / box.height);
      return { node, kind, box, room, size, most: clamp(fits, 1, MOST_GROWTH) };
    });
  }

  /** The least scale at which every room's name can be read. */
  get readableScale() {
    const names = this.#labels.filter(({ kind }) => kind === "name");
    return Math.max(0, ...names.map(({ size, most }) => LEAST_PX.name / (size * most)));
  }

  fit(scale) {
    if (scale === this.#scale) return;
    this.#scale = scale;
    for (const { node, kind, box, room, size, most } of this.#labels) {
      const growth = clamp(WANTED_PX[kind] / (size * scale), 1, most);
      const [width, height] = [box.width * growth, box.height * growth];
      // Pieces stand below a name, so it grows upwards.
      const rise = (height - box.height) * (kind === "name" ? 1 : 0.5);
      const x = clamp(box.x - (width - box.width) / 2, room.x, room.x + room.width - width);
      const y = clamp(box.y - rise, room.y, room.y + room.height - height);
      const isTiny = kind === "sign" && size * growth * scale < LEAST_PX.sign;
      const moved = `translate(${x - box.x * growth} ${y - box.y * growth}) scale(${growth})`;
      node.setAttribute("transform", isTiny || growth === 1 ? "" : moved);
      node.classList.toggle("tiny", isTiny);
    }
  }
}
