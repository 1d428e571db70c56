// Photos: adding them, keeping them, and taking them to another phone and to a blog.
import { expect, test } from "./app.js";
import { WHERE, photo, unzip } from "./photos.js";

const add = (app, files) => app.page.getByLabel("Add a photo").setInputFiles(files);
const shown = (app) => app.dialog.locator("img");

async function added(app, files, words) {
  await add(app, files);
  await expect(app.page.getByText(words)).toBeVisible({ timeout: 150_000 });
}

async function inTurn1(app) {
  await app.roll("Six units");
  await app.advanceTo(/turn 2/);
}

async function openReport(app) {
  await app.tap("Game menu");
  await app.dialog.getByRole("button", { name: "Battle report" }).click();
  await expect(app.dialog).toContainText("Orders of battle");
}

/** The heading that each photo is under. */
const headings = (app) =>
  app.dialog.locator(".report").evaluate((report) => {
    const all = [...report.querySelectorAll("h2, h3, img")];
    const above = (image) => all.slice(0, all.indexOf(image)).findLast((it) => it.tagName !== "IMG");
    return all.filter((it) => it.tagName === "IMG").map((image) => above(image).textContent.split(":")[0]);
  });

/** Scrolls to each photo in turn, and gives the most that were loaded at once. */
async function lookAtEach(app, number) {
  await expect(shown(app)).toHaveCount(number);
  let most = 0;
  for (const image of await shown(app).all()) {
    await image.evaluate((it) => it.scrollIntoView());
    await expect(image).toHaveJSProperty("naturalWidth", 1600);
    most = Math.max(most, await app.dialog.locator("img[src]").count());
  }
  return most;
}

const clipboard = (page, type) =>
  page.evaluate(async (type) => (await (await navigator.clipboard.read())[0].getType(type)).text(), type);

test("a photo goes under this turn with no other tap, upright and with no trace of its place", async ({
  app,
  page,
}) => {
  await inTurn1(app);
  await added(app, await photo(page, 1, { orientation: 6 }), "1 photo added to turn 1");
  await app.tap("Undo");
  await app.tap("Redo");
  await page.reload();
  await app.follow("Map");
  await app.tap("Replay");
  await app.tap("Later");
  await shown(app).scrollIntoViewIfNeeded();
  await expect(shown(app)).toHaveJSProperty("naturalHeight", 1600);
  await expect(shown(app)).toHaveJSProperty("naturalWidth", 1200);
  await app.close();

  await app.shareWhole();
  await expect(app.dialog).toContainText(/no photos|cannot hold photos/);
  const { name, bytes } = await app.download("Export");
  expect([name.endsWith(".zip"), unzip(bytes).size]).toEqual([true, 2]);
  expect([bytes.includes(WHERE), bytes.includes("Exif")]).toEqual([false, false]);
});

test("photos that are added afterwards fall into their turns, and can be moved and captioned", async ({
  app,
  page,
}) => {
  const at = (minutes) => new Date(Date.UTC(2026, 4, 21, 19, minutes));
  await page.clock.setFixedTime(at(10));
  await inTurn1(app);
  await page.clock.setFixedTime(at(20));
  await app.advance();
  await page.clock.setFixedTime(at(30));
  await app.concede("Red");
  const files = [];
  for (const minutes of [25, 35, 5, 15]) files.push(await photo(page, minutes, { taken: at(minutes) }));
  await added(app, files, "4 photos added to their turns");
  await openReport(app);
  expect(await headings(app)).toEqual(["The scenario", "Turn 1", "Turn 2", "The final position"]);

  await app.tap("Edit the report");
  await page.getByRole("combobox", { name: "It goes with" }).first().selectOption({ label: "Turn 2" });
  const first = page.locator(".passage:has(img)").first();
  await first.getByRole("textbox", { name: "Caption" }).fill("The <b>guns</b>");
  await page.getByRole("button", { name: "Remove" }).last().click();
  await app.tap("Done");
  expect(await headings(app)).toEqual(["Turn 1", "Turn 2", "Turn 2"]);
  await expect(page.getByRole("img", { name: "Photo. The <b>guns</b>" })).toBeAttached();

  await page.reload();
  await app.tap("Game menu");
  await app.tap("Photos");
  await app.tap("Put back");
  await expect(app.button("Remove")).toHaveCount(4);
});

