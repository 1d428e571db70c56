// Whose settings are whose, and putting back what was deleted or reset. The session's own tests have the rest.
import { expect, test } from "./app.js";

test("a deleted game and reset chance cards are put back after a reload", async ({ app, page }) => {
  await app.roll("Three Table Battle");
  await app.follow("Home");
  await app.tap("Manage Three Table Battle 1");
  await app.tap("Delete");
  await app.options("Belle Epoque");
  await app.tap("Chance cards");
  await page.getByRole("group", { name: "No Event" }).getByLabel("Name").fill("Fog");
  await page.keyboard.press("Enter");
  await app.tap("Reset");
  await expect(page.getByRole("group", { name: "Fog" })).toHaveCount(0);
  await app.close();

  await app.home();
  await page.reload();
  for (const title of ["Three Table Battle 1", "Belle Epoque options"]) {
    await app.tap("Recently deleted");
    await app.tap(`Put back ${title}`);
    await app.settled();
  }
  expect(await app.savedGames()).toBe(1);
  await app.options("Belle Epoque");
  await app.tap("Chance cards");
  await expect(page.getByRole("group", { name: "Fog" })).toBeVisible();
});

test("an army outlives Reset house rules and a change of army", async ({ app, page }) => {
  await app.pasteArmy("Army: Mine\nOld Guard");
  await app.options("Piquet");
  const army = (name) => page.getByLabel("French army", { exact: true }).selectOption(name);
  await army("Mine (1 unit)");
  await army("The usual");
  await app.tap("Reset house rules");
  await page.reload();
  await army("Mine (1 unit)");
  await app.main.click();
  await app.follow("Forces");
  await expect(page.getByText("Old Guard")).toBeVisible();
});

test("a game's Options are its own, and rolling with them keeps its sides", async ({ app, page }) => {
  await app.roll("Belle Epoque");
  await app.tap("Game menu");
  await app.tap("Sides, table and solo");
  await page.getByLabel("Name of the north side").fill("Prussian");
  await page.keyboard.press("Enter");
  await app.close();
  await app.tap("Options");
  await app.tap("Large");
  await app.follow("Cut-outs to print");
  await expect(page.getByRole("heading", { name: "Prussian chance cards" })).toBeVisible();
  await page.goBack();
  await app.tap("Roll with these options");
  await expect(page.getByRole("heading", { name: "A large battle" })).toBeVisible();
  await expect(app.map).toContainText("Prussian baseline");
  await app.roll("Belle Epoque");
  await expect(page.getByRole("heading", { name: "A medium battle" })).toBeVisible();
});
