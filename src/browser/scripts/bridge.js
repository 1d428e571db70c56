// The scripts in this folder are the JavaScript half of device.rs. index.html inlines them, this one first,
// so that they also run when the WebAssembly cannot.
/* exported tell, whenStarted */

/** @typedef {(kind: string, text: string, bytes: Uint8Array, x: number, y: number) => void} Listener */

/** What device.rs calls. Each script adds its own. */
const sandtable = {
  /** @type {Listener | undefined} */
  listener: undefined,
  /** In bytes. */
  fileLimit: 0,
  /** @param {Listener} listener @param {number} fileLimit */
  listen(listener, fileLimit) {
    Object.assign(sandtable, { listener, fileLimit });
    dispatchEvent(new Event("sandtablestarted"));
  },
};

/** Tells the app of something, if it is running. @param {string} kind */
function tell(kind, text = "", bytes = new Uint8Array(), x = 0, y = 0) {
  sandtable.listener?.(kind, text, bytes, x, y);
}

/** @param {() => void} action */
function whenStarted(action) {
  addEventListener("sandtablestarted", action);
}
