// The phones, browsers and hosts that people have. iOS is a mock of what WebKit and MDN say of it.
import { expect, test } from "./app.js";
import { release } from "./releases.js";

const ADVICE = /Add to Home Screen/;

test("an update arrives in mid-game only when asked for, and half of one leaves the old release working", async ({
  app,
  page,
  site,
}, info) => {
  const next = await release("next", info);
  const isNext = () => page.locator("meta[name=release]").count();
  const check = () =>
    page.evaluate(async () => {
      const registration = await (await navigator.serviceWorker.ready).update();
      const worker = registration.installing;
      if (worker?.state === "installing") await new Promise((changed) => (worker.onstatechange = changed));
      return worker?.state;
    });

  await app.roll("Belle Epoque");
  await app.advanceTo(/turn 2/);
  await app.offlineReady();
  await page.evaluate(() => caches.open("another-site").then(() => {}));
  Object.assign(site, { folder: next, withheld: /wasm$/ });
  expect(await check()).toBe("redundant");
  site.withheld = /./;
  await app.reloadUnchanged();
  expect(await isNext()).toBe(0);

  site.withheld = null;
  await check();
  await expect(app.button("Update")).toBeVisible();
  await app.tap("Later");
  await app.advanceTo(/turn 3/);
  await expect(app.button("Update")).toBeHidden();
  await page.reload();
  await expect(app.button("Update")).toBeVisible();
  expect(await isNext()).toBe(0);
  await app.tap("Update");
  await expect.poll(() => isNext().catch(() => 0)).toBe(1);
  await expect(app.main).toHaveText(/turn 3/);
  const names = await page.evaluate(() => caches.keys());
  expect([names.length, names.includes("another-site")]).toEqual([2, true]);
});

test("a deleted offline copy is rebuilt by the next visit", async ({ app, page, site }) => {
  const countFiles = async () => {
    const [name] = await caches.keys();
    return name ? (await (await caches.open(name)).keys()).length : 0;
  };
  await app.roll("Piquet");
  await app.offlineReady();
  const files = await page.evaluate(countFiles);
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await page.reload();
  await expect.poll(() => page.evaluate(countFiles)).toBe(files);
  site.withheld = /./;
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  await app.reloadUnchanged();
  await expect(app.map).toBeVisible();
});

test("the failure page's Reload takes the release that mends it", async ({ other, site }, info) => {
  site.folder = await release("broken", info, "This is not WebAssembly.");
  await other.page.goto(site.url);
  await other.page.evaluate(() => navigator.serviceWorker.register("sw.js").then(() => {}));
  await other.offlineReady();
  await other.page.reload();
  await expect(other.alert).toContainText("Sandtable could not start");
  site.folder = "dist";
  await other.tap("Reload");
  await expect(other.button("Roll Piquet")).toBeVisible();
});

test("a browser that is too old is told so, and which would do", async ({ other, site }) => {
  await other.page.addInitScript(() => (CSS.supports = (style) => !style.includes("color-mix")));
  await other.page.goto(site.url);
  await expect(other.alert).toContainText(/too old for Sandtable\. It needs Safari or iOS 16\.4, Chrome 111/);
  await expect(other.alert).not.toContainText("connection");
});

test.describe("on an iPhone", () => {
  test.use({ userAgent: "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Safari/604.1" });

  test("in a tab, installing is explained once, and storage is asked to persist", async ({ app, page }) => {
    await page.addInitScript(() => (navigator.storage.persist = async () => (window.asked = true)));
    await app.home();
    await expect(page.getByText(ADVICE)).toBeVisible();
    await app.tap("Got it");
    await page.reload();
    await app.tap("Roll Piquet");
    await app.follow("Home");
    await expect(page.getByText(ADVICE)).toBeHidden();
    expect(await page.evaluate(() => window.asked)).toBe(true);
  });

  test("in a tab, a game opened by link has that advice too", async ({ app, page, other }) => {
    await other.roll("Belle Epoque");
    await page.goto(await other.link());
    await expect(page.getByText(ADVICE)).toBeInViewport();
    await app.tap("Got it");
    await expect(page.getByText(ADVICE)).toBeHidden();
  });

  test("installed, it has no such advice, and files leave by the share sheet", async ({ app, page }) => {
    await page.addInitScript(() => {
      window.sent = [];
      navigator.standalone = true;
      navigator.share = async ({ files }) => {
        if (window.refusal) throw new DOMException("no", window.refusal);
        const [file] = files;
        window.sent.push([file.name.split(".").pop(), file.type, file.size > 1000]);
      };
    });
    let downloads = 0;
    page.on("download", () => downloads++);
    await app.home();
    await expect(page.getByText(ADVICE)).toBeHidden();
    await app.roll("Belle Epoque");
    await app.tap("Share");
    for (const name of ["Export", "Map as SVG", "Map as PNG"]) await app.tap(name);
    await expect
      .poll(() => page.evaluate(() => window.sent))
      .toEqual([
        ["json", "application/json", true],
        ["svg", "image/svg+xml", true],
        ["png", "image/png", true],
      ]);
    expect(downloads).toBe(0);

    await page.evaluate(() => (window.refusal = "AbortError"));
    await app.tap("Send link");
    await expect(app.alert).toHaveCount(0);
    await page.evaluate(() => (window.refusal = "NotAllowedError"));
    await app.tap("Export");
    await expect(app.alert).toContainText("would not take the file");
  });

  test("a wake lock that is refused or taken back is asked for again at the next tap", async ({ app, page }) => {
    await app.roll("Belle Epoque");
    await page.addInitScript(() => {
      let isTapped = false;
      addEventListener("pointerdown", () => (isTapped = true), true);
      window.locks = [];
      navigator.wakeLock.request = async () => {
        if (!isTapped) throw new DOMException("no", "NotAllowedError");
        window.locks.push({ released: false, release() {} });
        return window.locks.at(-1);
      };
    });
    const locks = () => page.evaluate(() => window.locks.length);
    await app.reloadUnchanged();
    expect(await locks()).toBe(0);
    await app.advance();
    await app.advance();
    expect(await locks()).toBe(1);
    await page.evaluate(() => (window.locks[0].released = true));
    await app.advance();
    await expect.poll(locks).toBe(2);
  });
});
