import { createHash } from "node:crypto";
import { readFile, readdir } from "node:fs/promises";
import { createRequire } from "node:module";
import { prepareZXingModule, readBarcodes } from "zxing-wasm/reader";
import { SYSTEMS, expect, test } from "./app.js";

test.use({ deviceScaleFactor: 2 });

// The decoder is given its own WebAssembly, which it would otherwise fetch.
const wasmBinary = await readFile(createRequire(import.meta.url).resolve("zxing-wasm/reader/zxing_reader.wasm"));
prepareZXingModule({ overrides: { wasmBinary } });

for (const system of SYSTEMS) {
  test(`${system}: its file, its link and its QR code each open the same game elsewhere`, async ({
    app,
    page,
    other,
  }) => {
    await app.roll(system);
    const [file, link, map] = [await app.exported(), await app.link(), await app.drawing()];
    await app.shareWhole();
    const [code] = await readBarcodes(await page.getByRole("img", { name: "QR code" }).screenshot());
    expect(Number(JSON.parse(code.extra).Version)).toBeLessThanOrEqual(30);

    await other.import(JSON.stringify(file));
    expect(await other.exported()).toEqual(file);
    for (const address of [link, link, code.text]) {
      await other.home();
      await other.page.goto(address);
      expect(await other.drawing()).toBe(map);
    }
    // A link that is opened twice makes one game. The QR code is another link if the first had room for the journal.
    expect(await other.savedGames()).toBe(1 + new Set([link, code.text]).size);
  });
}

test("a link opens as people paste it, and a damaged one opens nothing", async ({ app, other }) => {
  await app.roll("Belle Epoque");
  const link = await app.link();
  for (const damaged of [
    link.slice(0, -30),
    link.slice(0, -40) + (link.at(-40) === "A" ? "B" : "A") + link.slice(-39),
  ]) {
    await other.page.goto(damaged);
    await expect(other.alert).toContainText("This link is damaged");
  }
  expect(await other.savedGames()).toBe(0);
  await other.tap("Open a link");
  await other.page
    .getByLabel(/Paste a link/)
    .fill(`Try (“${link.replace(/.{70}/g, "$& ").replace("#", "%23")}”). Bring dice.`);
  expect(await other.drawing()).toBe(await app.drawing());
});

test("a link suits a chat message, has the journal only if asked, and says when it cannot be sent", async ({
  app,
  page,
  other,
}) => {
  await page.addInitScript(() => (navigator.share = () => Promise.reject(new DOMException("no", "NotAllowedError"))));
  await app.roll("Piquet");
  await app.advanceTo(/Roll initiative/);
  for (let taps = 0; taps < 15; taps++) await app.advance();
  const [link, { journal }] = [await app.link(), (await app.exported()).games[0]];
  expect(link.length).toBeLessThan(2000);
  expect(link).not.toMatch(/[\w-]{300}/);

  await app.shareWhole();
  await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
  await page.getByLabel("Put the journal in the link").check();
  await expect(page.getByText("too long for some chat apps")).toBeVisible();
  await other.page.goto(await page.getByRole("textbox", { name: "Link" }).inputValue());
  expect((await other.exported()).games[0].journal).toEqual(journal);
  await app.tap("Send link");
  await expect(app.alert).toContainText("could not send the link");
});

test("a link opened again after playing on says so, and can be opened as it was sent", async ({ app, other }) => {
  await app.roll("Belle Epoque");
  const link = await app.link();
  await other.page.goto(link);
  await other.advanceTo(/turn 2/);
  await other.home();
  await other.page.goto(link);
  await expect(other.page.getByText("This is your later position")).toBeVisible();
  await expect(other.main).toHaveText(/turn 2/);
  await other.tap("Open it as sent");
  await expect(other.main).toHaveText("Start the battle");
  expect(await other.savedGames()).toBe(2);
});

test("a briefing is read-only, and has none of the other side's secrets in its data", async ({ app, other }) => {
  await app.roll("Piquet");
  await app.tap("Share");
  await app.tap("British briefing");
  await app.page.getByLabel("Put the journal in the link").check();
  await other.page.goto(await app.page.getByRole("textbox", { name: "Link" }).inputValue());
  await other.tap("Show British hand");
  await expect(other.page.locator(".acad")).toHaveCount(5);
  await expect(other.button("Show French hand").or(other.main)).toHaveCount(0);
  const [{ game, journal }] = (await other.exported()).games;
  expect(game.Piquet.deal).toEqual({ hands: { south: [], north: expect.any(Array) } });
  const secrets = journal.flatMap((page) => page.entries).filter((entry) => entry.secret);
  expect(new Set(secrets.map((entry) => entry.side))).toEqual(new Set(["North"]));
});

