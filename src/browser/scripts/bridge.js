// The scripts in this folder are the JavaScript half of device.rs. index.html inlines them, this one first,
// so that they also run when the WebAssembly cannot.
/* exported tell, whenStarted */

/** @typedef {(kind: string, text: string, file: File | null, x: number, y: number) => void} Listener */

/** What device.rs calls. Each script adds its own. */
const sandtable = {
  /** @type {Listener | undefined} */
  listener: undefined,
  /** @param {Listener} listener */
  listen(listener) {
    sandtable.listener = listener;
    dispatchEvent(new Event("sandtablestarted"));
  },
};

/** Tells the app of something, if it is running. @param {string} kind @param {string} text @param {File | null} file */
function tell(kind, text = "", file = null, x = 0, y = 0) {
  sandtable.listener?.(kind, text, file, x, y);
}

/** @param {() => void} action */
function whenStarted(action) {
  addEventListener("sandtablestarted", action);
}
