// Rules pages, print-outs and cut-outs state the game being played, and hold only their reader's secrets.
import { SYSTEMS, expect, test } from "./app.js";

const pagesOf = (pdf) => pdf.toString("latin1").match(/\/Type \/Page\b/g).length;

test("Belle Epoque's Rules, print-out and cut-outs have the game's own strengths and cards", async ({ app, page }) => {
  const renameCard = async (from, to) => {
    await app.tap("Chance cards");
    await page.getByRole("group", { name: from }).getByLabel("Name").fill(to);
    await page.keyboard.press("Enter");
    await app.close();
  };
  await app.options("Belle Epoque");
  await renameCard("No Event", "Sea Fret");
  await app.tap("Strength points");
  await app.tap("Infantry: less");
  await app.close();
  await app.main.click();
  await expect(app.map).toBeVisible();
  const game = page.url();
  await app.options("Belle Epoque");
  await renameCard("Sea Fret", "Heatwave");

  for (const tab of ["rules", "print", "cut-outs"]) {
    await page.goto(`${game}/${tab}`);
    await expect(page.locator("main")).toContainText("Sea Fret");
    await expect(page.locator("main")).toContainText("1d3 units");
    await expect(page.locator("main")).not.toContainText("Heatwave");
  }
  await page.goto(`${game}/print`);
  const infantry = page.getByRole("row", { name: /^1st .*Infantry/ });
  await expect(infantry.first().locator(".box")).toHaveCount(3);
  await page.goto(`${game}/rules`);
  await expect(page.getByRole("row", { name: /^Infantry 3$/ })).toBeVisible();
  await page.getByLabel("Search the rules").fill("sea fret");
  await expect(page.getByRole("row", { name: /Sea Fret/ })).toBeVisible();
  await page.getByLabel("Search the rules").fill("heatwave");
  await expect(page.getByText("No rule has those words.")).toBeVisible();
});

test("Piquet's reference sheet is two sides of A4 or Letter, with the game's house rules", async ({ app, page }) => {
  await app.options("Piquet");
  await app.tap("Sequence deck");
  await app.tap("March: more");
  await app.tap("March: more");
  await app.close();
  await app.main.click();
  await app.follow("Rules");
  await app.follow("Reference sheet to print");
  await expect(page.getByRole("row", { name: /^March 5 / })).toBeVisible();
  for (const format of ["A4", "Letter"]) expect(pagesOf(await page.pdf({ format })), format).toBe(2);

  await page.goto(page.url().replace(/sheet$/, "print"));
  await expect(page.getByRole("heading", { name: /^Piquet reference sheet/ })).toHaveCount(2);
});

test("a Three Table print-out has the typed names, and a map's file names its table", async ({ app, page }) => {
  await app.roll("Three Table Battle");
  await app.follow("Forces");
  await app.tap("Name units and commanders");
  const fields = await app.dialog.getByRole("textbox").all();
  for (const [index, field] of fields.slice(0, 4).entries()) {
    await field.fill(`Typed ${index}`);
    await page.keyboard.press("Enter");
  }
  await app.close();
  await app.tap("Share");
  const { name, bytes } = await app.download("Map as SVG");
  expect(name).toMatch(/centre/i);
  expect(bytes.toString()).toMatch(/<text[^>]*>[^<]*Centre table/);
  await app.tap("Print");
  for (let index = 0; index < 4; index++) await expect(page.locator("main")).toContainText(`Typed ${index}`);
  // A browser repeats a table's head on each page that it runs onto.
  await expect(page.locator(".unit-list thead").first()).toContainText("French");
  await expect(page.locator(".unit-list:not(:has(thead))")).toHaveCount(0);
});

test("a print-out holds no secret unasked, and a side's briefing holds its own", async ({ app, page }) => {
  const code = page.getByRole("img", { name: "QR code" });
  await page.setViewportSize({ width: 390, height: 720 });
  await app.roll("Piquet");
  const hands = {};
  for (const side of ["French", "British"]) {
    await app.lift(side, "hand");
    hands[side] = (await page.locator(".acad").allTextContents()).join(" ").match(/\d+ chips?/g);
  }
  expect(hands.French).not.toEqual(hands.British);
  const chips = async () => (await page.getByRole("cell").allTextContents()).join(" ").match(/\d+ chips?/g);

  await app.shareWhole();
  await expect(page.getByText("holds both sides’ secrets")).toBeInViewport({ ratio: 1 });
  await app.tap("Print");
  await expect(page.getByText("The QR code of the whole game holds both")).toBeVisible();
  await expect(code).toHaveCount(0);
  expect(await chips()).toBeNull();
  await page.getByLabel("Print it all the same").check();
  await page.emulateMedia({ media: "print" });
  await expect(code).toBeVisible();
  await expect(page.getByText("The QR code of the whole game holds both")).toBeVisible();
  await page.emulateMedia({ media: null });

  await app.tap("British briefing");
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("heading", { name: "British briefing" })).toBeVisible();
  expect(await chips()).toEqual(hands.British);
  await expect(code).toBeVisible();
  await page.emulateMedia({ media: null });
  await page.goBack();
  await page.goForward();
  await expect(page.getByRole("heading", { name: "British order of battle" })).toBeVisible();
  expect(await chips()).toBeNull();
});

test("no word in a table of the rules is broken across lines", async ({ app, page }) => {
  const brokenWords = (cells) =>
    cells.flatMap((cell) =>
      [...cell.childNodes]
        .filter((node) => node instanceof Text)
        .flatMap((text) =>
          [...text.data.matchAll(/\p{L}+/gu)].flatMap(({ 0: word, index }) => {
            const range = new Range();
            range.setStart(text, index);
            range.setEnd(text, index + word.length);
            return range.getClientRects().length > 1 ? [word] : [];
          }),
        ),
    );
  await page.setViewportSize({ width: 320, height: 720 });
  for (const system of SYSTEMS) {
    await app.home();
    await app.follow(`${system} Rules`);
    const cells = page.locator("th, td");
    await expect(cells.first()).toBeVisible();
    expect(await cells.evaluateAll(brokenWords), system).toEqual([]);
    await page.addStyleTag({ content: "th, td { word-break: break-all }" }).then(async (style) => {
      expect(await cells.evaluateAll(brokenWords), "the check sees a break").not.toEqual([]);
      await style.evaluate((element) => element.remove());
    });
  }
});