test("everything is exported, and importing adds without overwriting, however the file was saved", async ({
  app,
  other,
}) => {
  await app.options("Piquet");
  await app.tap("Units to each ACAD card: more");
  await app.roll("Piquet");
  await app.roll("Belle Epoque");
  await app.home();
  await app.tap("Settings");
  const text = (await app.download("Export everything")).bytes.toString();
  await other.roll("Three Table Battle");
  await other.import(Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le"), "backup.txt");
  await expect(other.page.getByText("Imported 2 games")).toBeVisible();
  await other.import(text);
  await expect(other.page.getByText("You already had 2 games")).toBeVisible();
  expect(await other.savedGames()).toBe(3);
  await other.options("Piquet");
  await expect(other.page.locator("output").first()).toHaveText("5");
});

test("names stay text on screen, in a downloaded map and in print", async ({ app, page, other }) => {
  const name = `<b id="x">"A&B" 🐷 نابليون</b>`;
  await app.roll("Three Table Battle");
  await app.tap("Game menu");
  await page.getByLabel("Name").fill(name);
  await app.tap("Sides, table and solo");
  await page.getByLabel("Name of the south side").fill(name);
  await page.keyboard.press("Enter");
  await app.close();
  await expect(page.locator("#app h1")).toHaveText(name);
  await app.tap("Share");
  const svg = (await app.download("Map as SVG")).bytes.toString();
  await other.page.goto(`data:image/svg+xml,${encodeURIComponent(svg)}`);
  // Its Arabic is set apart from the words round it.
  const isolated = `\u2068${name}\u2069`;
  await expect(other.page.getByText(`${isolated} baseline`)).toHaveCSS("fill", "rgb(40, 80, 143)");
  const png = (await app.download("Map as PNG")).bytes;
  expect([png.toString("ascii", 1, 4), png.readUInt32BE(16)]).toEqual(["PNG", 2000]);
  await app.tap("Print");
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("heading", { name: `${isolated} order of battle` })).toBeVisible();
  await expect(page.locator("svg.map")).toHaveCount(3);
  await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
  expect(await page.locator(".box").count()).toBeGreaterThanOrEqual(42);
  await expect(page.locator("#x")).toHaveCount(0);
});

test("the tiles and the decks print to be cut out", async ({ app, page }) => {
  for (const [system, tiles, cards] of [
    ["Belle Epoque", 12, 30],
    ["Piquet", 0, 38 + 52 + 11],
  ]) {
    await app.options(system);
    await app.follow("Cut-outs to print");
    await expect(page.locator(".playing-card")).toHaveCount(cards);
    await expect(page.locator("svg.map")).toHaveCount(tiles);
  }
});

test("a game too large for a QR code says so, and still has its link and its file", async ({ app, page }) => {
  await app.roll("Piquet");
  const file = await app.exported();
  let named = 0;
  const noise = () => createHash("sha256").update(String(named++)).digest("base64");
  const { south, north } = file.games[0].game.Piquet.battle.forces;
  for (const unit of [...south.units, ...north.units]) unit.name = noise();
  await app.import(JSON.stringify(file));
  await app.shareWhole();
  await expect(app.dialog).toContainText("too large for a QR code");
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(/#\/link\//);
});

test("the stored library of format 1 opens in the browser", async ({ app, page }) => {
  await app.home();
  const library = JSON.parse(await readFile("tests/format-1/library.json"));
  await page.evaluate((library) => Object.assign(localStorage, library) && undefined, library);
  await page.reload();
  const games = (await readdir("tests/format-1")).filter((name) => name.endsWith(".link"));
  expect(await app.savedGames()).toBe(games.length);
  for (const address of await page.locator(".saved-games a").evaluateAll((links) => links.map((link) => link.href))) {
    await page.goto(`${address}/map`);
    await expect(app.map).toBeVisible();
    if (await app.dialog.isVisible()) await app.tap("Roll the rest for me");
    await app.follow("Forces");
  }
});

test("a game of format 1 that waits for a typed roll asks for it, and ends as it would have", async ({
  app,
  page,
  other,
}) => {
  const outcomes = JSON.parse(await readFile("tests/format-1/waiting/outcomes.json"));
  const { faces, game } = outcomes["piquet-shot"];
  await app.setRoller("I roll everything");
  await app.import(await readFile("tests/format-1/waiting/piquet-shot.json"));
  await expect(app.dialog).toContainText("target’s DD");
  await page.reload();
  await app.type(...faces);
  await expect(app.dialog).toBeHidden();
  // The outcome is in format 1 too, so another device opens it to bring it up to date.
  await other.import(JSON.stringify({ app: "sandtable", format: 1, games: [{ name: "Outcome", game, journal: [] }] }));
  expect((await app.exported()).games[0].game).toEqual((await other.exported()).games[0].game);
});
