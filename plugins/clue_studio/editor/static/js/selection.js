// @ts-check
// The Select tool: a room in a frame, which is dragged to move, resize or copy it.

import { aside, ask } from "./fields.js";
import { button, h as untypedH, s as untypedS } from "./patch.js";
import { edit, look, same, state } from "./store.js";

/**
 * A span is where a frame begins and ends, down or across. Its end is the first line past it.
 * @typedef {[number, number]} Span
 * @typedef {[Span, Span]} Frame
 * @typedef {{cell: number[], exact: number[], cellsPerPixel: number}} Point
 * @typedef {"start" | "end" | "both" | "neither"} Held Which ends of a span follow the pointer.
 * @typedef {(tag: string, given: Record<string, unknown>, ...children: unknown[]) => Element} Make
 */

/** @type {Make} */
const h = untypedH;
/** @type {Make} */
const s = untypedS;

const GRIP_PIXELS = 14;

/** @type {{room?: string, copy?: string, frame?: Frame, grip?: {from: Frame, at: number[], held: Held[]}}} */
let chosen = {};

/** @param {typeof chosen} next */
function choose(next) {
  chosen = next;
  look();
}

export const deselect = () => choose({});

/**
 * @param {string | undefined} room
 * @returns {Frame | undefined}
 */
function frameRound(room) {
  const places = state.board?.places ?? [];
  const cells = places.flatMap((row, r) => row.flatMap((it, c) => (it === room ? [[r, c]] : [])));
  /** @returns {Span} */
  function span(/** @type {number} */ axis) {
    const lines = cells.map((it) => it[axis]);
    return [Math.min(...lines), Math.max(...lines) + 1];
  }
  return cells.length ? [span(0), span(1)] : undefined;
}

/** @param {number[]} cell */
function roomAt([row, col]) {
  const place = state.board?.places[row]?.[col];
  return typeof place === "string" ? place : undefined;
}

/**
 * @param {Frame} frame
 * @param {Held[]} held
 * @param {number[]} by
 */
function stretched(frame, held, by) {
  const spans = frame.map(([start, end], axis) => {
    if (held[axis] === "both") return [start + by[axis], end + by[axis]];
    if (held[axis] === "start") return [Math.min(start + by[axis], end - 1), end];
    return [start, held[axis] === "end" ? Math.max(end + by[axis], start + 1) : end];
  });
  return /** @type {Frame} */ (spans);
}

/**
 * The edges of a frame that a finger would mean. The middle of a small room is never an edge.
 * @param {Frame} frame
 * @param {Point} point
 * @returns {Held[] | undefined}
 */
function edgesAt(frame, { exact, cellsPerPixel }) {
  const reach = GRIP_PIXELS * cellsPerPixel;
  const isNear = frame.every(
    ([start, end], n) => exact[n] > start - reach && exact[n] < end + reach,
  );
  const held = frame.map(([start, end], axis) => {
    const inward = Math.min(reach, (end - start) / 4);
    if (exact[axis] < start + inward) return "start";
    return exact[axis] > end - inward ? "end" : "neither";
  });
  return isNear && held.some((it) => it !== "neither") ? held : undefined;
}

/** @param {Point} point */
export function grab(point) {
  const { room, copy } = chosen;
  const [now, at] = [frameRound(room), point.exact];
  /** @type {Held[]} */
  const whole = ["both", "both"];
  const edges = now && edgesAt(now, point);
  if (now && copy) {
    const toPointer = now.map(([start, end], axis) => Math.round(at[axis] - (start + end) / 2));
    const frame = stretched(now, whole, toPointer);
    choose({ room, copy, frame, grip: { from: frame, at, held: whole } });
  } else if (now && edges) choose({ room, grip: { from: now, at, held: edges } });
  else {
    const under = roomAt(point.cell);
    const from = frameRound(under);
    choose(from ? { room: under, grip: { from, at, held: whole } } : {});
  }
}

/** @param {Point} point */
export function drag({ exact }) {
  const { grip } = chosen;
  if (!grip) return;
  const by = exact.map((it, axis) => Math.round(it - grip.at[axis]));
  const frame = stretched(grip.from, grip.held, by);
  if (!same(frame, chosen.frame)) choose({ ...chosen, frame });
}

export async function drop() {
  const { room, copy, frame } = chosen;
  if (!frame || (!copy && same(frame, frameRound(room)))) return choose({ room, copy });
  const [[top, bottom], [left, right]] = frame;
  const waiting = { room, frame };
  choose(waiting);
  const box = { top, left, height: bottom - top, width: right - left };
  const isDone = await edit("place-room", { room, copy, ...box });
  if (chosen === waiting) choose(isDone ? { room: copy ?? room } : { room, copy });
}

export const letGo = () => choose({ room: chosen.room });

/**
 * An arrow key moves the frame, or with Shift its far edges. False if no room is selected.
 * @param {number[]} step
 * @param {boolean} isResizing
 */
export function nudge(step, isResizing) {
  const frame = chosen.frame ?? frameRound(chosen.room);
  const held = isResizing ? "end" : "both";
  if (frame) choose({ ...chosen, frame: stretched(frame, [held, held], step) });
  return Boolean(frame);
}

/**
 * Enter selects the room under the cursor, puts it where its frame is, or lets it go.
 * @param {number[]} cell
 */
export function enter(cell) {
  if (chosen.frame) drop();
  else choose(frameRound(chosen.room) ? {} : { room: roomAt(cell) });
}

/** The frame and its handles, to draw over the board. */
export function selectionFrame() {
  const frame = chosen.frame ?? frameRound(chosen.room);
  if (!frame) return null;
  const [[top, bottom], [left, right]] = frame;
  const [rows, cols] = frame.map(([start, end]) => [start, (start + end) / 2, end]);
  const handles = rows
    .flatMap((cy) => cols.map((cx) => s("circle", { cx, cy, r: 0.28 })))
    .toSpliced(4, 1); // None in the middle.
  const box = { x: left, y: top, width: right - left, height: bottom - top };
  return s("g", { class: "selection", "data-key": "selection" }, s("rect", box), handles);
}

/** What the panel of tools shows while this one is taken up. */
export function selectionOptions() {
  const { room, copy } = chosen;
  if (!frameRound(room)) return null;
  /** @param {string} label @param {() => void} onclick */
  const small = (label, onclick) => button({ class: "small", onclick }, label);
  if (copy) {
    const advice = `Now click where ${copy} goes, or use the arrow keys and then Enter.`;
    return [h("p", { role: "status" }, advice), small("Cancel", letGo)];
  }
  /** @param {string} name */
  function named(name) {
    choose({ room, copy: name });
    // The button that had the focus is gone, and the arrow keys must reach the board.
    document.getElementById("overlay")?.focus({ preventScroll: true });
  }
  return [
    h("b", { lang: state.data.language }, room),
    small("Copy it…", () => ask(`Copy ${room}`, "Name of the copy", "", named)),
    aside("Or use the arrow keys, with Shift to resize, and then Enter."),
  ];
}
