// The board under the pointer: the engine's picture, with strokes, lights and problems over it.

import { ask } from "./fields.js";
import { drawing, groupBy, h, s } from "./patch.js";
import * as selection from "./selection.js";
import { complain, get } from "./shared.js";
import { edit, look, same, state, view } from "./store.js";

const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const BRUSHES = ["room", "corridor", "nothing"];

/** A room's name, `true` for corridor, or nothing. */
const placeAt = ([row, col]) => state.board.places[row]?.[col];
const isBox = () => view.shape !== "free";

/** The cell under the pointer, and where in it. */
function pointAt({ currentTarget, clientX, clientY }) {
  const toCells = currentTarget.getScreenCTM().inverse();
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toCells);
  const within = (value, size) => Math.min(size - 1, Math.max(0, Math.floor(value)));
  const cell = [within(y, state.board.height), within(x, state.board.width)];
  return { cell, exact: [y, x], cellsPerPixel: toCells.a };
}

/** The neighbour across the wall that is nearest to a point. */
function acrossWall({ cell, exact }) {
  const far = (other) => Math.hypot(other[0] + 0.5 - exact[0], other[1] + 0.5 - exact[1]);
  return Object.values(STEPS)
    .map(([down, right]) => [cell[0] + down, cell[1] + right])
    .filter((other) => placeAt(other) && placeAt(cell) && placeAt(other) !== placeAt(cell))
    .sort((one, other) => far(one) - far(other))[0];
}

function line([row, col], [toRow, toCol]) {
  const cells = [];
  while (row !== toRow || col !== toCol) {
    if (Math.abs(toRow - row) > Math.abs(toCol - col)) row += Math.sign(toRow - row);
    else col += Math.sign(toCol - col);
    cells.push([row, col]);
  }
  return cells;
}

export async function showReach() {
  const { tool, from, roll = 7 } = view;
  if (tool !== "reach" || !from || !placeAt(from)) return;
  const reach = await get(`reach/${from[0]}/${from[1]}/${roll}`).catch(complain);
  look({ reach: reach && { ...reach, version: state.version } });
}

function secondEnd(cell, passage) {
  const { from } = view;
  look({ from: from ? null : cell });
  if (from && !same(from, cell)) edit("join", { one: from, other: cell, passage });
}

const CLICKS = {
  door(point) {
    const other = acrossWall(point);
    if (other) edit("join", { one: point.cell, other });
    else
      complain(
        new Error("Click on a room's wall, where a corridor or another room lies beside it."),
      );
  },
  stairs: ({ cell }) => secondEnd(cell, false),
  passage: ({ cell }) => secondEnd(cell, true),
  start: ({ cell }) => edit("start", { who: view.who, cell }),
  mark: ({ cell }) => edit("mark", { name: view.mark, cell }),
  label: ({ cell }) =>
    ask("Write on the board", "Text", "", (text) => edit("label", { text, cell })),
  reach({ cell }) {
    look({ from: cell, reach: null });
    showReach();
  },
};

function finishStroke() {
  const { stroke, tool, room } = view;
  if (!stroke) return;
  look({ stroke: null });
  if (tool !== "room") paint(stroke);
  else if (room) paint(stroke, room);
  else ask("A new room", "Its name", "", (name) => paint(stroke, name));
}

async function paint(cells, room) {
  look({ drying: cells });
  await edit("paint", { brush: view.tool, room, cells, box: isBox() });
  if (view.drying === cells) look({ drying: null });
}

function moveTo(point) {
  const across = view.tool === "door" ? acrossWall(point) : null;
  if (same([point.cell, across], [view.cursor, view.across])) return;
  const { stroke } = view;
  const more =
    stroke && (isBox() ? [stroke[0], point.cell] : [...stroke, ...line(stroke.at(-1), point.cell)]);
  look({ cursor: point.cell, across, stroke: more });
}

const POINTER = {
  onpointerdown(event) {
    if (event.button) return;
    const point = pointAt(event);
    if (!BRUSHES.includes(view.tool)) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    look({ stroke: [point.cell], cursor: point.cell });
  },
  onclick: (event) => CLICKS[view.tool]?.(pointAt(event)),
  onpointermove: (event) => moveTo(pointAt(event)),
  onpointerup: finishStroke,
  onpointercancel: () => look({ stroke: null }),
  onpointerleave: () => view.stroke || look({ cursor: null, across: null }),
  onkeydown(event) {
    const [row, col] = view.cursor ?? [0, 0];
    const centre = (cell) => ({ cell, exact: cell.map((it) => it + 0.5) });
    const step = STEPS[event.key];
    if (step) {
      const next = [row + step[0], col + step[1]];
      moveTo(centre(placeAt(next) === undefined ? [row, col] : next));
    } else if (event.key === "Escape") look({ stroke: null, from: null });
    else if (!["Enter", " "].includes(event.key)) return;
    else if (!BRUSHES.includes(view.tool)) CLICKS[view.tool](centre([row, col]));
    else if (view.stroke) finishStroke();
    else look({ stroke: [[row, col]] });
    event.preventDefault();
  },
};

