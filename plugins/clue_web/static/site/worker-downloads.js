// @ts-check
// Watches what the worker downloads to start. Pyodide's loader waits for ever on a failure.

const STALLED_MS = 20_000;

/**
 * From now on, tell the page of each download's progress, until `stop` is called.
 * `failure` is rejected if one is refused, cut short or damaged.
 * @param {number} total The bytes that are expected in all.
 * @param {(news: import("../messages").WorkerNews) => void} tell
 */
export function watchDownloads(total, tell) {
  const { fetch: plainFetch } = self;
  const { instantiateStreaming } = WebAssembly;
  let loaded = 0;
  let unfinished = 0;
  let timer = 0;

  function expectMore() {
    clearTimeout(timer);
    if (unfinished) timer = setTimeout(() => tell({ stalled: true }), STALLED_MS);
  }

  /** @type {(reason: unknown) => void} */
  let fail;
  /** @type {Promise<never>} */
  const failure = new Promise((_, reject) => {
    fail = reject;
  });

  /**
   * @template T
   * @param {Promise<T>} promise
   */
  function watched(promise) {
    promise.catch(fail);
    return promise;
  }

  /** @type {typeof fetch} */
  const counted = async (address, options) => {
    unfinished += 1;
    expectMore();
    const response = await plainFetch(address, options);
    if (!response.ok || !response.body) throw new Error(`${response.url}: ${response.status}`);
    const counter = new TransformStream({
      transform(chunk, next) {
        loaded += chunk.length;
        tell({ progress: Math.min(1, loaded / total) });
        expectMore();
        next.enqueue(chunk);
      },
      flush() {
        unfinished -= 1;
        expectMore();
      },
    });
    watched(response.body.pipeTo(counter.writable));
    // Some hosts leave out WebAssembly's type, without which it cannot be compiled as it comes.
    const type = response.url.endsWith(".wasm") ? "application/wasm" : "application/octet-stream";
    return new Response(counter.readable, { headers: { "Content-Type": type } });
  };

  self.fetch = (...given) => watched(counted(...given));
  WebAssembly.instantiateStreaming = (...given) => watched(instantiateStreaming(...given));

  function stop() {
    clearTimeout(timer);
    self.fetch = plainFetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }

  return { failure, stop };
}
