import { expect, test } from "./app.js";

const game = async (app) => Object.values((await app.exported()).games[0].game)[0];

test("a scenario is set up wholly with typed dice, and half-entered rolls survive a reload", async ({ app, page }) => {
  await app.setRoller("I roll everything");
  await app.roll("Three Table Battle");
  await expect(app.dialog).toContainText("French: roll a D6");
  await expect(page.locator("[data-face]")).toHaveCount(6);
  await app.type(1, 2);
  await app.tap("Take one back");
  await app.type(6);
  const table = [5, 4, 4, 1, 3, 1, 2, 3, 2, 1, 3, 3, 6, 1, 4, 1];
  await app.type(...table);
  await page.reload();
  await expect(app.dialog).toContainText("Centre: division");
  await app.type(...table, ...table);
  await expect(app.dialog).toBeHidden();
  const { corps_commanders, east } = await game(app);
  expect(corps_commanders.south.temperament).toEqual([1, "Decisive"]);
  expect(corps_commanders.north.temperament).toEqual([6, "Lethargic"]);
  expect(east.rolled.map(({ feature }) => feature)).toEqual(["Village", "GentleHill", "GentleHill"]);
  await app.follow("Journal");
  await expect(page.getByText("typed in")).toHaveCount(50);
});

test("a typed roll that the collection cannot field says why, and the app can roll the rest", async ({ app, page }) => {
  await app.options("Three Table Battle");
  await app.tap("My collection");
  await page
    .getByRole("group", { name: "French figures" })
    .getByRole("button", { name: "Line battalions: less" })
    .click();
  await app.close();
  await app.setRoller("I roll everything");
  await app.roll("Three Table Battle");
  await app.type(3, 3, 1);
  await expect(app.alert).toContainText("Line battalions: 9 needed, 6 owned");
  await app.tap("Roll the rest for me");
  await app.tap("Lay the table");
  await expect(page.locator(".card", { hasText: "French" }).getByLabel(/^Line battalions [36]$/)).toBeVisible();
});

test("locked parts stay while the rest is rolled again, and a piece moves by drag or by button", async ({
  app,
  page,
}) => {
  await app.roll("Three Table Battle");
  const before = await game(app);
  await app.tap("Edit");
  await app.tap("Lock Centre terrain");
  await app.tap("Lock French Centre division");
  await app.tap("Roll all that is not locked");
  const after = await game(app);
  expect(after.centre.rolled.map(({ patch }) => patch)).toEqual(before.centre.rolled.map(({ patch }) => patch));
  expect(after.centre.battle.forces.south).toEqual(before.centre.battle.forces.south);
  expect(after.west.rolled).not.toEqual(before.west.rolled);

  await app.roll("Piquet");
  await app.tap("Edit");
  const flag = async () => (await game(app)).battle.terrain.Free.objectives.at(-1).at;
  const [east, south] = await flag();
  await page.evaluate(() => scrollTo(0, 0));
  const box = await app.map.locator(".movable").last().boundingBox();
  await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2);
  await page.mouse.down();
  const inch = (await app.map.locator(".ground").boundingBox()).height / 72;
  await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2 + 20 * inch, { steps: 4 });
  await page.mouse.up();
  expect(await flag()).toEqual([east, south + 20]);
  await app.map.locator(".movable").last().click();
  await app.tap("West");
  await app.close();
  expect(await flag()).toEqual([east - 2, south + 20]);
  await app.follow("Journal");
  await expect(page.getByText("changed by hand")).toHaveCount(2);
});

test("an edited deck is used in play, cannot be emptied, and stays with its game", async ({ app, page, other }) => {
  await app.options("Belle Epoque");
  await app.tap("Chance cards");
  const fewer = page.getByRole("button", { name: "Copies: less", disabled: false });
  for (let cards = 15; cards > 1; cards--) await fewer.first().click();
  await fewer.first().click();
  await expect(app.alert).toContainText("must have 1 to 100 cards");
  await page.getByRole("group", { name: "No Event" }).getByLabel("Name").fill("Fog");
  await page.keyboard.press("Enter");
  await app.close();
  await other.import((await app.download("Export house rules")).bytes);
  await expect(other.page.getByText(/Imported 1 set/)).toBeVisible();
  await app.main.click();
  const address = page.url();
  await app.options("Belle Epoque");
  await app.tap("Reset house rules");
  await page.goto(address);
  await other.roll("Belle Epoque");
  for (const player of [app, other]) {
    await player.advance();
    await expect(player.footer.locator(".playing-card b")).toHaveText("Fog");
  }
});

test("a solo game: the app's side keeps its secrets and brings on its own troops", async ({ app, page }) => {
  await app.options("Belle Epoque");
  await app.tap("Large");
  await page.getByRole("group", { name: "Attacker" }).getByRole("button", { name: "British" }).click();
  await app.tap("Sides, table and solo");
  await page.getByRole("group", { name: "Left to the app" }).getByRole("button", { name: "British" }).click();
  await app.close();
  await app.main.click();
  await expect(app.map).toContainText("flank");
  await expect(app.map.getByText("Flank", { exact: true })).toHaveCount(0);
  await app.advanceTo(/French turn 6/);
  await expect(page.locator(".score .name")).toHaveText(["French", "App: British"]);
  const { units } = (await game(app)).battle.forces.north;
  expect(units.some((unit) => unit.came_on)).toBe(true);
  expect(units.filter((unit) => unit.state?.presence === "Awaited")).toEqual([]);
  await app.tap("Game menu");
  await app.tap("British side concedes");
  await expect(page.getByRole("heading", { name: "French victory" })).toBeVisible();
});

test("an army, a table in centimetres and the sides' names are the player's own", async ({ app, page }) => {
  await app.pasteArmy("Army: Mine\nOld Guard");
  await app.options("Piquet");
  await page.getByLabel("French army", { exact: true }).selectOption("Mine (1 unit)");
  await page.getByRole("group", { name: "British army" }).getByRole("button", { name: "Numbers only" }).click();
  await app.tap("Sides, table and solo");
  await page.getByLabel("Name of the north side").fill("Spanish");
  await app.tap("Centimetres");
  await app.close();
  await app.main.click();
  await expect(app.map).toContainText("Spanish baseline");
  await expect(page.getByText(/on a table 366 cm by 183 cm/)).toBeVisible();
  await app.follow("Forces");
  await expect(page.getByText("Old Guard")).toBeVisible();
});
