// @ts-check
// Runs the host's Python, and carries requests and lines between it and the page.

import { mountSaved, savedFolder } from "./store.js";
import { watchDownloads } from "./worker-downloads.js";

/** @import { ToWorker, WorkerCall, WorkerNews, WorkerReply, WorkerStart } from "../messages" */

/**
 * `clue_web.site.worker.Worker`, as Pyodide presents it.
 * @typedef {object} Host
 * @property {() => Promise<void>} upgrade
 * @property {(key: string, method: string, path: string, body: ArrayBuffer) =>
 *   Promise<{toJs: () => [string, Uint8Array], destroy: () => void}>} answer
 * @property {(key: string, send: (lines: string) => void) => {cancel: () => void}} follow
 */

const ROOT = "/site";
const NOTHING = new ArrayBuffer(0);

/** @type {Map<number, {cancel: () => void}>} */
const streams = new Map();
/** @type {Promise<Host>} */
let started;
/** @type {() => Promise<boolean>} */
let store;

/** @param {WorkerNews | WorkerReply} message */
const send = (message) => postMessage(message);

async function save() {
  if (!(await store())) send({ unsaved: true });
}

/**
 * Nothing is told before it is saved, so a reload never takes back what was seen.
 * @param {WorkerReply} message
 */
const tell = (message) => save().then(() => send(message));

/**
 * The archive is a line of JSON with each file's name and size, and then the files.
 * @param {Uint8Array} bytes
 * @param {import("./store.js").FileSystem} FS
 */
function unpack(bytes, FS) {
  let at = bytes.indexOf(10) + 1;
  for (const [name, size] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)))) {
    FS.mkdirTree(`${ROOT}/${name}`.replace(/\/[^/]*$/, ""));
    FS.writeFile(`${ROOT}/${name}`, bytes.subarray(at, at + size));
    at += size;
  }
}

/**
 * The names of the offline copies that a site of release 2 made here, the one in use first.
 * @param {string} top
 */
async function oldCaches(top) {
  const names = (await self.caches?.keys().catch(() => null)) ?? [];
  return names.filter((name) => name.startsWith(`clue ${top} `));
}

/**
 * What Python may ask for: `clue_web.site.exported.Browser`.
 * @param {string} top
 */
function browser(top) {
  /** @param {Promise<Response | undefined>} coming */
  const bytesOf = (coming) =>
    coming
      .then((response) => (response?.ok ? response.arrayBuffer() : NOTHING))
      .catch(() => NOTHING);
  return {
    /** @param {string} address */
    download: (address) => bytesOf(fetch(new URL(address, top), { cache: "no-cache" })),
    /** @param {string} address */
    async recall(address) {
      const [cacheName] = await oldCaches(top);
      return cacheName ? bytesOf(caches.match(new URL(address, top), { cacheName })) : NOTHING;
    },
    save,
  };
}

/**
 * @param {WorkerStart} start
 * @returns {Promise<Host>}
 */
async function load({ top, runtime }) {
  const base = new URL(runtime.base, top).href;
  const archive = fetch(new URL("python.bin", top), { cache: "no-cache" }).then(({ body }) =>
    new Response(body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer(),
  );
  const python = Promise.all(runtime.scripts.map((name) => import(base + name))).then(
    ([loader, module]) =>
      loader.loadPyodide({ indexURL: base, createPyodideModule: module.default }),
  );
  const [pyodide, files] = await Promise.all([python, archive]);
  store = await mountSaved(pyodide.FS, savedFolder(top));
  unpack(new Uint8Array(files), pyodide.FS);
  pyodide.runPython(`import sys; sys.path.insert(0, "${ROOT}"); sys.dont_write_bytecode = True`);
  return pyodide.pyimport("clue_web.site.boot").start(savedFolder(top), ROOT, browser(top));
}

/** @param {WorkerStart} start */
async function begin(start) {
  const downloads = watchDownloads(start.runtime.size + start.archive, send);
  const host = await Promise.race([load(start), downloads.failure]).finally(downloads.stop);
  try {
    await host.upgrade();
    if (await store()) for (const name of await oldCaches(start.top)) await caches.delete(name);
  } catch (error) {
    console.error(error); // A damaged save must not keep anybody from a new game.
  }
  return host;
}

/** @param {WorkerCall} call */
async function handle({ id, key = "", request, follow }) {
  const host = await started;
  if (request) {
    const sent = await new Response(request.body).arrayBuffer();
    const reply = await host.answer(key, request.method, request.path, sent);
    const [head, body] = reply.toJs();
    reply.destroy();
    tell({ id, ...JSON.parse(head), body });
  } else if (follow) {
    const stream = host.follow(key, (lines) => void tell({ id, lines }));
    streams.set(id, stream);
  } else {
    streams.get(id)?.cancel();
    streams.delete(id);
  }
}

/** @param {MessageEvent<ToWorker>} event */
self.onmessage = ({ data }) => {
  if (!("start" in data)) {
    handle(data).catch((error) => send({ id: data.id, failed: String(error) }));
    return;
  }
  started = begin(data.start);
  started.then(
    () => send({ ready: true }),
    (error) => send({ broken: String(error) }),
  );
};
