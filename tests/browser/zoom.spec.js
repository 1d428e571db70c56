// Zooming and panning the map, by fingers and by buttons.
import { expect, test } from "./app.js";
import { middle, pinch, swipe, touchDrag } from "./touch.js";

const view = async (app) => (await app.map.getAttribute("viewBox")).split(" ").map(Number);
const scale = async (app, whole) => whole[2] / (await view(app))[2];

async function piquetInPlay(app) {
  await app.roll("Piquet");
  await app.advanceTo(/Roll initiative/);
  await app.follow("Map");
  return view(app);
}

test("a pinch over a counter zooms, a swipe pans, and neither moves the counter", async ({ app, page }) => {
  const whole = await piquetInPlay(app);
  const counter = app.map.locator(".grip").first();
  const stored = await app.storage();
  const before = await middle(counter);
  await pinch(app, { x: before.x + 40, y: before.y }, 3);
  await expect.poll(() => scale(app, whole)).toBeCloseTo(3, 1);
  expect((await counter.boundingBox()).width).toBeGreaterThan(44);

  const top = (await view(app))[1];
  const from = await middle(app.map);
  await swipe(app, from, { x: from.x, y: from.y + 60 });
  await expect.poll(async () => (await view(app))[1]).toBeLessThan(top - 40);
  await pinch(app, from, 0.25);
  await expect.poll(() => view(app)).toEqual(whole);
  await expect(app.dialog).toHaveCount(0);
  expect(await app.storage()).toEqual(stored);
  expect(await page.evaluate(() => [scrollY, visualViewport.scale])).toEqual([0, 1]);
});

test("a counter follows the finger on a zoomed map, which stays where it is", async ({ app }) => {
  const whole = await piquetInPlay(app);
  const counter = app.map.locator(".grip").first();
  await pinch(app, await middle(counter), 2);
  await expect.poll(() => scale(app, whole)).toBeCloseTo(2, 1);
  const [frame, from] = [await view(app), await middle(counter)];
  await touchDrag(app, from, { x: from.x + 30, y: from.y - 80 });
  await expect.poll(async () => Math.abs((await middle(counter)).y - (from.y - 80))).toBeLessThan(8);
  expect(await view(app)).toEqual(frame);
});

test("buttons zoom and pan, in play and in the editor, where a pinch does too", async ({ app }) => {
  for (const open of [piquetInPlay, () => app.roll("Three Table Battle").then(() => app.drawTable())]) {
    await open(app);
    const whole = await view(app);
    await app.tap("Zoom");
    await app.tap("Zoom in");
    await expect.poll(() => scale(app, whole)).toBeCloseTo(3.5, 1);
    const [left, top] = await view(app);
    await app.tap("Look left");
    await app.tap("Look down");
    await expect
      .poll(async () => (await view(app)).slice(0, 2).map((it, axis) => Math.sign(it - [left, top][axis])))
      .toEqual([-1, 1]);
    await app.tap("Zoom");
    await expect.poll(() => view(app)).toEqual(whole);
    await app.page.evaluate(() => scrollTo(0, 0));
    await pinch(app, await middle(app.map), 2);
    await expect.poll(() => scale(app, whole)).toBeCloseTo(2, 1);
  }
});

test("a tablet has its key folded away until it is asked for", async ({ app, page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await app.roll("Piquet");
  await expect(app.map.locator("text.key")).toHaveCount(0);
  await app.tap("Key");
  await expect(app.map.locator("text.key").last()).toHaveText("North");
});
