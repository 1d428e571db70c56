// A secret shows to its owner, and to nobody else. The rules' own tests search every briefing's data.
import { expect, test } from "./app.js";

async function rollWithSecrets(app) {
  await app.options("Belle Epoque");
  await app.tap("Large");
  await app.page.getByRole("group", { name: "Attacker" }).getByRole("button", { name: "French" }).click();
  await app.main.click();
  await expect(app.map).toBeVisible();
}

test("a Belle Epoque briefing shows its own flank edge in mid-game", async ({ app, page, other }) => {
  await rollWithSecrets(app);
  await page.getByLabel(/Keep the flank edge/).check();

  await app.advanceTo(/British turn 1/);
  await expect(app.button("Show French flank and reserves")).toBeInViewport();
  await page
    .getByRole("button", { name: /^French .*, off a flank/ })
    .first()
    .click();
  await expect(page.locator(".counter-actions")).toContainText("Tap the eye");
  const links = {};
  for (const side of ["French", "British"]) {
    await app.tap("Share");
    await app.tap(`${side} briefing`);
    links[side] = await page.getByRole("textbox", { name: "Link" }).inputValue();
    await app.close();
  }
  for (const [side, count] of [
    ["French", 1],
    ["British", 0],
  ]) {
    await other.page.goto(links[side]);
    await expect(other.footer).toContainText("French turn 1");
    await other.follow("Forces");
    await other.page.getByRole("button", { name: new RegExp(`^Show ${side}`) }).click();
    await expect(other.page.getByText(/(east|west) (flank|edge)/i).first()).toHaveCount(count);
  }
});

test("a side's cover stays open while it brings its units on", async ({ app, page }) => {
  await rollWithSecrets(app);
  await page.getByLabel(/Keep the flank edge/).check();
  await app.advanceTo(/British turn 5/);
  await app.tap("Show French flank and reserves");
  const ready = page.getByRole("button", { name: /^Bring on French/ });
  const count = await ready.count();
  await ready.first().click();
  await expect(app.button("Hide French flank and reserves")).toBeVisible();
  await expect(ready).toHaveCount(count - 1);
});

test("a secret roll of real dice is asked for under a cover", async ({ app, page }) => {
  await rollWithSecrets(app);
  await app.switchRoller("I roll everything");
  await page.getByLabel(/Keep the flank edge/).click();
  await expect(app.dialog).toContainText("a secret roll");
  await expect(page.locator("[data-face]")).toHaveCount(0);
  await app.dialog.getByRole("button", { name: /^I am the \w+ player$/ }).click();
  await expect(page.locator("[data-face]").first()).toBeVisible();
});

test("a Piquet hand is covered when a group is deployed", async ({ app, page }) => {
  await app.roll("Piquet");
  await app.advanceTo(/^Deploy/);
  const waiting = (await page.locator(".now h2").innerText()).startsWith("French") ? "British" : "French";
  await app.lift(waiting, "hand");
  await expect(page.locator(".acad")).toHaveCount(5);
  await page.getByRole("group", { name: "Deploy in" }).getByRole("button").first().click();
  await expect(page.locator(".acad")).toHaveCount(0);
});
