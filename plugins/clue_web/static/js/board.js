// @ts-check
// The board: slides the pieces, shuts doors, lights a move, and says what a tapped place is.

/** @import { Landing, Place } from "../messages" */

import { send } from "./answer.js";
import { Camera } from "./camera.js";
import { complain, getText } from "./connection.js";
import { button, byId, el, fill, svg } from "./dom.js";
import { centreOf, Framing, grown } from "./framing.js";
import { icon } from "./icons.js";
import { Labels } from "./labels.js";
import { isCell, Lights } from "./lights.js";
import { change, view } from "./view.js";
import { say } from "./words.js";

const ZOOM_STEP = 1.6;
const DOOR_REACH_PX = 16;

const frame = byId("board");
/** @type {Map<string, SVGElement>} */
const pieces = new Map();
let hasAsked = false;
/** @type {SVGElement} */
let drawing;
/** @type {Camera} */
let camera;
/** @type {Lights} */
let lights;
/** @type {Framing} */
let framing;

/** @param {string} selector */
const all = (selector) => /** @type {SVGElement[]} */ ([...drawing.querySelectorAll(selector)]);

export function loadBoard() {
  if (hasAsked) return;
  hasAsked = true;
  getText("board.svg").then(
    (/** @type {string} */ text) => {
      const parsed = new DOMParser().parseFromString(text, "image/svg+xml");
      drawing = document.adoptNode(/** @type {SVGElement} */ (parsed.querySelector("svg")));
      change();
    },
    (/** @type {Error} */ error) => {
      hasAsked = false;
      complain(error);
    },
  );
}

export function showBoard() {
  const { table, spots, question, callout } = view;
  if (!drawing || !spots || !frame.clientHeight) return;
  if (!camera) mount();
  for (const [name, piece] of pieces) {
    const player = table.players.find((it) => it.name === name);
    const isPlaying = player && !player.out && !player.dummy;
    piece.setAttribute("visibility", name in spots ? "inherit" : "hidden");
    if (!(name in spots)) continue;
    const [x, y, scale] = spots[name];
    piece.style.transform = `translate(${x}px, ${y}px)`;
    piece.style.setProperty("--scale", String(scale));
    piece.classList.toggle("current", name === table.current);
    piece.classList.toggle("partner", Boolean(player?.partner));
    piece.classList.toggle("idle", "token" in piece.dataset && !isPlaying);
    piece.setAttribute("aria-label", table.whereabouts[name]);
  }
  for (const bar of all("[data-door]"))
    bar.setAttribute("visibility", whyShut(bar) ? "inherit" : "hidden");
  lights.show(question?.menu.moves ?? [], callout?.place);
  framing.follow(`${frame.clientWidth} ${frame.clientHeight}`);
  // The pieces slide from now on, and not in from where the drawing had them.
  requestAnimationFrame(() => drawing.classList.add("placed"));
}

export const focusBoard = () => lights?.focus();

/** @param {Place} place To be brought into sight. */
export function reveal(place) {
  camera?.reveal(grown(lights.boxOf(place), 40));
}

/** @param {Place} place How far down the window is its middle, once the camera is at rest? */
export function depthOf(place) {
  if (!camera) return 0;
  return frame.getBoundingClientRect().top + camera.onScreen(centreOf(lights.boxOf(place)))[1];
}

