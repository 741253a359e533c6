// What the server last said, what the author is looking at, and the queue of edits between them.

import { complain, get, post, trouble } from "./shared.js";

const WATCH_MS = 1000;

/** @type {import("../../../../static/messages").StudioState} */
export let state = null;
export let schema = null;
/** What belongs to this tab alone: the pane, the chosen card, the tool. */
export const view = { pane: location.hash.slice(1) || "cast", waiting: 0 };

let draw = () => {};
const inspected = { stamp: null, problems: [] };
let queue = Promise.resolve();
let changesElsewhere = 0; // How often an editor or another tab has been found to have saved.

export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);
export const startsWith = (path, start) => same(path.slice(0, start.length), start);

const inside = (value, key) => (Object.hasOwn(Object(value), key) ? value[key] : undefined);
export const valueAt = (path) => path.reduce(inside, state.data);

export function look(changes = {}) {
  Object.assign(view, changes);
  draw();
}

export function goTo(pane, changes = {}) {
  history.replaceState(null, "", `#${pane}`);
  Object.assign(view, changes, { pane });
  return refresh();
}

/** Nothing that was chosen or found in one edition means anything in the next. */
function forget() {
  for (const key of Object.keys(view)) if (!["pane", "waiting"].includes(key)) delete view[key];
  Object.assign(inspected, { stamp: null, problems: [] });
}

function take(fresh) {
  if (state?.file && (fresh.file !== state.file || fresh.folder !== state.folder)) forget();
  state = {
    ...fresh,
    problems: fresh.data ? [...fresh.problems, ...inspected.problems] : fresh.problems,
  };
}

/** Pictures and the font are slow to check, so their warnings follow when the author pauses. */
async function inspect() {
  const { stamp } = state;
  if (!state.data || stamp === inspected.stamp) return;
  inspected.stamp = stamp;
  const found = await get("inspect").catch(() => null);
  if (!found || state.stamp !== stamp) return;
  state.problems = [
    ...state.problems.filter((it) => !inspected.problems.includes(it)),
    ...found.problems,
  ];
  inspected.problems = found.problems;
  draw();
}

/** One request at a time, so that each edit is made on the version that the last one left. */
function inTurn(request) {
  view.waiting += 1;
  draw();
  queue = queue.then(async () => {
    const seen = changesElsewhere;
    try {
      take(await request());
      return true;
    } catch (error) {
      complain(error);
      if (error.status === 409) await fetchState().then(take, () => {});
      return false;
    } finally {
      view.waiting -= 1;
      if (seen === changesElsewhere) draw();
      else drawOverTyping();
    }
  });
  return queue;
}

/** A field that is being typed in keeps its text, which must not be saved over another's change. */
function drawOverTyping() {
  const field = document.activeElement;
  const before = field?.given?.value;
  draw();
  if (!field?.isTyped || field.given?.value === before) return;
  clearTimeout(field.timer);
  const typed = field.value.length > 200 ? `…${field.value.slice(-200)}` : field.value;
  Object.assign(field, { value: field.given.value, isTyped: false, sent: undefined });
  trouble(`This field was changed somewhere else, and now shows that. You had: ${typed}`, 15000);
}

async function fetchState() {
  const fresh = await get(`state?pane=${encodeURIComponent(view.pane)}`);
  if (state?.version && fresh.version !== state.version) changesElsewhere += 1;
  return fresh;
}

export const refresh = () => inTurn(fetchState);

/**
 * Resolves to whether it was done. `body` may be a function, which sees the newest state.
 * @returns {Promise<boolean>}
 */
export function send(route, body = {}) {
  const [seen, { version: shown }] = [changesElsewhere, state];
  return inTurn(async () => {
    // If another's change has come while this one waited, the author has not seen it.
    const version = seen === changesElsewhere ? state.version : shown;
    const given = typeof body === "function" ? await body() : body;
    return post(route, { version, pane: view.pane, ...given });
  });
}

export const edit = (name, fields = {}, continued = false) =>
  send("edit", { do: name, with: fields, continued });

/** Set a key; `undefined` gives it back to the layers below. `continued` is more of the same typing. */
export const put = (path, value, continued = false) =>
  send("edit", { do: "put", with: { path, value }, continued });

/** Change the value at `inner`, within a key that is written whole, such as a list of steps. */
export function change(path, inner, update, continued = false) {
  function changed(value, [key, ...rest]) {
    if (key === undefined) return update(value);
    const copy = typeof key === "number" ? [...[value ?? []].flat()] : { ...value };
    copy[key] = changed(inside(copy, key), rest);
    return copy;
  }
  return send("edit", () => {
    const value = changed(valueAt(path), inner);
    // A part of a rule must go even if the edition below gives it. A switch goes back to that.
    const isGone = value === undefined && schema.properties[path[0]]["x-plugin"];
    return isGone
      ? { do: "remove", with: { path } }
      : { do: "put", with: { path, value }, continued };
  });
}

/** Send a file to a route, and resolve to the answer; or complain, and resolve to nothing. */
export async function sendFile(route, file) {
  if (file.size > state.most) {
    trouble(`${file.name} is larger than the limit of ${state.most >> 20} MB.`, 6000);
    return undefined;
  }
  look({ waiting: view.waiting + 1 });
  try {
    return await post(`${route}/${encodeURIComponent(file.name)}`, file);
  } catch (error) {
    return void complain(error);
  } finally {
    look({ waiting: view.waiting - 1 });
  }
}

/** Copy a picture or a font into the edition's folder, and name it at a key. */
export async function upload(file, path, route = "upload") {
  const saved = await sendFile(route, file);
  return Boolean(saved) && put(path, saved.path);
}

export async function begin(drawPage) {
  draw = () => state && drawPage();
  schema = await get("schema");
  await refresh();
  setInterval(watch, WATCH_MS);
}

/** Notice what an editor, or another tab, has done to the file. */
async function watch() {
  if (view.waiting || document.hidden) return;
  const before = state;
  const { stamp, lost } = await get("stamp").catch((error) => ({ lost: error.message }));
  if (view.lost !== lost) look({ lost });
  if (lost || view.waiting) return;
  if (state === before && stamp !== state.stamp) refresh();
  else inspect();
}
