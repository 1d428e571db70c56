// Never a blank page: a splash until the app starts, and a plain message if it cannot or if it stops.
// index.html inlines this, since it has to run without the WebAssembly. It keeps to the syntax of 2017, so that a
// browser which is too old for the app can still be told so.
/* exported showPanic */
/* global isInstalled */

const TOO_OLD = "This browser is too old for Sandtable. It needs Safari or iOS 16.4, Chrome 111 or Firefox 121.";
/** `lh` is not used, but came to Safari with the WebAssembly tables that the app needs. */
const STYLES_NEEDED = ["color: color-mix(in srgb, red, red)", "selector(:has(a))", "margin: 1lh"];
/** How long Reload waits for a new release to download, in milliseconds. */
const PATIENCE = 20000;

/** A reload alone would leave a release that mends the fault waiting for ever. */
async function takeAnyUpdate() {
  const registration = await navigator.serviceWorker.getRegistration();
  if (!registration) return;
  await registration.update().catch(() => {});
  const next = registration.installing || registration.waiting;
  const change = () => new Promise((changed) => next && next.addEventListener("statechange", changed, { once: true }));
  while (next && next.state !== "activated" && next.state !== "redundant") {
    if (next.state === "installed") next.postMessage("take over");
    await change();
  }
}

/** @param {Event} event */
async function reload(event) {
  Object.assign(/** @type {HTMLButtonElement} */ (event.target), { disabled: true, textContent: "Reloading…" });
  // A link is kept, since it may be all that the player has of its game.
  if (!location.hash.startsWith("#/link/")) history.replaceState(null, "", "#/");
  if (isInstalled) await Promise.race([takeAnyUpdate(), new Promise((done) => setTimeout(done, PATIENCE))]);
  location.reload();
}

/** @param {string} selector */
const all = (selector) => Array.from(document.querySelectorAll(selector));

/** @param {string} cause @param {string} [detail] */
function showFailure(cause, detail = "") {
  const failure = document.getElementById("failure");
  if (!failure || !failure.hidden) return;
  all("#splash, #app").forEach((element) => element.remove());
  failure.hidden = false;
  failure.setAttribute("role", "alert");
  all("#failure p").forEach((element) => element.prepend(`${cause} `));
  all("#failure small").forEach((element) => element.append(detail));
  all("#failure button").forEach((element) => element.addEventListener("click", reload));
}

/** @param {string} detail */
function showPanic(detail) {
  showFailure("Sandtable has stopped, through a fault of its own.", detail);
}

/** Why this browser cannot run the app, if it cannot. */
function lack() {
  if (!STYLES_NEEDED.every((style) => CSS.supports(style))) return TOO_OLD;
  return typeof WebAssembly === "undefined" && "Sandtable needs WebAssembly, which this browser has switched off.";
}

/** @param {unknown} error */
function noticeError(error) {
  if (lack()) return;
  if (error instanceof WebAssembly.RuntimeError) showPanic(error.message);
  else if (!document.getElementById("splash")) return;
  else if (error instanceof WebAssembly.CompileError || error instanceof SyntaxError)
    showFailure(`Sandtable could not start. ${TOO_OLD.replace("is too", "may be too")}`, error.message);
  else showFailure("Sandtable could not be loaded. Check your connection.");
}

// With the offline copy there is no wait to fill, and drawing the splash would only make one.
if (isInstalled) document.documentElement.className = "installed";
addEventListener("error", (event) => noticeError(event.error));
addEventListener("unhandledrejection", (event) => noticeError(event.reason));
addEventListener("error", (event) => event.target instanceof HTMLScriptElement && noticeError(event), true);
addEventListener("DOMContentLoaded", () => {
  const cause = lack();
  if (cause) showFailure(cause);
});
