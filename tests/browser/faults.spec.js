import { execFileSync } from "node:child_process";
import { cp, readFile, readdir, rename, writeFile } from "node:fs/promises";
import { App, expect, test } from "./app.js";

test("with storage blocked, play goes on, a notice says so, and export works", async ({ app, page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("no", "SecurityError");
      },
    }),
  );
  await app.roll("Belle Epoque");
  await app.advanceTo(/turn 2/);
  await expect(app.alert).toContainText("blocks storage, so your game is not saved");
  await app.follow("Home");
  await page.getByRole("link", { name: /Resume/ }).click();
  await expect(app.main).toHaveText(/turn 2/);
  expect((await app.exported()).games[0].game.BelleEpoque.phase.Turn.number).toBe(1);
});

test("with storage full, no game is lost and no other site's key is touched", async ({ app, page }) => {
  await app.roll("Piquet");
  const [address, map] = [page.url(), await app.drawing()];
  const fillers = await page.evaluate(() => {
    let count = 0;
    for (let size = 1 << 20; size >= 1;) {
      try {
        localStorage.setItem(`other:${count}`, "x".repeat(size));
        count++;
      } catch {
        size >>= 1;
      }
    }
    return count;
  });
  await app.roll("Three Table Battle");
  await expect(app.alert).toContainText("storage is full, so your game is not saved");
  expect(JSON.parse((await app.download("Back up now")).bytes).games).toHaveLength(2);
  expect(Object.keys(await app.storage()).filter((key) => key.startsWith("other:"))).toHaveLength(fillers);
  await page.evaluate(() => localStorage.removeItem("other:0"));
  await app.advance();
  await expect(app.alert).toHaveCount(0);
  await app.reloadUnchanged();
  await page.goto(address);
  await expect.poll(() => app.drawing()).toBe(map);
});

test("a damaged save is kept and can be downloaded, a newer one is left alone, and the others open", async ({
  app,
  page,
}) => {
  await app.roll("Piquet");
  const [[key, record]] = Object.entries(await app.storage());
  const planted = { "sandtable:game:1": record.slice(0, -50), "sandtable:game:2": '{"format":99}\nlater' };
  await page.evaluate((planted) => void Object.assign(localStorage, planted), planted);
  await page.goto(`${app.site.url}#/game/2`);
  await expect(app.alert).toContainText("newer version");
  await page.goto(`${app.site.url}#/game/1`);
  await expect(app.alert).toContainText("This save is damaged");
  await app.tap("Manage A damaged game");
  expect(JSON.parse((await app.download("Download")).bytes)).toEqual([
    ["sandtable:game:1", planted["sandtable:game:1"]],
  ]);
  await app.close();
  await page.getByRole("link", { name: /Resume/ }).click();
  await expect(app.map).toBeVisible();
  expect(await app.storage()).toEqual({ [key]: record, ...planted });
});

test("a bad file, a newer one and one over a limit each name their cause and change nothing", async ({ app, page }) => {
  await app.roll("Belle Epoque");
  const [file, stored] = [await app.exported(), await app.storage()];
  const changed = (change) => {
    const copy = structuredClone(file);
    change(copy.games[0], copy.games[0].game.BelleEpoque.forces.south);
    return JSON.stringify(copy);
  };
  for (const [content, cause] of [
    ["hello", "not a Sandtable file"],
    [JSON.stringify(file).slice(0, 500), "cut short"],
    [JSON.stringify({ ...file, format: 99 }), "newer version"],
    [JSON.stringify(file, null, 2).replace('"format": 2', '"format": two'), "out of place, on line 3"],
    [
      Buffer.from(
        changed((game) => (game.name = "Eckmühl")),
        "latin1",
      ),
      "Save it as UTF-8",
    ],
    [Buffer.from(JSON.stringify(file), "utf16le"), "Save it as UTF-8"],
    [changed((game) => (game.name = "x".repeat(61))), "60 characters"],
    [changed((_, force) => (force.units = Array(201).fill(force.units[0]))), "200 units"],
    [changed((game) => (game.journal[0].title = "x".repeat(2 << 20))), "2 MB"],
    [" ".repeat((32 << 20) + 1), "32 MB"],
  ]) {
    await app.import(content);
    await expect(app.alert).toContainText(cause);
    await app.tap("Dismiss");
  }
  await page.goto(`${app.site.url}${(await readFile("tests/browser/newer.link", "utf8")).trim()}`);
  await expect(app.alert).toContainText("This link is from a newer version");
  expect(await app.storage()).toEqual(stored);
});

test("two tabs on one game never overwrite each other", async ({ app, page, context, site }) => {
  await app.roll("Belle Epoque");
  const [watching, deaf] = [new App(await context.newPage(), site), new App(await context.newPage(), site)];
  await deaf.page.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
  for (const tab of [watching, deaf]) await tab.page.goto(page.url());
  await expect(deaf.main).toHaveText("Start the battle");
  await app.advanceTo(/turn 2/);
  await expect(watching.main).toHaveText(/turn 2/);
  await expect(watching.alert).toContainText("changed in another tab");
  await deaf.advance();
  await expect(deaf.alert).toContainText("that tap was not made");
  await app.reloadUnchanged();
});

test("an update arrives in mid-game only when asked for, and half of one leaves the old release working", async ({
  app,
  page,
  site,
}, info) => {
  const next = info.outputPath("next");
  await cp("dist", next, { recursive: true });
  const wasm = (await readdir(next)).find((name) => name.endsWith(".wasm"));
  await rename(`${next}/${wasm}`, `${next}/next-${wasm}`);
  const html = await readFile(`${next}/index.html`, "utf8");
  await writeFile(`${next}/index.html`, `${html.replaceAll(wasm, `next-${wasm}`)}<meta name="release" content="next">`);
  execFileSync("bash", ["scripts/finish-dist", next]);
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
  await app.advanceTo(/turn 3/);
  expect(await isNext()).toBe(0);
  await app.tap("Update");
  await expect.poll(() => isNext().catch(() => 0)).toBe(1);
  await expect(app.main).toHaveText(/turn 3/);
  const names = await page.evaluate(() => caches.keys());
  expect([names.length, names.includes("another-site")]).toEqual([2, true]);
});

test.describe("on an iPhone in a tab", () => {
  test.use({ userAgent: "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Safari/604.1" });

  test("installing is explained once, and storage is asked to persist", async ({ app, page }) => {
    await page.addInitScript(() => (navigator.storage.persist = async () => (window.asked = true)));
    await app.home();
    await expect(page.getByText(/Add to Home Screen/)).toBeVisible();
    await app.tap("Got it");
    await page.reload();
    await app.tap("Roll Piquet");
    await app.follow("Home");
    await expect(page.getByText(/Add to Home Screen/)).toBeHidden();
    expect(await page.evaluate(() => window.asked)).toBe(true);
  });
});
