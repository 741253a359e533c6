// The transport to a server: `fetch` for requests, and server-sent events for the stream.
// A transport's `follow` calls `lines(list)` on each sign of life, or `lost()` or `refused(why)`.

const RETRY_MS = 1000;
const SILENCE_MS = 5000; // The server pings every 2 seconds.
const PATIENCE_MS = 15000; // For a new stream to open, on a slow network.
const PEEK_MS = 1000;
const REST_MS = 4000;

let requests = new AbortController();

function follow({ lines, lost, refused }) {
  let source, timer, watchdog;
  let after = 0;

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
    source.close();
    later(open, REST_MS);
  }

  function waitOn() {
    expectSign();
    if (document.hidden) later(rest, PEEK_MS);
    else later(open, SILENCE_MS + RETRY_MS);
  }

  function open() {
    source?.close();
    source = new EventSource(`stream?after=${after}`);
    later(open, PATIENCE_MS);
    source.addEventListener("ping", () => {
      waitOn();
      lines([]);
    });
    source.onmessage = (message) => {
      const line = JSON.parse(message.data);
      if ("you" in line && !line.after) after = 0;
      if ("event" in line) after = Number(message.lastEventId);
      waitOn();
      lines([line]);
    };
    source.onerror = async () => {
      const wasRefused = source.readyState === EventSource.CLOSED;
      source.close();
      clearTimeout(watchdog);
      const why = wasRefused ? await whyRefused() : null;
      later(open, why ? REST_MS : RETRY_MS);
      if (why) refused(why);
      else lost();
    };
  }

  function reopen() {
    expectSign();
    open();
  }

  document.addEventListener("visibilitychange", () => (document.hidden ? waitOn() : reopen()));
  addEventListener("online", reopen);
  reopen();
}

/** An EventSource tells nothing of a refusal, so the same request is made again to read it. */
async function whyRefused() {
  try {
    const response = await fetch("stream", { signal: AbortSignal.timeout(SILENCE_MS) });
    if (!response.ok) return (await response.json()).error;
    await response.body.cancel();
  } catch {
    // It was a proxy's page, or the network.
  }
  return null;
}

export const http = {
  follow,
  fetch: (path, options) => fetch(path, { ...options, signal: requests.signal }),
};
