// Fetches the stages of this release, and shows how far they have got. index.html inlines this before splash.js, and it
// keeps to the same old syntax.
/* exported compileStage, isReleaseReplaced, isReleaseStored */

/**
 * Each WebAssembly file, with its size before compression. scripts/build-stages fills this in. The paths have the
 * release's hash in them, so the stages of two releases can never meet.
 * @type {{ path: string, stage: number, bytes: number }[]}
 */
const STAGE_FILES = [/* __STAGE_FILES__ */];
const LAST_STAGE = 3;

const isInstalled = Boolean(navigator.serviceWorker && navigator.serviceWorker.controller);
/** Any address but Home's needs every stage before there is a page to show. */
const stagesForFirstPage = /^#?\/*$/.test(location.hash) ? 1 : LAST_STAGE;

/** How many bytes have arrived of each file that has been asked for. @type {Map<string, number>} */
const received = new Map();
/**
 * The later stages that were begun with the page, until the app asks for them.
 * @type {Map<string, Promise<WebAssembly.Module>>}
 */
const begun = new Map();

/** Fills each bar by the stages up to the one in its `data-stage`. The splash's is empty. */
function showProgress() {
  for (const bar of document.querySelectorAll("progress[data-stage]")) {
    if (!(bar instanceof HTMLProgressElement)) continue;
    const files = STAGE_FILES.filter((file) => file.stage <= Number(bar.dataset.stage || stagesForFirstPage));
    bar.max = files.reduce((sum, file) => sum + file.bytes, 0);
    bar.value = files.reduce((sum, file) => sum + (received.get(file.path) || 0), 0);
  }
}

/**
 * Counts the bytes in a copy of the response, so that the browser can compile the original as it arrives.
 * @param {string} path
 */
async function download(path) {
  // A second try goes past the browser's cache, which may hold whatever spoiled the first.
  const cache = received.has(path) ? "reload" : "default";
  received.set(path, 0);
  const response = await fetch(path, { cache });
  const copy = response.ok && !isInstalled && response.clone().body;
  let bytes = 0;
  const write = (/** @type {Uint8Array} */ part) => {
    received.set(path, (bytes += part.length));
    showProgress();
  };
  if (copy) copy.pipeTo(new WritableStream({ write })).catch(() => {});
  return response;
}

/** @param {string} path */
async function compile(path) {
  const response = await download(path);
  if (!response.ok) throw new Error(`${path} is not on the host.`);
  // Streaming refuses a file that the host has not given this type.
  const canStream = response.headers.get("content-type") === "application/wasm";
  return canStream ? WebAssembly.compileStreaming(response) : WebAssembly.compile(await response.arrayBuffer());
}

/**
 * The splitter's loader calls this for each file of the later stages.
 * @param {URL} address
 */
function compileStage(address) {
  const { path = address.href } = STAGE_FILES.find((file) => address.href.endsWith(file.path)) || {};
  const module = begun.get(path) || compile(path);
  begun.delete(path);
  return module;
}

async function isReleaseReplaced() {
  // The service worker lists the files of the host's release, and is never in the offline copy.
  const response = await fetch("sw.js", { cache: "no-store" }).catch(() => null);
  const worker = response && response.ok ? await response.text().catch(() => "") : "";
  return worker.includes(".wasm") && !STAGE_FILES.every((file) => worker.includes(file.path));
}

async function isReleaseStored() {
  if (!navigator.serviceWorker.controller) return false;
  const paths = ["./", ...STAGE_FILES.map((file) => file.path)];
  const found = paths.map((path) => caches.match(path, { ignoreVary: true }).catch(() => null));
  return (await Promise.all(found)).every(Boolean);
}

// Whoever awaits each of these later deals with its failure.
const firstStage = download(STAGE_FILES.filter((file) => file.stage === 1)[0].path);
firstStage.catch(() => {});
for (const { path } of STAGE_FILES.filter((file) => file.stage > 1 && file.stage <= stagesForFirstPage)) {
  const module = compile(path);
  module.catch(() => {});
  begun.set(path, module);
}
