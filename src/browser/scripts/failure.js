// Never a blank page: the splash until the app starts, and a plain message if it cannot or if it stops.
/* global sandtable, whenStarted */

(() => {
  /** @param {string} cause @param {string} [detail] */
  function showFailure(cause, detail = "") {
    const failure = document.getElementById("failure");
    if (!failure?.hidden) return;
    sandtable.listener = undefined;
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
  const fail = (detail) => showFailure("Sandtable has stopped, through a fault of its own.", detail);

  /** @param {unknown} error */
  function noticeError(error) {
    if (typeof WebAssembly === "undefined") return;
    if (error instanceof WebAssembly.RuntimeError) fail(error.message);
    else if (document.getElementById("splash")) showFailure("Sandtable could not be loaded. Check your connection.");
  }

  // With the offline copy there is no wait to fill, and drawing the splash would only make one.
  if (navigator.serviceWorker?.controller) document.documentElement.className = "installed";

  addEventListener("error", (event) => noticeError(event.error));
  addEventListener("unhandledrejection", (event) => noticeError(event.reason));
  addEventListener("DOMContentLoaded", () => {
    if (typeof WebAssembly === "undefined") {
      showFailure("Sandtable needs WebAssembly, which this browser lacks or has switched off.");
    }
  });
  addEventListener("error", (event) => event.target instanceof HTMLScriptElement && noticeError(event), true);

  whenStarted(() => document.getElementById("splash")?.remove());
  Object.assign(sandtable, { fail });
})();
