// The board: slides the pieces, shuts doors, lights a move, and keeps the action in sight.

import { send } from "./answer.js";
import { Camera } from "./camera.js";
import { complain, getText } from "./connection.js";
import { button, byId, el, fill, svg } from "./dom.js";
import { edition } from "./edition.js";
import { icon } from "./icons.js";
import { Labels } from "./labels.js";
import { Lights, isCell } from "./lights.js";
import { change, view } from "./view.js";
import { say } from "./words.js";

// Scales, as a cell's width on the screen over its 40 units.
const EASY = 20 / 40; // A whole board this large is never zoomed unasked.
const CHOOSING = 30 / 40; // The closest that the camera goes for a move.
const ZOOM_STEP = 1.6;

const frame = byId("board");
const pieces = new Map();
let loading, drawing, camera, labels, lights, followed, zoomIn, zoomOut;

export function loadBoard() {
  loading ??= getText("board.svg").then(
    (text) => {
      const parsed = new DOMParser().parseFromString(text, "image/svg+xml");
      drawing = document.adoptNode(parsed.documentElement);
      change();
    },
    (error) => {
      loading = null;
      complain(error);
    },
  );
}

export function showBoard() {
  if (!drawing || !view.spots || !(camera || frame.clientHeight)) return;
  if (!camera) mount();
  const { table, spots, question, callout } = view;
  for (const [name, [x, y, scale]] of Object.entries(spots)) {
    const piece = pieces.get(name);
    const isPlaying = table.players.some((it) => it.name === name && !it.out);
    piece.style.transform = `translate(${x}px, ${y}px)`;
    piece.lastElementChild.style.setProperty("--scale", scale);
    piece.classList.toggle("current", name === table.current);
    piece.classList.toggle("idle", "token" in piece.dataset && !isPlaying);
    piece.setAttribute("aria-label", table.whereabouts[name]);
  }
  for (const bar of drawing.querySelectorAll("[data-door]")) {
    const isShut = table.shut.includes(Number(bar.dataset.door));
    bar.setAttribute("visibility", isShut ? "visible" : "hidden");
  }
  if (!frame.clientHeight) return;
  lights.show(question?.menu.moves ?? [], callout?.place);
  follow();
}

export const focusBoard = () => lights?.focus();

/** Bring a place into sight. */
export function reveal(place) {
  if (camera && frame.clientHeight) camera.reveal(grown(lights.boxOf(place), 40));
}

/** How far down the window a place's middle is, once the camera has come to rest. */
export function depthOf(place) {
  if (!camera || !frame.clientHeight) return 0;
  return frame.getBoundingClientRect().top + camera.onScreen(centreOf(lights.boxOf(place)))[1];
}

function mount() {
  for (const piece of drawing.querySelectorAll("[data-token], [data-weapon]")) {
    pieces.set(piece.dataset.token ?? piece.dataset.weapon, piece);
    piece.lastElementChild.prepend(svg("circle", { class: "halo", r: 21 }));
    piece.setAttribute("role", "img");
    // Before it is on the page, so that it does not slide in from where the drawing had it.
    const [x, y] = view.spots[piece.dataset.token ?? piece.dataset.weapon] ?? [];
    if (x === undefined) piece.setAttribute("visibility", "hidden");
    else piece.style.transform = `translate(${x}px, ${y}px)`;
  }
  drawing.setAttribute("role", "group");
  zoomIn = zoomer("plus", "page.zoom_in", ZOOM_STEP);
  zoomOut = zoomer("minus", "page.zoom_out", 1 / ZOOM_STEP);
  fill(frame, drawing, el("div", { id: "zoom" }, zoomOut, zoomIn));
  labels = new Labels(drawing, edition.crowds);
  camera = new Camera(frame, drawing, zoomed);
  lights = new Lights(drawing, camera, { go, aim, point, explain });
  new ResizeObserver(() => frame.clientHeight && showBoard()).observe(frame);
}

function zoomer(sign, id, by) {
  const onclick = () => camera.zoom(by, zoomPoint(), true);
  return button({ "data-zoom": sign, "aria-label": say(id), title: say(id), onclick }, icon(sign));
}

/** On the screen: whoever's turn it is, or the middle if they are out of sight. */
function zoomPoint() {
  const { clientWidth: width, clientHeight: height } = frame;
  const [x, y] = camera.onScreen(centreOf(actionBox()));
  return x > 0 && x < width && y > 0 && y < height ? [x, y] : [width / 2, height / 2];
}

function zoomed() {
  labels.fit(camera.scale);
  drawing.style.setProperty("--proud", camera.scale < 0.45 ? 1.25 : 1);
  zoomIn.disabled = camera.isClosest;
  zoomOut.disabled = camera.scale <= camera.whole * 1.01;
}

const go = ({ place }) => send({ do: "move", to: place });

function aim(move) {
  const label = say(isCell(move.place) ? "page.walk_here" : "page.go_in");
  const action = { label, kind: "walk", run: () => go(move) };
  change({ callout: { place: move.place, title: move.label, text: move.note, action } });
}

function point(move) {
  if (view.callout && !view.callout.passing) return;
  const callout = move?.note && { title: move.label, text: move.note, near: move.place };
  change({ callout: callout ? { ...callout, passing: true } : null });
}

/** Say what a cell's marks do. */
function explain(cell) {
  const marks = [...(cell?.querySelectorAll("[data-mark]") ?? [])].map((it) => it.dataset.mark);
  const text = marks
    .map((mark) => view.signs[mark])
    .join(" ")
    .trim();
  if (text) change({ callout: { text, place: cell.dataset.cell.split(",").map(Number) } });
}

/** The camera moves when the action does. During a move, only closing a notice moves it. */
function follow() {
  const { question, table } = view;
  const moves = question?.menu.moves ?? [];
  const choosing = moves.length > 0;
  const size = `${frame.clientWidth} ${frame.clientHeight}`;
  const covered = byId("notices").hidden ? 0 : byId("notices").offsetHeight + 8;
  const scene = JSON.stringify([choosing ? question.id : table.places[table.current], covered]);
  if (followed?.scene === scene && followed.size === size) return;
  const glide = followed?.size === size;
  // A zoom of the person's own lasts until a move of theirs begins or ends.
  const goesOn = glide && !choosing && !followed.choosing;
  camera.held &&= goesOn;
  followed = { scene, size, choosing };

  const { whole } = camera;
  const least = whole >= EASY ? whole : Math.max(whole, Math.min(EASY, labels.readableScale));
  if (choosing) {
    const places = [table.places[view.you], ...moves.map((move) => move.place)];
    const box = grown(union(places.map((place) => lights.boxOf(place))), 24);
    camera.show(box, { most: whole >= EASY ? whole : CHOOSING, covered, glide });
  } else if (camera.held || (goesOn && camera.scale === least)) {
    camera.reveal(grown(actionBox(), 40), covered);
  } else camera.show(actionBox(), { least, most: least, covered, glide });
}

function actionBox() {
  const { places, current } = view.table;
  return current && places[current] ? lights.boxOf(places[current]) : drawing.viewBox.baseVal;
}

const centreOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

function grown({ x, y, width, height }, by) {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

function union(boxes) {
  const [x, y] = ["x", "y"].map((side) => Math.min(...boxes.map((box) => box[side])));
  const right = Math.max(...boxes.map((box) => box.x + box.width));
  const bottom = Math.max(...boxes.map((box) => box.y + box.height));
  return { x, y, width: right - x, height: bottom - y };
}
