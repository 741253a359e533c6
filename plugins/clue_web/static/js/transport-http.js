// @ts-check
// The transport to a server: `fetch` for requests, and server-sent events for the stream.

/**
 * What a transport's `follow` calls.
 * @typedef {object} Follower
 * @property {(lines: object[]) => void} lines On each sign of life, even with no line.
 * @property {() => void} lost
 * @property {(why: string, status: number) => void} refused
 */

const RETRY_MS = 1000;
const SILENCE_MS = 5000; // The server pings every 2 seconds.
const PATIENCE_MS = 15000; // For a new stream to open, on a slow network.
const PEEK_MS = 1000;
const REST_MS = 4000;

let requests = new AbortController();

/**
 * The stream is asked for by POST, which an EventSource cannot do: some tunnels, such as
 * Cloudflare's quick ones, hold the reply to a GET until it ends.
 * @param {number} after The number of the last event that the page has.
 * @param {AbortSignal} signal
 */
function openStream(after, signal) {
  const headers = { "Content-Type": "application/json", Accept: "text/event-stream" };
  return fetch(`stream?after=${after}`, { method: "POST", headers, body: "{}", signal });
}

/**
 * The whole events in each piece of a stream that arrives, less the pings.
 * @param {ReadableStream<Uint8Array>} body
 */
async function* eventsIn(body) {
  const [reader, decoder] = [body.getReader(), new TextDecoder()];
  let unfinished = "";
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    const events = (unfinished + decoder.decode(piece.value, { stream: true })).split("\n\n");
    unfinished = events.pop() ?? "";
    yield events.flatMap((event) => {
      const [, id, data] = event.match(/^(?:id: (\d+)\n)?data: (.*)$/s) ?? [];
      return data ? [{ id: Number(id), line: JSON.parse(data) }] : [];
    });
  }
}

/** @param {Follower} follower */
function follow({ lines, lost, refused }) {
  let stream = new AbortController();
  let [timer, watchdog, after] = [0, 0, 0];

  /**
   * @param {() => void} next
   * @param {number} milliseconds
   */
  function later(next, milliseconds) {
    clearTimeout(timer);
    timer = setTimeout(next, milliseconds);
  }

  // A server that is frozen keeps its connections open, so only silence gives it away.
  function expectSign() {
    clearTimeout(watchdog);
    if (document.hidden) return;
    watchdog = setTimeout(() => {
      requests.abort();
      requests = new AbortController();
      lost();
    }, SILENCE_MS);
  }

  // A browser has six connections to a server, so a hidden tab only looks in now and then.
  function rest() {
    stream.abort();
    later(open, REST_MS);
  }

  function waitOn() {
    expectSign();
    if (document.hidden) later(rest, PEEK_MS);
    else later(open, SILENCE_MS + RETRY_MS);
  }

  /** @param {ReadableStream<Uint8Array>} body */
  async function read(body) {
    for await (const events of eventsIn(body)) {
      for (const { id, line } of events) {
        if ("you" in line && !line.after) after = 0;
        if ("event" in line) after = id;
      }
      waitOn();
      // Apart from this loop, so that a fault of the page is not taken for one of the network.
      queueMicrotask(() => lines(events.map(({ line }) => line)));
    }
  }

  async function open() {
    stream.abort();
    stream = new AbortController();
    const { signal } = stream;
    later(open, PATIENCE_MS);
    let refusal = null;
    try {
      const response = await openStream(after, signal);
      if (response.ok && response.body) await read(response.body);
      else refusal = { why: (await response.json()).error, status: response.status };
    } catch {
      // It was the network, or a proxy's own page.
    }
    if (signal.aborted) return;
    clearTimeout(watchdog);
    later(open, refusal?.why ? REST_MS : RETRY_MS);
    if (refusal?.why) refused(refusal.why, refusal.status);
    else lost();
  }

  function reopen() {
    expectSign();
    open();
  }

  document.addEventListener("visibilitychange", () => (document.hidden ? waitOn() : reopen()));
  addEventListener("online", reopen);
  reopen();
}

export const http = {
  follow,
  /** @type {(path: string, options?: RequestInit) => Promise<Response>} */
  fetch: (path, options) => fetch(path, { ...options, signal: requests.signal }),
};
