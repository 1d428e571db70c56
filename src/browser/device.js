// The JavaScript half of device.rs. It is inlined in the page, so it also runs when the WebAssembly cannot.

/** @typedef {(kind: string, text: string, bytes: Uint8Array, x: number, y: number) => void} Listener */

(() => {
  /** How long the main action ignores a second tap, in milliseconds. */
  const DOUBLE_TAP = 350;
  /** @type {Listener | undefined} */
  let listener;
  /** @type {ServiceWorker | null} */
  let update = null;
  /** @type {Promise<WakeLockSentinel | void> | undefined} */
  let wakeLock;
  let wantsAwake = false;
  let lastScreen = "";
  let restTimer = 0;

  /** @param {string} kind */
  const tell = (kind, text = "", bytes = new Uint8Array(), x = 0, y = 0) => listener?.(kind, text, bytes, x, y);

  /** @param {string} cause @param {string} [detail] */
  function showFailure(cause, detail = "") {
    const failure = document.getElementById("failure");
    if (!failure?.hidden) return;
    listener = undefined;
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

  /** @param {string} name @param {Blob} blob */
  function save(name, blob) {
    const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download: name });
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  }

  /** A wake lock is dropped whenever the page is hidden, and has to be asked for again. */
  function holdWakeLock() {
    if (wantsAwake && !document.hidden) {
      wakeLock ??= navigator.wakeLock?.request("screen").catch(() => {});
    } else {
      wakeLock?.then((lock) => lock?.release());
      wakeLock = undefined;
    }
  }

  /** @param {boolean} resting */
  function markResting(resting) {
    for (const button of document.querySelectorAll("[aria-disabled]")) button.removeAttribute("aria-disabled");
    for (const button of resting ? document.querySelectorAll("footer .dispatch button, [data-main-action]") : []) {
      button.setAttribute("aria-disabled", "true");
    }
  }

  /** Shows a new screen from its top. game.css says what the class is for. */
  function arrive() {
    document.body.className = "arriving";
    requestAnimationFrame(() => setTimeout(() => (document.body.className = ""), 50));
    if (lastScreen) scrollTo(0, 0);
  }

  /** Reports a tap or a change, by the number of its control. @param {Event} event */
  function use({ type, target }) {
    if (!(target instanceof Element)) return;
    if (target instanceof HTMLDialogElement) return tell("backdrop");
    const control = target.closest("[data-action]");
    if (!control || control.matches(":disabled, [aria-disabled=true]")) return;
    const field = control instanceof HTMLInputElement || control instanceof HTMLSelectElement ? control : null;
    if (type !== (field ? (field.type === "search" ? "input" : "change") : "click")) return;
    const value = field?.value ?? target.getAttribute("data-place") ?? "";
    tell("used", value, undefined, Number(control.getAttribute("data-action")));
  }

  /** Lets a piece be dragged while its map is being edited. @param {PointerEvent} start */
  function drag(start) {
    const piece = start.target;
    if (!(piece instanceof SVGElement && piece.matches(".editing .movable") && piece.ownerSVGElement)) return;
    const map = piece.ownerSVGElement;
    const scale = map.getScreenCTM()?.a ?? 1;
    const listening = new AbortController();
    /** @param {PointerEvent} event */
    const moved = (event) => [(event.clientX - start.clientX) / scale, (event.clientY - start.clientY) / scale];
    addEventListener("pointermove", (event) => piece.setAttribute("transform", `translate(${moved(event)})`), listening);
    for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
      addEventListener(type, (event) => {
        listening.abort();
        piece.removeAttribute("transform");
        const [x, y] = moved(event);
        if (type === "pointercancel" || Math.hypot(x, y) * scale < 8) return;
        // The click that ends a drag is not a tap.
        addEventListener("click", (click) => click.stopPropagation(), { capture: true, signal: AbortSignal.timeout(50) });
        const { width, height } = map.viewBox.baseVal;
        tell("dragged", piece.dataset.place, undefined, x / width, y / height);
      }, listening);
    }
  }

  /** A new release is fetched in the background, and waits until the player asks for it. */
  async function watchForUpdates() {
    const registration = await navigator.serviceWorker.register("sw.js", { updateViaCache: "none" });
    const offer = () => {
      update = navigator.serviceWorker.controller && registration.waiting;
      if (update) tell("update");
    };
    const watch = () => registration.installing?.addEventListener("statechange", offer);
    registration.addEventListener("updatefound", watch);
    document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));
    watch();
    offer();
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

  Object.assign(globalThis, {
    sandtable: {
      fail,
      /** @param {Listener} callback @param {number} fileLimit */
      listen(callback, fileLimit) {
        listener = callback;
        document.getElementById("splash")?.remove();
        addEventListener("popstate", () => tell("moved"));
        addEventListener("hashchange", () => tell("moved"));
        addEventListener("storage", (event) => tell("stored", event.key ?? ""));
        addEventListener("pointerdown", drag);
        document.addEventListener("visibilitychange", () => {
          holdWakeLock();
          if (document.hidden) tell("hidden");
        });
        for (const type of ["click", "change", "input"]) addEventListener(type, use);
        addEventListener("cancel", (event) => {
          if (!(event.target instanceof HTMLDialogElement)) return;
          event.preventDefault();
          tell("escape");
        }, true);
        addEventListener("change", async ({ target }) => {
          if (!(target instanceof HTMLInputElement && target.files?.[0])) return;
          const file = target.files[0];
          const bytes = file.size > fileLimit ? "huge" : await file.arrayBuffer().catch(() => "failed");
          target.value = "";
          if (typeof bytes === "string") tell(bytes, "That file could not be read. Nothing was changed.");
          else tell("file", "", new Uint8Array(bytes));
        });
        // Without HTTPS there is no service worker, and the app simply has no offline copy.
        watchForUpdates().catch(() => {});
      },
      /** @param {string} title @param {boolean} awake @param {string} screen */
      settle(title, awake, screen) {
        if (document.title !== title) document.title = title;
        wantsAwake = awake;
        holdWakeLock();
        markResting(restTimer !== 0);
        const dialog = document.querySelector("dialog");
        if (dialog && dialog.open !== dialog.childElementCount > 0) {
          if (dialog.open) dialog.close();
          else dialog.showModal();
        }
        if (screen !== lastScreen) arrive();
        lastScreen = screen;
      },
      rest() {
        clearTimeout(restTimer);
        restTimer = setTimeout(() => {
          restTimer = 0;
          markResting(false);
        }, DOUBLE_TAP);
      },
      /** @param {string} name @param {string} type @param {string} text */
      download: (name, type, text) => save(name, new Blob([text], { type })),
      /** @param {string} name @param {string} svg */
      async downloadPng(name, svg) {
        const failed = () => tell("failed", "This browser could not make the picture. Download the SVG instead.");
        const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
        await image.decode().catch(failed);
        const canvas = Object.assign(document.createElement("canvas"), { width: image.width, height: image.height });
        canvas.getContext("2d")?.drawImage(image, 0, 0);
        canvas.toBlob((blob) => (blob ? save(name, blob) : failed()));
      },
      /** @param {string} text */
      copy(text) {
        Promise.resolve().then(() => navigator.clipboard.writeText(text)).then(
          () => tell("done", "Copied"),
          () => tell("failed", "This browser would not copy it. Select the text and copy it by hand."),
        );
      },
      canShare: () => "share" in navigator,
      /** @param {string} title @param {string} url */
      share: (title, url) => void navigator.share({ title, url }).catch(() => {}),
      print: () => void setTimeout(print),
      persist: () => void navigator.storage?.persist?.().catch(() => {}),
      isAtRisk: () =>
        (/iPhone|iPad/.test(navigator.userAgent) || (/Mac/.test(navigator.userAgent) && navigator.maxTouchPoints > 1)) &&
        !matchMedia("(display-mode: standalone)").matches,
      applyUpdate() {
        // Another tab may have taken the update already.
        if (update?.state !== "installed") return location.reload();
        navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
        update.postMessage("take over");
      },
      when: (() => {
        /** @type {Intl.DateTimeFormat | undefined} */
        let format;
        return (/** @type {number} */ seconds) =>
          (format ??= new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" })).format(seconds * 1000);
      })(),
      mapStyles: () => [...document.querySelectorAll("style")].map((style) => style.textContent).find((css) => css?.includes("--map-ink:")) ?? "",
    },
  });
})();
