// @ts-check
// Where the camera looks: at whoever is playing, and during my move at every place that I can reach.

/** @import { Place } from "../messages" */
/** @import { Camera } from "./camera.js" */
/** @import { Lights } from "./lights.js" */
/** @typedef {{x: number, y: number, width: number, height: number}} Box */

import { view } from "./view.js";

// Scales, as a cell's width on the screen over its 40 units.
const EASY = 20 / 40; // A whole board this large is never zoomed unasked.
const FINGER = 24 / 40; // A square this large is easily tapped.
const CLOSE = 32 / 40; // The closest that it goes for a move, and for a square that is aimed at.

export class Framing {
  #camera;
  #lights;
  #readable;
  #last = { scene: "", size: "", choosing: false };
  #magnified = false;

  /**
   * @param {Camera} camera
   * @param {Lights} lights
   * @param {number} readable The least scale at which every room's name can be read.
   */
  constructor(camera, lights, readable) {
    this.#camera = camera;
    this.#lights = lights;
    this.#readable = readable;
  }

  /** @param {string} size Of the frame. The camera moves only when that or the action does. */
  follow(size) {
    const { question, table, callout } = view;
    const places = question?.menu.moves.map((move) => move.place) ?? [];
    const choosing = places.length > 0;
    const at = table.current && table.places[table.current];
    const scene = JSON.stringify(choosing ? question?.id : [table.current, at]);
    const last = this.#last;
    const isClosed = this.#magnified && !callout;
    if (last.scene === scene && last.size === size && !isClosed) return;
    this.#last = { scene, size, choosing };
    this.#magnified = false;

    const camera = this.#camera;
    const glide = last.size === size;
    // A zoom of the person's own lasts until a move of theirs begins or ends.
    const goesOn = glide && !choosing && !last.choosing;
    camera.held &&= goesOn;
    const scale = Math.max(camera.whole, Math.min(EASY, this.#readable));
    if (choosing) this.#showMove(places, glide);
    else if (camera.held || (goesOn && camera.scale === scale))
      camera.reveal(grown(this.actionBox(), 40));
    else camera.show(this.actionBox(), { least: scale, most: scale, glide });
  }

  /**
   * A square that is small under a finger grows where it is, until the callout is closed.
   * @param {[number, number]} cell
   */
  magnify(cell) {
    if (this.#camera.scale >= FINGER) return;
    this.#magnified = true;
    this.#camera.magnify(centreOf(this.#lights.boxOf(cell)), CLOSE);
  }

  /** @returns {Box} */
  actionBox() {
    const { places, current } = view.table;
    return current && places[current] ? this.#lights.boxOf(places[current]) : this.#camera.box;
  }

  /**
   * Whole rooms are shown if that leaves the squares large, and otherwise their middles.
   * @param {Place[]} places
   * @param {boolean} glide
   */
  #showMove(places, glide) {
    const camera = this.#camera;
    const [x, y] = view.spots?.[view.you ?? ""] ?? [0, 0];
    const me = grown({ x, y, width: 0, height: 0 }, 30);
    const boxes = places.map((place) => this.#lights.boxOf(place));
    const whole = grown(union([me, ...boxes]), 20);
    const middles = boxes.map((box) => grown(middleOf(box), 6));
    if (camera.whole >= EASY) camera.show(whole, { most: camera.whole, glide });
    else if (camera.fitting(whole) >= FINGER) camera.show(whole, { most: CLOSE, glide });
    else camera.show(union([me, ...middles]), { most: FINGER, glide });
  }
}

/** @param {Box} box */
export const centreOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

/**
 * @param {Box} box
 * @param {number} by
 */
export function grown({ x, y, width, height }, by) {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

/** @param {Box} box All of a square, and as much of a room as usually holds its name. */
function middleOf(box) {
  const { x, y } = centreOf(box);
  const [width, height] = [Math.min(box.width, 200), Math.min(box.height, 110)];
  return { x: x - width / 2, y: y - height / 2, width, height };
}

/** @param {Box[]} boxes */
function union(boxes) {
  const x = Math.min(...boxes.map((box) => box.x));
  const y = Math.min(...boxes.map((box) => box.y));
  const right = Math.max(...boxes.map((box) => box.x + box.width));
  const bottom = Math.max(...boxes.map((box) => box.y + box.height));
  return { x, y, width: right - x, height: bottom - y };
}
