// Campaigns: fighting on from a result, setting one up, and playing each shape to its end.
import { SYSTEMS, expect, test } from "./app.js";

const headline = (app) => app.page.locator(".ahead h2");

/** Plays the open game to its end. This side concedes each of its battles. */
async function lose(app, side) {
  const isFighting = () => app.page.locator(".scores").count();
  for (let taps = 0; taps < 200 && (await app.main.innerText()) !== "Battle report"; taps++) {
    await ((await isFighting()) ? app.concede(side) : app.advance());
  }
  await expect(app.main).toHaveText("Battle report");
}

/** From a campaign's screen, through one battle, and back. */
async function fightOne(app, loser) {
  await expect(app.main).toHaveText(/^(Roll the (first|next)|Resume the) battle$/);
  await app.main.click();
  await expect(app.map).toBeVisible();
  await lose(app, loser);
  await app.tap("Fight on");
  await expect(headline(app)).toBeVisible();
}

/** Leaves the other phone on the campaign's screen. */
async function moveTo(other, app) {
  await app.home();
  await app.tap("Settings");
  await other.import((await app.download("Export everything")).bytes);
  await other.page.getByRole("link", { name: /^Campaign / }).click();
  await expect(headline(other)).toBeVisible();
}

/** Reloads after the first battle, moves to another phone in the middle of the second, and plays on there. */
async function playToTheEnd(app, other, [winner, loser]) {
  await app.reloadUnchanged();
  await app.tap("Roll the next battle");
  await expect(app.map).toBeVisible();
  await moveTo(other, app);
  await expect(other.main).toHaveText("Resume the battle");
  for (let battles = 0; battles < 7 && (await other.main.innerText()) !== "Campaign history"; battles++) {
    await fightOne(other, loser);
  }
  await other.reloadUnchanged();
  await expect(headline(other)).toHaveText(`${winner} victory in the campaign`);
  await other.main.click();
  await expect(other.dialog.getByRole("img", { name: /^Map of / })).toBeVisible();
  const history = String((await other.download("Download as HTML")).bytes);
  for (const words of ["Battle 2: ", "Rolls of honour", `${winner} victory`]) expect(history).toContain(words);
}

async function begin(app, name) {
  await app.home();
  await app.follow("Campaigns");
  await app.tap(name);
}

for (const name of [...SYSTEMS, "Six units"]) {
  test(`${name}: two taps lead from a result to the next battle’s map`, async ({ app, page }) => {
    await app.roll(name);
    await lose(app, name === "Six units" ? "Red" : "French");
    await expect(app.button("Fight on")).toBeInViewport({ ratio: 1 });
    await app.tap("Fight on");
    await app.tap("Roll the next battle");
    await expect(app.map).toBeVisible();
    await expect(page.getByText(`Battle 2 of ${name} campaign`, { exact: true })).toBeVisible();
  });
}

test("a campaign begun by Fight on is played to its end", async ({ app, other }) => {
  test.slow();
  await app.roll("English Civil War");
  await lose(app, "Royalist");
  await app.tap("Fight on");
  await expect(headline(app)).toHaveText(/^Battle 2: /);
  await playToTheEnd(app, other, ["Parliament", "Royalist"]);
});

for (const [shape, name, sides] of [
  ["ladder", "The Danube, 1809", ["French", "Austrian"]],
  ["race", "The invasion of 1898", ["British", "French"]],
]) {
  test(`a ${shape} is played to its end`, async ({ app, other }) => {
    test.slow();
    await begin(app, `Begin ${name}`);
    await fightOne(app, sides[1]);
    await playToTheEnd(app, other, sides);
  });
}

test("a unit has its service record, and a wrong result is put right with its changes shown", async ({ app, page }) => {
  await begin(app, "Play The Thames valley solo");
  await fightOne(app, "Royalist");
  await page.getByRole("button", { name: /wins the honour “Newbury”/ }).click();
  await expect(app.dialog).toContainText("Fought at Newbury: wins the honour “Newbury”");
  await app.dialog.getByRole("textbox", { name: "Name" }).fill("The <b>Old</b> Guard");
  await app.tap("Done");
  await app.settled();
  await expect(page.locator(".members").first()).toContainText("The <b>Old</b> Guard");
  await fightOne(app, "Royalist");
  await expect(headline(app)).toHaveText("Battle 3: Oxford");

  await app.follow("Battles");
  await app.tap("Put battle 1 right");
  await app.tap("Royalist");
  await app.tap("Done");
  await expect(page.getByText(/^Now: Battle 3: Newbury.*It was: Battle 3: Oxford/)).toBeVisible();
  await expect(page.getByRole("heading", { name: "Battle 2: Abingdon" })).toBeVisible();
  await app.tap("Undo");
  await app.follow("Now");
  await expect(headline(app)).toHaveText("Battle 3: Oxford");
});

test("a player who rolls his own dice is asked for those between battles", async ({ app, page }) => {
  await app.roll("Six units");
  await lose(app, "Red");
  await app.switchRoller("I roll during play");
  await app.tap("Fight on");
  await expect(app.dialog).toContainText(/unit that stood out/i);
  await page.reload();
  await app.tap("Roll for the armies");
  await app.type(1, 6);
  await app.tap("Roll the rest for me");
  await expect(page.locator(".members").first()).toContainText(/now veteran \(6\)/);
  await expect(app.main).toHaveText("Roll the next battle");
});

test("a player makes his own campaign, and shares it by link", async ({ app, other, page }) => {
  await begin(app, "New campaign");
  await page.getByRole("textbox", { name: "Name of the campaign" }).fill("The Border War");
  await page.getByRole("combobox", { name: "Fought with" }).selectOption({ label: "Six units" });
  await app.tap("Race");
  await page.locator(".members button").first().click();
  await app.dialog.getByRole("textbox").fill("Toll Bridge");
  await app.dialog.getByRole("combobox", { name: "Fought with" }).selectOption({ label: "Belle Epoque" });
  await app.tap("Its options and table");
  await app.tap("Small");
  await app.tap("Done");
  await app.tap("Share or manage");
  await other.page.goto(await page.getByRole("textbox", { name: "Link" }).inputValue());
  await expect(other.page.getByRole("heading", { name: "The Border War" })).toBeVisible();
  await expect(headline(other)).toHaveText("Battle 1: Toll Bridge");
  await other.tap("Roll the first battle");
  const { options } = (await other.exported()).games[0].game.BelleEpoque;
  expect(options).toMatchObject({ size: "Small", personal: { names: { south: "Blue", north: "Red" } } });
});

test("a deleted campaign is put back from Recently deleted", async ({ app, page }) => {
  await begin(app, "Begin The Danube, 1809");
  await app.tap("Share or manage");
  await app.tap("Delete");
  await expect(page.getByRole("heading", { name: "Campaigns" })).toBeVisible();
  await page.reload();
  await app.tap("Recently deleted");
  await page.getByRole("button", { name: /^Put back Campaign “The Danube, 1809”/ }).click();
  await page.getByRole("link", { name: /^Campaign The Danube/ }).click();
  await expect(headline(app)).toHaveText("Battle 1: Eckmühl");
});
