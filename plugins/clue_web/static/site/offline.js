// The service worker, which keeps every file of the site so that it plays with no network.
// The export puts `SITE` above this: the site's files, a version that changes with them, and the
// digests of the large ones, which an upload or a download may have cut short.

const { scope } = registration;
// Release 2 began its names with "clue " alone. The worker deletes those, once it has read them.
const OURS = `clue-site ${scope} `;
const CACHE = OURS + SITE.version;
const addresses = new Set(SITE.files.map((file) => new URL(file, scope).href));

async function keep(cache, address) {
  const integrity = SITE.integrity[address.slice(scope.length)];
  const response = await fetch(address, { cache: "no-cache", integrity });
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  // Some hosts redirect a page to its name without .html, and a redirect cannot be played back.
  const kept = response.redirected ? new Response(response.body, response) : response;
  await cache.put(address, kept);
}

async function install() {
  const cache = await caches.open(CACHE);
  await Promise.all([...addresses].map((address) => keep(cache, address)));
  await skipWaiting();
}

async function activate() {
  for (const name of await caches.keys())
    if (name.startsWith(OURS) && name !== CACHE) await caches.delete(name);
  await clients.claim();
}

async function answer(address, request) {
  return (await caches.match(address, { cacheName: CACHE })) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname.replace(/\/$/, "/index.html");
  if (addresses.has(address)) event.respondWith(answer(address, event.request));
});
