// Starts the worker. It is a script of its own, so that it waits for none of the page's others.

export const site = JSON.parse(document.documentElement.dataset.site);
export const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });

const top = new URL("./", location.href);
worker.postMessage({ start: { top: top.href, runtime: site.runtime, archive: site.archive } });

/**
 * Whether it is `ready` or `broken`, which may be known before the other scripts listen.
 * @type {Promise<import("../messages").WorkerNews>}
 */
export const outcome = new Promise((resolve) => {
  worker.addEventListener("message", ({ data }) => (data.ready || data.broken) && resolve(data));
  worker.addEventListener("error", ({ message }) => resolve({ broken: message ?? "" }));
});