function mount() {
  for (const piece of all("[data-token], [data-weapon]")) {
    pieces.set(piece.dataset.token ?? piece.dataset.weapon ?? "", piece);
    piece.lastElementChild?.prepend(svg("circle", { class: "halo", r: 21 }));
    piece.setAttribute("role", "img");
  }
  drawing.setAttribute("role", "group");
  const zoomIn = zoomer("plus", "page.zoom_in", ZOOM_STEP);
  const zoomOut = zoomer("minus", "page.zoom_out", 1 / ZOOM_STEP);
  const zoom = el("div", { id: "zoom" }, zoomOut, zoomIn);
  fill(frame, drawing, zoom);
  const labels = new Labels(drawing, view.edition.crowds);
  camera = new Camera(frame, drawing, () => {
    labels.fit(camera.scale);
    drawing.style.setProperty("--proud", camera.scale < 0.45 ? "1.25" : "1");
    zoomIn.toggleAttribute("disabled", camera.isClosest);
    zoomOut.toggleAttribute("disabled", camera.scale <= camera.whole * 1.01);
    zoom.classList.toggle("held", camera.held);
  });
  lights = new Lights(drawing, camera, { go, aim, point, explain });
  framing = new Framing(camera, lights, labels.readableScale);
  drawing.addEventListener("click", explainDoor, { capture: true });
}

/**
 * @param {string} sign
 * @param {string} id Of its sentence.
 * @param {number} by
 */
function zoomer(sign, id, by) {
  const onclick = () => camera.zoom(by, zoomPoint(), true);
  return button({ "data-zoom": sign, "aria-label": say(id), title: say(id), onclick }, icon(sign));
}

/** @returns {[number, number]} Whoever's turn it is, or the middle if they are out of sight. */
function zoomPoint() {
  const { clientWidth: width, clientHeight: height } = frame;
  const [x, y] = camera.onScreen(centreOf(framing.actionBox()));
  return x > 0 && x < width && y > 0 && y < height ? [x, y] : [width / 2, height / 2];
}

/** @param {Landing} move */
const go = ({ place }) => send({ do: "move", to: place });

/** @param {Landing} move */
function aim(move) {
  const { place, label: title, note: text } = move;
  const label = say(isCell(place) ? "page.walk_here" : "page.go_in");
  change({ callout: { place, title, text, action: { label, kind: "walk", run: () => go(move) } } });
  if (typeof place !== "string") framing.magnify(place);
}

/** @param {Landing | null} move */
function point(move) {
  if (view.callout && !view.callout.passing) return;
  const callout = move?.note && { title: move.label, text: move.note, near: move.place };
  change({ callout: callout ? { ...callout, passing: true } : null });
}

/**
 * An unlit room offers the way to it, and a cell says what its marks do. Anywhere else zooms in.
 * @param {SVGElement | null} floor
 * @param {[number, number] | null} finger Where in the frame, if it was one.
 */
function explain(floor, finger) {
  const { room, cell } = floor?.dataset ?? {};
  const way = view.question?.towards?.find((it) => it.room === room);
  const marks = [...(floor?.querySelectorAll("[data-mark]") ?? [])];
  const signs = marks.map((mark) => view.signs[mark.getAttribute("data-mark") ?? ""]);
  const text = signs.join(" ").trim();
  if (way) {
    const run = () => send({ do: "move", to: way.to, room });
    const action = { label: say("page.head_there"), kind: "head", run };
    change({ callout: { title: room, text: way.note, place: room, action } });
  } else if (cell && text) {
    const [row, column] = cell.split(",").map(Number);
    change({ callout: { text, place: [row, column] } });
  } else if (view.callout) change({ callout: null });
  else if (finger && !view.question?.ask.move) camera.zoom(ZOOM_STEP, finger, true);
}

/** @param {SVGElement} bar */
const whyShut = (bar) => view.table.why_shut[view.table.shut.indexOf(Number(bar.dataset.door))];

/** @param {MouseEvent} event A bar is thin, so a tap near it counts, unless a lit square is nearer. */
function explainDoor(event) {
  /** @param {Element} node */
  const away = (node) => {
    const { x, y } = centreOf(node.getBoundingClientRect());
    return Math.hypot(x - event.clientX, y - event.clientY);
  };
  const bars = all("[data-door]").filter((bar) => whyShut(bar) && away(bar) < DOOR_REACH_PX);
  const [nearest] = [...all(".lit.cell"), ...bars].sort((a, b) => away(a) - away(b));
  if (!bars.includes(nearest)) return;
  event.stopPropagation();
  change({ callout: { text: whyShut(nearest) } });
}
