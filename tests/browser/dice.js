// Seeded dice for the app, which takes its seed from the browser. It runs inside the page, before the app does.

/** Each load of a tab has dice of its own, and they are the same on every run. */
export function seedDice(seed) {
  // A tab's name outlives a reload, even where storage is blocked or full.
  window.name = String(Number(window.name) + 1);
  crypto.getRandomValues = (bytes) => Object.assign(bytes.fill(0), [seed, Number(window.name)]);
}
