// A maker's locks, limits, labels and paper.
import { expect, test } from "./app.js";

/** The sentence of the scenario that raises a side's main body, with its general. */
const mainBody = (page, side) => page.locator(".told", { hasText: new RegExp(`^${side}: .*led by`) });

test("a locked army keeps its general, in its list and in the scenario's words", async ({ app, page }) => {
  await app.roll("English Civil War");
  const words = await mainBody(page, "Royalist").innerText();
  const general = words.split("led by ")[1];
  await app.tap("Edit");
  await app.tap("Lock the Royalist army");
  await expect(page.locator("main")).toContainText("Its mission and attacker stay");
  for (let roll = 0; roll < 4; roll++) {
    await app.tap("Roll all that is not locked");
    await expect(mainBody(page, "Royalist")).toHaveText(words);
    await expect(mainBody(page, "Parliament")).not.toContainText(general);
  }
});

test("a strength beyond the limit is a fault at its line", async ({ app }) => {
  await app.pasteMaker("# Siege\n## Troops\nFort: infantry, 120 SP\n## Set-up\n[Fort]");
  await expect(app.alert).toContainText("Line 3: A unit may have 99 SP at most.");
});

test("a maker's decks can be cut out, and one with no deck offers none", async ({ app, page }) => {
  await app.home();
  await app.tap("About English Civil War");
  await app.tap("Options");
  await app.follow("Cut-outs to print");
  await expect(page.getByRole("heading", { level: 2 })).toHaveText([/^Parliament, Fortunes/, /^Royalist, Fortunes/]);
  await expect(page.locator(".playing-card")).toHaveCount(26);
  await expect(page.locator(".playing-card b", { hasText: "Powder low" })).toHaveCount(4);
  await app.home();
  await app.tap("About Six units");
  await app.tap("Options");
  await expect(app.button("My collection")).toBeVisible();
  await expect(page.getByText("Cut-outs to print")).toHaveCount(0);
});

test("a printed army's heading names its side once", async ({ app, page }) => {
  await app.roll("English Civil War");
  await page.goto(`${page.url()}/print`);
  await expect(page.locator(".unit-list th").first()).toHaveText(/^Parliament · Army, (attacking|defending), under \w/);
});

test("no name is cut in play on a narrow phone", async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 720 });
  await app.pasteMaker(
    "# Long\nSides: Northumberland, Mecklenburg-Schwerin\n## Troops\nLandwehrgrenadiere: infantry, 4 SP\n## Set-up\n" +
      'Each side: [2 Landwehrgrenadiere] [formation Advance Guard] [led by "Colonel Featherstonehaugh"]\n' +
      "## Each turn\nEach side: [The fortunes of war]\n## The fortunes of war (deck)\nx2 Calm",
  );
  await app.home();
  await app.tap("Roll Long");
  await app.tap("Start the battle");
  const names = page.locator(".side-in-play :is(h3, b), .drawn .corner");
  await expect(names).toHaveCount(8);
  const cut = (all) => all.filter((name) => name.scrollWidth > name.clientWidth).map((name) => name.textContent);
  expect(await names.evaluateAll(cut)).toEqual([]);
});
