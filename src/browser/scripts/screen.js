// What follows each render: the title, the dialog, the wake lock and the guard against a double tap.
/* global sandtable, tell */

(() => {
  /** How long a guarded button ignores a second tap, in milliseconds. */
  const DOUBLE_TAP = 350;
  const GUARDED = "footer .dispatch button, [data-main-action], [data-removes]";
  /** @type {Promise<WakeLockSentinel | void> | undefined} */
  let wakeLock;
  let wantsAwake = false;
  let lastScreen = "";
  let debounceTimer = 0;
  /** The cover that is open. What it hid is scrolled into view. @type {Element | null} */
  let lastLifted = null;

  /** A wake lock is dropped whenever the page is hidden, and has to be asked for again. */
  function holdWakeLock() {
    if (wantsAwake && !document.hidden) {
      wakeLock ??= navigator.wakeLock?.request("screen").catch(() => {});
    } else {
      wakeLock?.then((lock) => lock?.release());
      wakeLock = undefined;
    }
  }

  /** @param {boolean} debounced */
  function markDebounced(debounced) {
    for (const button of document.querySelectorAll("[aria-disabled]")) button.removeAttribute("aria-disabled");
    for (const button of debounced ? document.querySelectorAll(GUARDED) : []) {
      button.setAttribute("aria-disabled", "true");
    }
  }

  /** Shows a new screen from its top. game.css says what the class is for. */
  function arrive() {
    document.body.className = "arriving";
    requestAnimationFrame(() => setTimeout(() => (document.body.className = ""), 50));
    if (lastScreen) scrollTo(0, 0);
  }

  document.addEventListener("visibilitychange", () => {
    holdWakeLock();
    if (document.hidden) tell("hidden");
  });

  Object.assign(sandtable, {
    /** @param {string} title @param {boolean} awake @param {string} screen */
    afterRender(title, awake, screen) {
      if (document.title !== title) document.title = title;
      wantsAwake = awake;
      holdWakeLock();
      markDebounced(debounceTimer !== 0);
      const dialog = document.querySelector("dialog");
      if (dialog && dialog.open !== dialog.childElementCount > 0) {
        if (dialog.open) dialog.close();
        else dialog.showModal();
      }
      if (screen !== lastScreen) arrive();
      lastScreen = screen;
      const lifted = document.querySelector("main .lifted");
      if (lifted !== lastLifted) lifted?.scrollIntoView({ block: "nearest" });
      lastLifted = lifted;
    },
    debounce() {
      clearTimeout(debounceTimer);
      debounceTimer = setTimeout(() => {
        debounceTimer = 0;
        markDebounced(false);
      }, DOUBLE_TAP);
    },
  });
})();
