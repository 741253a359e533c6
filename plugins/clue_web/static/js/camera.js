// Zooms and pans a drawing inside its frame: by pinch, drag and wheel, or to follow the action.
// Boxes and points are in the drawing's own units, unless they are said to be on the screen.

import { clamp } from "./dom.js";

const DRAG_PX = 8;
const SLACK_PX = 38;
const CLOSEST = 1.5;

export class Camera {
  scale = 1;
  /** The person has moved the camera, so it stays where they put it. */
  held = false;
  #x = 0;
  #y = 0;
  #fingers = new Map();
  #dragged = false;

  /** `zoomed()` is called whenever the scale may have changed. */
  constructor(frame, drawing, zoomed) {
    Object.assign(this, { frame, drawing, zoomed });
    this.box = drawing.viewBox.baseVal;
    drawing.setAttribute("width", this.box.width);
    drawing.setAttribute("height", this.box.height);
    frame.addEventListener("pointerdown", (event) => this.#down(event));
    addEventListener("pointermove", (event) => this.#moved(event));
    for (const end of ["pointerup", "pointercancel"])
      addEventListener(end, ({ pointerId }) => this.#fingers.delete(pointerId));
    const swallow = (event) => this.#dragged && event.detail > 0 && event.stopPropagation();
    frame.addEventListener("click", swallow, { capture: true });
    frame.addEventListener("wheel", (event) => this.#wheeled(event), { passive: false });
  }

  /** The scale at which all of the drawing is in sight. */
  get whole() {
    return this.fitting(this.box);
  }

  get isClosest() {
    return this.scale >= Math.max(CLOSEST, this.whole);
  }

  /** Centre a box, as large as fits between two scales. */
  show(box, { least = 0, most, glide = true }) {
    const { clientWidth, clientHeight } = this.frame;
    this.scale = clamp(this.fitting(box), least, most);
    this.#x = clientWidth / 2 - (box.x + box.width / 2 - this.box.x) * this.scale;
    this.#y = clientHeight / 2 - (box.y + box.height / 2 - this.box.y) * this.scale;
    this.#apply(glide);
  }

  /** Pan no further than it takes to bring a box into sight. */
  reveal({ x, y, width, height }) {
    const [left, top] = this.onScreen({ x, y });
    const spare = (room, size) => room - size * this.scale;
    this.#x += clamp(left, 0, spare(this.frame.clientWidth, width)) - left;
    this.#y += clamp(top, 0, spare(this.frame.clientHeight, height)) - top;
    this.#apply(true);
  }

  /** Zoom about a point on the screen, measured from the frame's corner. */
  zoom(by, [x, y], glide) {
    const scale = clamp(this.scale * by, this.whole, Math.max(CLOSEST, this.whole));
    this.#x = x - ((x - this.#x) * scale) / this.scale;
    this.#y = y - ((y - this.#y) * scale) / this.scale;
    this.scale = scale;
    this.held = true;
    this.#apply(glide);
  }

  /** Zoom so that a point stays exactly where it is, even at the drawing's edge. */
  magnify({ x, y }, scale) {
    this.#x -= (x - this.box.x) * (scale - this.scale);
    this.#y -= (y - this.box.y) * (scale - this.scale);
    this.scale = scale;
    this.#draw(true);
  }

  onScreen({ x, y }) {
    return [this.#x + (x - this.box.x) * this.scale, this.#y + (y - this.box.y) * this.scale];
  }

  inFrame({ clientX, clientY }) {
    const { left, top } = this.frame.getBoundingClientRect();
    return [clientX - left, clientY - top];
  }

  fitting({ width, height }) {
    return Math.min(this.frame.clientWidth / width, this.frame.clientHeight / height);
  }

  #apply(glide) {
    const within = (at, room, size) => {
      const spare = room - size * this.scale;
      return spare >= 0 ? spare / 2 : clamp(at, spare, 0);
    };
    // A drag can bring the drawing's edge out from under the buttons that lie on it.
    const slack = this.held && this.scale > this.whole ? SLACK_PX : 0;
    this.#x = within(this.#x, this.frame.clientWidth - slack, this.box.width);
    this.#y = within(this.#y, this.frame.clientHeight, this.box.height);
    this.#draw(glide);
  }

  #draw(glide) {
    this.drawing.classList.toggle("gliding", glide);
    this.drawing.style.transform = `translate(${this.#x}px, ${this.#y}px) scale(${this.scale})`;
    this.zoomed();
  }

  #down(event) {
    if (event.isPrimary) this.#fingers.clear();
    if (event.button === 0) this.#fingers.set(event.pointerId, this.inFrame(event));
    this.#dragged = this.#fingers.size > 1;
  }

  #moved(event) {
    const from = this.#fingers.get(event.pointerId);
    if (!from) return;
    const to = this.inFrame(event);
    const apart = ([x, y], [otherX, otherY]) => Math.hypot(x - otherX, y - otherY);
    if (!this.#dragged && apart(from, to) < DRAG_PX) return;
    const other = [...this.#fingers.values()].find((finger) => finger !== from);
    this.#fingers.set(event.pointerId, to);
    this.#dragged = true;
    this.#x += (to[0] - from[0]) / this.#fingers.size;
    this.#y += (to[1] - from[1]) / this.#fingers.size;
    if (!other) return this.zoom(1, to, false);
    const middle = [(to[0] + other[0]) / 2, (to[1] + other[1]) / 2];
    this.zoom(apart(to, other) / Math.max(1, apart(from, other)), middle, false);
  }

  #wheeled(event) {
    event.preventDefault();
    this.zoom(Math.exp(-clamp(event.deltaY, -40, 40) / 200), this.inFrame(event), false);
  }
}
