// Keeps one whole release for use offline. scripts/finish-dist fills in the two constants.

/** @type {string} */
const VERSION = "__VERSION__";
/** Each file's name and its hash. @type {[string, string][]} */
const FILES = [/* __FILES__ */];

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Other sites, and other copies of this app, may share the origin. Only caches with this prefix are ours.
const PREFIX = `sandtable:${worker.registration.scope}:`;
const CACHE = PREFIX + VERSION;

/** All of a release or none of it: a file that is missing, or that belongs to another release, fails the install. */
async function install() {
  const cache = await caches.open(CACHE);
  // The page is the one file that hosts and proxies rewrite, so it is checked by what it names instead of by its hash.
  await cache.add(new Request("./", { cache: "reload" }));
  // Whatever has the right hash will do, which spares a first visit from downloading everything twice.
  const add = (/** @type {[string, string]} */ [name, integrity]) =>
    cache
      .add(new Request(name, { integrity }))
      .catch(() => cache.add(new Request(name, { integrity, cache: "reload" })));
  await Promise.all(FILES.filter(([name]) => name !== "./").map(add));
  const page = await (await cache.match("./"))?.text();
  if (!FILES.every(([name]) => !name.endsWith(".wasm") || page?.includes(name)))
    throw new Error("The page is from another release.");
}

async function activate() {
  const stale = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(stale.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const address = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  return (await caches.match(address, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(respond(event.request));
});