const SELECTING = {
  ...POINTER,
  onpointerdown(event) {
    if (event.button || !event.isPrimary) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    selection.grab(pointAt(event));
  },
  onpointermove: (event) => void (event.isPrimary && selection.drag(pointAt(event))),
  onpointerup: (event) => void (event.isPrimary && selection.drop()),
  onpointercancel: selection.letGo,
  onkeydown(event) {
    const step = STEPS[event.key];
    if (event.key === "Escape") selection.letGo();
    else if (["Enter", " "].includes(event.key)) selection.enter(view.cursor ?? [0, 0]);
    else if (!step || !selection.nudge(step, event.shiftKey)) return POINTER.onkeydown(event);
    event.preventDefault();
  },
};

const squares = (cells) => cells.map(([row, col]) => `M${col} ${row}h1v1h-1z`).join("");
const patchOf = (kind, cells) => s("path", { class: kind, "data-key": kind, d: squares(cells) });

function strokeOf(cells, key) {
  const colours = {
    room: state.colours[view.room] ?? "#c9a27a",
    corridor: "#fff6dc",
    nothing: "#222",
  };
  const [[top, left], [bottom, right]] = [cells[0], cells.at(-1)];
  const [x, y] = [Math.min(left, right), Math.min(top, bottom)];
  const [width, height] = [Math.abs(right - left) + 1, Math.abs(bottom - top) + 1];
  const d = isBox() ? `M${x} ${y}h${width}v${height}h${-width}z` : squares(cells);
  return s("path", { class: "stroke", "data-key": key, d, fill: colours[view.tool] });
}

function lines({ height, width }) {
  const across = Array.from({ length: height + 1 }, (_, row) => `M0 ${row}h${width}`);
  const down = Array.from({ length: width + 1 }, (_, col) => `M${col} 0v${height}`);
  return s("path", { class: "lines", d: [...across, ...down].join("") });
}

/** Over a floor plan the engine's floors are clear, so show the painter what is what. */
function tints() {
  const cells = state.board.places.flatMap((places, row) => places.map((_, col) => [row, col]));
  const tint = ([place, them]) =>
    place !== true && s("path", { d: squares(them), fill: place ? state.colours[place] : "#000" });
  return s("g", { class: "tints" }, [...groupBy(cells, placeAt)].map(tint));
}

function faults() {
  const ring = ({ cell: [row, col], message }) =>
    s(
      "g",
      { class: "fault", transform: `translate(${col + 0.5} ${row + 0.5})` },
      s("title", {}, message),
      s("circle", { r: 0.62 }),
      s("text", { y: 0.3 }, "!"),
    );
  return s("g", {}, state.problems.filter((it) => it.cell).map(ring));
}

export function painter() {
  const { height, width, frame, picture, plan } = state.board;
  const [wide, high] = [width + 2 * frame, height + 2 * frame];
  const reach = view.tool === "reach" && view.reach?.version === state.version && view.reach;
  const overlay = s(
    "svg",
    {
      id: "overlay",
      viewBox: `${-frame} ${-frame} ${wide} ${high}`,
      tabindex: 0,
      role: "application",
      "aria-label": "The board. The arrow keys move over it, and Enter uses the tool.",
      ...(view.tool === "select" ? SELECTING : POINTER),
    },
    plan && tints(),
    BRUSHES.includes(view.tool) && lines(state.board),
    reach && patchOf("lit", reach.cells),
    view.drying && strokeOf(view.drying, "drying"),
    view.stroke && strokeOf(view.stroke, "stroke"),
    view.from && patchOf("from", [view.from]),
    view.cursor && patchOf("cursor", [view.cursor, view.across].filter(Boolean)),
    view.tool === "select" && selection.selectionFrame(),
    faults(),
  );
  const style = { "--ratio": wide / high, "--zoom": view.zoom ?? 1 };
  return h(
    "div",
    { class: "easel", style },
    h("div", { class: "canvas" }, drawing(picture, { "aria-hidden": "true" }), overlay),
  );
}
