// Typing is never interrupted, and the focus stays where the player put it.
import { App, expect, test } from "./app.js";

test("a name that is being typed is kept when its dialog is closed by Escape", async ({ app, page }) => {
  await app.roll("Belle Epoque");
  await app.tap("Game menu");
  await page.getByRole("textbox", { name: "Name" }).fill("Mars-la-Tour");
  await page.keyboard.press("Escape");
  await app.settled();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Mars-la-Tour");
  await app.reloadUnchanged();
});

test("a field goes back to its value when a change is refused", async ({ app, page }) => {
  await app.options("Piquet");
  await app.tap("Sides, table and solo");
  const width = page.getByRole("textbox", { name: "Table width" });
  for (const refused of ["abc", "5", "5"]) {
    await width.fill(refused);
    await width.blur();
    await expect(app.alert).toBeVisible();
    await expect(width).toHaveValue("144");
  }
});

test("a table's size is read with its unit, from the number keyboard", async ({ app, page }) => {
  await app.options("Three Table Battle");
  await app.tap("Sides, table and solo");
  const width = page.getByRole("textbox", { name: "Table width" });
  await expect(width).toHaveAttribute("inputmode", "decimal");
  for (const [typed, read] of [
    ["8 ft", "96"],
    ['72"', "72"],
    ["59,5", "60"],
    ["1829", "60"],
  ]) {
    await width.fill("");
    await width.pressSequentially(typed);
    await width.press("Enter");
    await expect(width).toHaveValue(read);
  }
  await expect(app.alert).toContainText("“1829” is no table’s size in inches");
});

test("a piece's size is set in the units that the table is measured in", async ({ app, page }) => {
  await app.options("Piquet");
  await app.tap("Sides, table and solo");
  await app.tap("Centimetres");
  await page.getByRole("textbox", { name: "Table width" }).fill("180");
  await page.getByRole("textbox", { name: "Table depth" }).fill("120");
  await page.keyboard.press("Enter");
  await app.close();
  await app.main.click();
  await app.tap("Edit");
  await page
    .getByRole("button", { name: /^Choose the \w* ?hill/ })
    .first()
    .click();
  const sizes = (await app.dialog.innerText()).match(/(\d+\scm) by (\d+\scm)/).slice(1);
  await app.dialog.getByText("Change it by hand").click();
  const [width, depth] = ["Width", "Depth"].map((name) => page.getByRole("textbox", { name, exact: true }));
  await expect(width).toHaveValue(sizes[0]);
  await expect(depth).toHaveValue(sizes[1]);
  await width.fill("0.4 m");
  await page.keyboard.press("Enter");
  await expect(width).toHaveValue(/^40\scm$/);
});

test("a button that looks the same acts on what is there now", async ({ app, page }) => {
  await app.options("Piquet");
  const cards = page.locator(".stepper", { hasText: "Extra French cards" }).locator("output");
  for (const number of ["1", "2", "3"]) {
    await app.tap("Extra French cards: more");
    await expect(cards).toHaveText(number);
    await expect(app.button("Extra French cards: more")).toBeFocused();
  }
});

test("a search keeps its focus and its caret from key to key", async ({ app, page }) => {
  await app.home();
  await app.follow("Piquet Rules");
  const search = page.getByRole("searchbox");
  await search.pressSequentially("bunder");
  await expect(page.getByText("No rule has those words.")).toBeVisible();
  for (let letters = 0; letters < 5; letters++) await page.keyboard.press("ArrowLeft");
  await page.keyboard.type("l");
  await expect(search).toHaveValue("blunder");
  await expect(page.locator(".rule").first()).toContainText(/blunder/i);
});

test("a field that reports its change as Back removes it leaves the next screen working", async ({ app, page }) => {
  await app.options("Piquet");
  await page.getByRole("textbox", { name: "Keep these options under a name" }).pressSequentially("Club");
  await page.goBack();
  await app.tap("Roll Piquet");
  await expect(app.map).toBeVisible();
});

test("after a set's name is typed, the next tap and the next Tab go where they were aimed", async ({ app, page }) => {
  await app.options("Piquet");
  const name = page.getByRole("textbox", { name: "Keep these options under a name" });
  await name.pressSequentially("Club");
  expect((await app.download("Export house rules")).name).toMatch(/\.json$/);
  await name.press("Tab");
  await expect(app.button("Keep")).toBeFocused();
  await expect(name).toHaveValue("Club");
});

test("forgetting a set by keyboard does not hand the focus to the next one's button", async ({ app, page }) => {
  await app.options("Piquet");
  for (const name of ["A", "B"]) {
    await page.getByRole("textbox", { name: "Keep these options under a name" }).fill(name);
    await app.tap("Keep");
  }
  // The guard against a double tap may hold it for a moment, since it has come to lie under the finger.
  await expect(page.locator("[aria-disabled=true]")).toHaveCount(0);
  await app.button("Forget A").press("Enter");
  await expect(app.button("Forget A")).toBeHidden();
  await expect(app.button("Forget B")).not.toBeFocused();
  await page.keyboard.press("Enter");
  await expect(app.button("Forget B")).toBeVisible();
});

test("a half-typed name outlives the page being hidden, and another tab's writing", async ({ app, page, context }) => {
  await app.roll("Belle Epoque");
  await app.tap("Game menu");
  const name = page.getByRole("textbox", { name: "Name" });
  await name.fill("Mars-la");
  for (const hidden of [true, false])
    await page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  await page.evaluate(() => addEventListener("storage", () => (window.heard = true)));
  await new App(await context.newPage(), app.site).roll("Piquet");
  await page.waitForFunction(() => window.heard);
  await page.keyboard.type("-Tour");
  await expect(name).toHaveValue("Mars-la-Tour");
});

test("a unit that another tab removes while its name is typed takes no other unit's with it", async ({
  app,
  context,
}) => {
  const second = new App(await context.newPage(), app.site);
  await app.pasteArmy("1st Line\n2nd Line\n3rd Line");
  await second.page.goto(app.page.url());
  const names = app.page.locator(".army-row:not(.heading)").getByLabel("Name", { exact: true });
  await names.nth(1).fill("Old Guard");
  await second.tap("More for 2nd Line");
  await second.tap("Remove");
  await expect(names).toHaveCount(2);
  await app.page.reload();
  await expect(names).toHaveCount(2);
  expect(await names.evaluateAll((fields) => fields.map((field) => field.value))).toEqual(["1st Line", "3rd Line"]);
});

test("real dice are typed on the keyboard, and the prompt shows those already entered", async ({ app, page }) => {
  await app.roll("Piquet");
  await app.advanceTo(/Roll initiative/);
  await app.switchRoller("I roll during play");
  await app.advance();
  await expect(app.dialog).toContainText("roll a D20");
  await page.keyboard.type("17");
  await expect(app.dialog.locator(".entered .die")).toHaveText(["17"]);
  await page.keyboard.type("2");
  await page.keyboard.press("Enter");
  await expect(page.locator(".score").first()).toContainText("15 IP");
});