test("a file that is no picture, an unknown format and a full store each say so, and lose nothing", async ({
  app,
  page,
}) => {
  await inTurn1(app);
  await added(app, await photo(page, 1), "1 photo added");
  await add(app, [
    { name: "list.txt", mimeType: "text/plain", buffer: Buffer.from("1st Brigade") },
    { name: "IMG_2.heic", mimeType: "image/heic", buffer: Buffer.from("\0\0\0\x18ftypheic") },
  ]);
  await expect(app.alert).toContainText(/“list.txt” was not added. That is not a picture.*“IMG_2.heic”.*cannot read/);

  // A browser aborts the transaction that it has no room for.
  await page.addInitScript(() => {
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (...values) {
      const request = put.apply(this, values);
      request.addEventListener("success", () => this.transaction.abort());
      return request;
    };
  });
  await page.reload();
  await add(app, await photo(page, 3));
  await expect(app.alert).toContainText("“IMG_3.jpg” was not added. This device has no room for more photos.");
  await openReport(app);
  await lookAtEach(app, 1);
});

test("a deleted game is put back with its photos", async ({ app, page }) => {
  await inTurn1(app);
  await added(app, await photo(page, 1), "1 photo added");
  await app.home();
  await app.tap("Manage Six units 1");
  await app.tap("Delete");
  await page.reload();
  await app.tap("Recently deleted");
  await app.tap("Put back Six units 1");
  await page
    .getByRole("link", { name: /Six units 1/ })
    .first()
    .click();
  await openReport(app);
  await lookAtEach(app, 1);
});

test("sixty photos are added, reloaded, backed up, restored and exported in each form", async ({
  app,
  other,
  page,
}) => {
  test.slow();
  await page.addInitScript(() => {
    const decode = HTMLImageElement.prototype.decode;
    let now = 0;
    HTMLImageElement.prototype.decode = function () {
      window.mostDecoding = Math.max(window.mostDecoding ?? 0, ++now);
      return decode.call(this).finally(() => now--);
    };
  });
  await inTurn1(app);
  const files = [];
  for (let number = 0; number < 60; number++) files.push(await photo(page, number));
  await added(app, files, "60 photos added to turn 1");
  expect(await page.evaluate(() => window.mostDecoding)).toBe(1);
  expect(JSON.stringify(await app.storage()).length).toBeLessThan(60_000);
  await page.reload();
  await app.home();
  await app.tap("Settings");
  const backup = await app.download("Export everything");
  expect(unzip(backup.bytes).size).toBe(61);

  await other.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await other.import(backup.bytes, backup.name);
  await openReport(other);
  expect(await lookAtEach(other, 60)).toBeLessThanOrEqual(6);
  const pictures = await other.dialog.locator("figure").count();
  const count = (text, pattern) => new Set(String(text).match(pattern)).size;
  const [embedded, marked] = [/data:image\/jpeg;base64,[^"]+/g, /\[Picture \d+: picture-\d+\.jpg]/g];
  expect(count((await other.download("Download as HTML")).bytes, embedded)).toBe(60);
  expect(unzip((await other.download("Download as Markdown")).bytes).size).toBe(pictures + 1);
  await other.tap("Copy for a blog");
  for (const [venue, button, type, pattern] of [
    ["WordPress", "Copy for WordPress", "text/html", embedded],
    ["Blogger", "Copy for Blogger", "text/html", marked],
    ["A forum", "Copy for a forum", "text/plain", marked],
  ]) {
    await other.tap(venue);
    await other.tap(button);
    await expect.poll(async () => count(await clipboard(other.page, type).catch(String), pattern)).toBe(pictures);
    await other.tap("Where you post");
  }
  await other.tap("A forum");
  const zip = unzip((await other.download("Download the pictures")).bytes);
  const named = (await clipboard(other.page, "text/plain")).match(/picture-\d+\.jpg/g);
  expect([...zip.keys()]).toEqual(["alt-text.txt", ...named]);
});
