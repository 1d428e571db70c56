// The page is patched only where it differs, and its controls are known by number. These are the cases that test that.
import { expect, test } from "./app.js";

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
