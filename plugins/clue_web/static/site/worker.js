// Runs the host's Python, and carries requests and lines between it and the page.

const streams = new Map();
let started, save;

/** Count what the loader fetches, and give its WebAssembly the type that some hosts leave out. */
function watchDownloads(total) {
  const plainFetch = fetch;
  let loaded = 0;

  async function counted(address, options) {
    const response = await plainFetch(address, options);
    if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
    const counter = new TransformStream({
      transform(chunk, next) {
        postMessage({ progress: Math.min(1, (loaded += chunk.length) / total) });
        next.enqueue(chunk);
      },
    });
    const headers = response.url.endsWith(".wasm") ? { "Content-Type": "application/wasm" } : {};
    return new Response(response.body.pipeThrough(counter), { headers });
  }

  // The loader waits for ever on a download that has failed, so this promise tells of one.
  return new Promise((_, fail) => {
    self.fetch = (...given) => {
      const response = counted(...given);
      response.catch(fail);
      return response;
    };
  });
}

/** The archive is a line of JSON with each file's name and size, and then the files. */
function unpack(bytes, FS) {
  let at = bytes.indexOf(10) + 1;
  for (const [name, size] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)))) {
    FS.mkdirTree(`/site/${name}`.replace(/\/[^/]*$/, ""));
    FS.writeFile(`/site/${name}`, bytes.subarray(at, (at += size)));
  }
}

async function load({ top, runtime, python }) {
  const base = new URL(runtime.base, top).href;
  const archive = fetch(new URL("python.bin", top), { cache: "no-cache" }).then(({ body }) =>
    new Response(body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer(),
  );
  const [loader, module] = await Promise.all(runtime.scripts.map((name) => import(base + name)));
  const pyodide = await loader.loadPyodide({ indexURL: base, createPyodideModule: module.default });

  // Each site of a host has a store of its own, which takes its name from this folder.
  const { FS } = pyodide;
  const folder = `/saved-${new URL(top).pathname.replaceAll("/", "-")}`;
  const sync = (fromStore) => new Promise((done) => FS.syncfs(fromStore, done));
  FS.mkdir(folder);
  FS.mount(FS.filesystems.IDBFS, {}, folder);
  const cannotSave = await sync(true).catch((error) => error);
  save = async () => (cannotSave || (await sync(false))) && postMessage({ unsaved: true });

  unpack(new Uint8Array(await archive), FS);
  pyodide.runPython("import sys; sys.path.insert(0, '/site'); sys.dont_write_bytecode = True");
  const { start } = pyodide.pyimport("clue_web.site.boot");
  const inSite = (paths) => pyodide.toPy(paths.map((path) => `/site/${path}`));
  return start(folder, inSite(python.layers), inSite(python.plugins));
}

let told = Promise.resolve();

/** Nothing is told before it is saved, so a reload never takes back what was seen. */
function tell(message) {
  told = told.then(save).then(() => postMessage(message));
}

async function handle({ id, key, request, follow }) {
  const host = await started;
  if (request) {
    const sent = await new Response(request.body).arrayBuffer();
    const reply = await host.answer(key, request.method, request.path, sent);
    const [head, body] = reply.toJs();
    reply.destroy();
    tell({ id, ...JSON.parse(head), body });
  } else if (follow)
    streams.set(
      id,
      host.follow(key, (lines) => tell({ id, lines })),
    );
  else {
    streams.get(id)?.cancel();
    streams.delete(id);
  }
}

onmessage = ({ data }) => {
  if (!data.start) {
    handle(data).catch((error) => postMessage({ id: data.id, failed: String(error) }));
    return;
  }
  const failure = watchDownloads(data.start.runtime.size + data.start.python.size);
  started = Promise.race([load(data.start), failure]);
  started.then(
    () => postMessage({ ready: true }),
    (error) => postMessage({ broken: String(error) }),
  );
};
