// A page's stream and requests. Paths are relative to its link. The host at the other end is a
// server, or in an exported site a worker, whose transport the page around this one hands down.

import { http } from "./transport-http.js";

const listeners = [];
let transport = window.frameElement?.transport ?? http;
let words = JSON.parse(document.documentElement.dataset.words ?? "{}");
let lasting = null; // Why the connection is lost, while it is.
let troubleTimer;

/** For a site's front page, which has the worker itself. */
export function connect(given) {
  transport = given;
}

/** Where a picture or a font is. A site's saved game may have copies of its own. */
export const addressOf = (path) => transport.addresses?.[path] ?? path;

/** The font that a site gives a page whose edition names none. */
export const sitesFont = () => transport.font ?? null;

/** For a page that chooses its own language: the `host` sentences in it. */
export function speak(templates) {
  words = templates;
}

/** Show a problem at the top of the page, for a while or until the next call. */
export function trouble(message, milliseconds) {
  clearTimeout(troubleTimer);
  const text = message ?? lasting ?? "";
  const banner = document.getElementById("trouble");
  if (banner.textContent !== text) banner.textContent = text;
  banner.hidden = !text;
  if (milliseconds) troubleTimer = setTimeout(trouble, milliseconds);
}

export const complain = (error) => trouble(error.message, 5000);

/** Have `listener(live)` called whenever the connection is lost or comes back. */
export function onConnection(listener) {
  listeners.push(listener);
}

function setLost(why) {
  const [page, state] = [document.documentElement.dataset, why ? "lost" : "live"];
  lasting = why;
  if (why || page.connection === "lost") trouble(null);
  if (page.connection === state) return;
  page.connection = state;
  for (const listener of listeners) listener(!why);
}

/**
 * Call `take` with each line of the stream, across sleeps, faults and restarts of the host, and
 * `ended` if the link has stopped working.
 */
export function follow(take, ended = () => {}) {
  let closed = null;
  transport.follow({
    lines(lines) {
      if (lines.length) closed = lines.find((line) => "closed" in line)?.closed;
      setLost(closed ?? null);
      lines.forEach(take);
    },
    lost: () => setLost(closed ?? words["host.link.lost"]),
    refused(reason, status) {
      setLost(reason);
      if (status === 404) ended();
    },
  });
}

async function request(path, options) {
  const response = await transport.fetch(path, options).catch(() => null);
  if (response?.ok) return response;
  // Only the host's own refusals are JSON. The rest come from a proxy that cannot reach it.
  const body = await response?.json().catch(() => null);
  const error = new Error(body?.error ?? words["host.link.unreachable"]);
  throw Object.assign(error, { status: body ? response.status : 0, body });
}

const json = (response) => (response.status === 204 ? null : response.json());

export const get = (path) => request(path).then(json);

export const getText = (path) => request(path).then((response) => response.text());

/** Send an object as JSON, or a Blob as it is. */
export function post(path, data = {}) {
  const isFile = data instanceof Blob;
  const headers = { "Content-Type": isFile ? "application/octet-stream" : "application/json" };
  const body = isFile ? data : JSON.stringify(data);
  return request(path, { method: "POST", headers, body }).then(json);
}

/** Save a route's reply under the name that the host gives it. */
export async function download(path) {
  const response = await request(path);
  const link = document.createElement("a");
  link.download = decodeURIComponent(response.headers.get("Content-Disposition").split("''")[1]);
  link.href = URL.createObjectURL(await response.blob());
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}
