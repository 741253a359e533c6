// The seat's stream and its requests. Paths are relative to the link, which holds the key.

import { byId } from "./dom.js";

const RETRY_MS = 1000;
const SILENCE_MS = 40000; // The server pings every 15 seconds.
const PEEK_MS = 1000;
const REST_MS = 4000;
const LOST = "Lost touch with the table. Trying again…";

let troubleTimer;

/** Show a problem at the top of the page, for a while or until the next call. */
export function trouble(message, milliseconds) {
  clearTimeout(troubleTimer);
  Object.assign(byId("trouble"), { textContent: message ?? "", hidden: !message });
  if (milliseconds) troubleTimer = setTimeout(trouble, milliseconds);
}

/** Call `take` with each line of the stream, across sleeps, faults and restarts of the server. */
export function follow(take) {
  let source, timer, closing;
  let after = 0;

  function later(next, milliseconds) {
    clearTimeout(timer);
    timer = setTimeout(next, milliseconds);
  }

  // A browser has six connections to a server, so a hidden tab only looks in now and then.
  function rest() {
    source.close();
    later(open, REST_MS);
  }

  function alive() {
    if (document.hidden) later(rest, PEEK_MS);
    else later(open, SILENCE_MS);
  }

  function open() {
    source?.close();
    source = new EventSource(`stream?after=${after}`);
    later(open, SILENCE_MS);
    source.addEventListener("ping", alive);
    source.onopen = () => trouble((closing = null));
    source.onmessage = (message) => {
      const line = JSON.parse(message.data);
      if ("you" in line && !line.after) after = 0;
      if ("event" in line) after = Number(message.lastEventId);
      closing = line.closed;
      alive();
      take(line);
    };
    source.onerror = async () => {
      const refused = source.readyState === EventSource.CLOSED;
      source.close();
      later(open, refused ? REST_MS : RETRY_MS);
      trouble(refused ? await whyRefused() : (closing ?? LOST));
    };
  }

  document.addEventListener("visibilitychange", () => (document.hidden ? alive() : open()));
  addEventListener("online", open);
  open();
}

/** An EventSource does not tell its status, so ask with the same key for something small. */
function whyRefused() {
  return get("sentence").then(
    () => "This link is open on too many screens. Close one.",
    (error) => error.message,
  );
}

async function request(path, options) {
  const response = await fetch(path, options).catch(() => {
    throw new Error("The table cannot be reached. Try again in a moment.");
  });
  if (response.status === 204) return null;
  const body = await response.json().catch(() => ({ error: response.statusText }));
  if (!response.ok) throw Object.assign(new Error(body.error), { status: response.status });
  return body;
}

export const get = (path) => request(path);

export function post(path, data) {
  const headers = { "Content-Type": "application/json" };
  return request(path, { method: "POST", headers, body: JSON.stringify(data) });
}

export const complain = (error) => trouble(error.message, 5000);
