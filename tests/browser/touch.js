// Gestures of a finger, as the browser gets them from a touch screen.

export async function middle(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Each event states its own time, so a busy machine does not turn a swipe into a hold. `rest` is in milliseconds. */
async function stroke(page, from, to, rest) {
  const screen = await page.context().newCDPSession(page);
  const start = Date.now();
  const touch = (type, time, ...touchPoints) =>
    screen.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: (start + time) / 1000 });
  await touch("touchStart", 0, from);
  await page.waitForTimeout(rest);
  for (const part of [0.25, 0.5, 0.75, 1]) {
    const finger = { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part };
    await touch("touchMove", rest + 40 * part, finger);
  }
  // A finger that is still moving flings the page, and the next tap only stops that.
  await page.waitForTimeout(150);
  await touch("touchEnd", rest + 190);
}

/** The finger rests for a moment, and then moves. */
export const touchDrag = ({ page }, from, to) => stroke(page, from, to, 280);

/** The finger moves at once, as it does to scroll. */
export const swipe = ({ page }, from, to) => stroke(page, from, to, 0);

/** Two fingers move apart, or together if `factor` is under 1, about a place. */
export async function pinch({ page }, { x, y }, factor) {
  const screen = await page.context().newCDPSession(page);
  const fingers = (spread) => [-spread, spread].map((offset, id) => ({ x: x + offset, y, id }));
  await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers(40) });
  for (const part of [0.25, 0.5, 0.75, 1]) {
    await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: fingers(40 * factor ** part) });
  }
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}
