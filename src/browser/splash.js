// Never a blank page: a splash with a progress bar until the app starts, and a plain message if it cannot or if it stops.
// index.html inlines this, since it has to run without the WebAssembly.
/* exported showProgress, showPanic */

/** The WebAssembly's size before compression. scripts/finish-dist fills it in. */
const WASM_BYTES = Number("__WASM_BYTES__");

/**
 * Follows the download in a copy of the response, so that the browser can compile the original as it arrives.
 * @param {Response} response
 */
function showProgress(response) {
  const bar = document.querySelector("progress");
  if (!bar || navigator.serviceWorker?.controller) return response;
  bar.max = WASM_BYTES;
  const count = new WritableStream({ write: (/** @type {Uint8Array} */ bytes) => void (bar.value += bytes.length) });
  response
    .clone()
    .body?.pipeTo(count)
    .catch(() => {});
  return response;
}

/** @param {string} cause @param {string} [detail] */
function showFailure(cause, detail = "") {
  const failure = document.getElementById("failure");
  if (!failure?.hidden) return;
  document.querySelector("dialog")?.close();
  document.getElementById("splash")?.remove();
  document.getElementById("app")?.remove();
  failure.hidden = false;
  failure.setAttribute("role", "alert");
  failure.querySelector("p")?.prepend(`${cause} `);
  failure.querySelector("small")?.append(detail);
  failure.querySelector("button")?.addEventListener("click", () => {
    history.replaceState(null, "", "#/");
    location.reload();
  });
}

/** @param {string} detail */
function showPanic(detail) {
  showFailure("Sandtable has stopped, through a fault of its own.", detail);
}

/** @param {unknown} error */
function noticeError(error) {
  if (typeof WebAssembly === "undefined") return;
  if (error instanceof WebAssembly.RuntimeError) showPanic(error.message);
  else if (document.getElementById("splash")) showFailure("Sandtable could not be loaded. Check your connection.");
}

// With the offline copy there is no wait to fill, and drawing the splash would only make one.
if (navigator.serviceWorker?.controller) document.documentElement.className = "installed";
addEventListener("error", (event) => noticeError(event.error));
addEventListener("unhandledrejection", (event) => noticeError(event.reason));
addEventListener("error", (event) => event.target instanceof HTMLScriptElement && noticeError(event), true);
addEventListener("DOMContentLoaded", () => {
  if (typeof WebAssembly === "undefined") {
    showFailure("Sandtable needs WebAssembly, which this browser lacks or has switched off.");
  }
});
