// Keeps one whole release for use offline. scripts/finish-dist fills in the two constants.

/** @type {string} */
const VERSION = "__VERSION__";
/** Each file's name and its hash. @type {[string, string][]} */
const FILES = [/* __FILES__ */];

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Other sites, and other copies of this app, may share the origin. Only caches with this prefix are ours.
const PREFIX = `sandtable:${worker.registration.scope}:`;
const CACHE = PREFIX + VERSION;

/** Fails for a file that is missing, or that belongs to another release. @param {[string, string]} file */
async function download([name, integrity]) {
  // The page is the one file that hosts and proxies rewrite, so it is checked by what it names instead of by its hash.
  if (name === "./") {
    const response = await fetch(name, { cache: "reload" });
    const page = await response.clone().text();
    if (response.ok && FILES.every(([name]) => !name.endsWith(".wasm") || page.includes(name))) return response;
    throw new Error("The page is from another release.");
  }
  // Whatever has the right hash will do, which spares a first visit from downloading everything twice.
  return fetch(name, { integrity }).catch(() => fetch(name, { integrity, cache: "reload" }));
}

/** Stores all of the release, or none of it. */
async function install() {
  const responses = await Promise.all(FILES.map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(FILES.map(([name], index) => cache.put(name, responses[index])));
}

/** A browser, or another site on this origin, may delete the copy or part of it. */
async function repair() {
  const stored = await (await caches.open(CACHE)).keys();
  // If this release is no longer on the host, the next one's worker makes the copy.
  if (stored.length < FILES.length) await install().catch(() => {});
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
  if (event.request.mode === "navigate") event.waitUntil(repair());
});
