// What lasts between visits: the offline copy and its updates, and the storage that holds the games.
/* global sandtable, tell, whenStarted */

(() => {
  /** @type {ServiceWorker | null} */
  let update = null;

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

  // Without HTTPS there is no service worker, and the app simply has no offline copy.
  whenStarted(() => watchForUpdates().catch(() => {}));
  addEventListener("storage", (event) => tell("stored", event.key ?? ""));

  Object.assign(sandtable, {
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
        (format ??= new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" })).format(
          seconds * 1000,
        );
    })(),
  });
})();
