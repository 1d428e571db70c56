import { readFile } from "node:fs/promises";
import { App, expect, test } from "./app.js";

test("with storage blocked, play goes on, a notice says so, and export works", async ({ app, page }) => {
  await page.addInitScript(() => {
    for (const storage of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, storage, {
        get() {
          throw new DOMException("no", "SecurityError");
        },
      });
    }
  });
  await app.roll("Belle Epoque");
  await app.advanceTo(/turn 2/);
  await expect(app.alert).toContainText("blocks storage, so your game is not saved");
  await app.follow("Home");
  await page.getByRole("link", { name: /Resume/ }).click();
  await expect(app.main).toHaveText(/turn 2/);
  expect((await app.exported()).games[0].game.BelleEpoque.battle.turn).toBe(1);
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
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await expect(app.alert).toBeInViewport({ ratio: 1 });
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
    change(copy.games[0], copy.games[0].game.BelleEpoque.battle.forces.south);
    return JSON.stringify(copy);
  };
  for (const [content, cause] of [
    ["hello", "not a Sandtable file"],
    [JSON.stringify(file).slice(0, 500), "cut short"],
    [JSON.stringify({ ...file, format: 99 }), "newer version"],
    [JSON.stringify(file, null, 2).replace('"format": 3', '"format": two'), "out of place, on line 3"],
    [
      Buffer.from(
        changed((game) => (game.name = "Eckmühl")),
        "latin1",
      ),
      "Save it as UTF-8",
    ],
    [Buffer.from(JSON.stringify(file), "utf16le"), "Save it as UTF-8"],
    [changed((game) => (game.name = "x".repeat(61))), "60 characters"],
    [changed((_, force) => (force.units = Array(252).fill(force.units[0]))), "250 units"],
    [changed((game) => (game.journal[0].title = "x".repeat(3 << 20))), "3 MB"],
    [Buffer.alloc((256 << 20) + 1, " "), "256 MB"],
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
