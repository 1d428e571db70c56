// Tables that the player draws, paints and keeps.
import { expect, test } from "./app.js";

const game = async (app) => Object.values((await app.exported()).games[0].game)[0];

/** Where a place on the table is on the screen. */
async function onScreen(app, [east, south], [width, depth] = [144, 72]) {
  const box = await app.map.locator(".frame").evaluate((frame) => {
    const [{ a, e, f }, { width, height }] = [frame.getScreenCTM(), frame.getBBox()];
    return { x: e, y: f, width: width * a, height: height * a };
  });
  return [box.x + (box.width * east) / width, box.y + (box.height * south) / depth];
}

async function drag(app, from, to, size) {
  await expect(app.page.locator("[aria-disabled]")).toHaveCount(0);
  await app.page.mouse.move(...(await onScreen(app, from, size)));
  await app.page.mouse.down();
  await app.page.mouse.move(...(await onScreen(app, to, size)), { steps: 4 });
  await app.page.mouse.up();
}

async function type(app, fields) {
  for (const [name, text] of Object.entries(fields)) {
    await app.page.getByRole("textbox", { name, exact: true }).fill(text);
    await app.page.keyboard.press("Enter");
  }
}

test("a delayed group arrives by a road that was drawn through a named town", async ({ app, page }) => {
  // Every ACAD card delays an enemy group.
  const options = { Piquet: { acad_deck: Array(12).fill([9, "Delay"]), sequence_deck: [3, ...Array(11).fill(0)] } };
  await app.import(JSON.stringify({ app: "sandtable", format: 2, presets: [{ name: "Late", options }] }));
  await expect(page.getByText(/Imported 1 set/)).toBeVisible();
  await app.roll("Piquet");
  await app.drawTable();
  await app.tap("Clear the table");
  await app.tap("Add road");
  for (const place of [
    [50, 71],
    [70, 40],
    [100, 1],
  ])
    await page.mouse.click(...(await onScreen(app, place)));
  await app.tap("That is its end");
  await app.tap("Add town");
  await type(app, { Name: "Fuentes", "From the west": "70", "From the north": "3 ft 4 in" });
  await app.tap("Make it an objective");
  await app.tap("Done with this");
  await app.tap("Done drawing");
  await app.tap("Done editing");
  await expect(app.map).toContainText("Fuentes");
  await expect(page.getByRole("button", { name: /^Road from B1 to C4/ })).toBeVisible();
  await app.reloadUnchanged();

  const byRoad = page.getByRole("button", { name: /^Arrive by the road in (B1|C4)$/ });
  await app.advanceTo(/Roll initiative/);
  await expect(page.getByRole("group", { name: "Fuentes, worth 3" })).toBeVisible();
  for (let taps = 0; taps < 200 && !(await byRoad.isVisible()); taps++) await app.advance();
  const zone = (await byRoad.innerText()).slice(-2);
  await byRoad.click();
  await expect(page.getByText(`will arrive in ${zone} on the next march card`)).toBeVisible();
  const arrival = page.getByText(`arrives at the edge of ${zone}`);
  for (let taps = 0; taps < 200 && !(await arrival.isVisible()); taps++) await app.advance();
  await expect(arrival).toBeVisible();
});

test("a piece is dragged, resized and turned, and a bridge follows its river's dragged point", async ({ app }) => {
  const size = [72, 48];
  await app.roll("Three Table Battle");
  await app.drawTable();
  await app.tap("Clear the table");
  await app.tap("Add ridge");
  await drag(app, [36, 24], [50, 10], size);
  await drag(app, [65.5, 15], [61.5, 16.5], size);
  await app.tap("Turn, in degrees: less");
  await app.tap("Done with this");
  for (const [kind, way] of [
    ["road", "West to east"],
    ["river", "North to south"],
  ]) {
    await app.tap(`Add ${kind}`);
    await app.tap(way);
    if (kind === "river") await drag(app, [29, 19], [15, 19], size);
    await app.tap("Done with this");
  }
  await expect(app.page.getByText("The post has three pieces to a table, and this has 2 pieces.")).toBeVisible();
  await app.tap("Done drawing");
  const [ridge, bridge] = (await game(app)).centre.battle.terrain.Free.pieces;
  expect([ridge[0], ridge[1].slice(0, 4), ridge[2]]).toEqual(["Ridge", [50, 10, 20, 12], { turn: 345 }]);
  expect([bridge[0], bridge[1].slice(0, 2)]).toEqual(["Bridge", [15, 19]]);
  await app.tap("Undo");
  expect((await game(app)).centre.battle.terrain.Free.pieces[1][1].slice(0, 2)).toEqual([29, 19]);
});

test("a picture lies under the map and is not saved, and a file that is no picture is refused", async ({
  app,
  page,
}) => {
  await app.roll("Piquet");
  await app.drawTable();
  const [stored, choose] = [await app.storage(), page.getByLabel("Choose a picture")];
  await choose.setInputFiles({ name: "map.png", mimeType: "image/png", buffer: Buffer.from("no picture") });
  await expect(app.alert).toContainText("cannot show that file as a picture");
  await choose.setInputFiles("public/icon-512.png");
  await expect(app.map.locator("image")).toBeVisible();
  await expect(app.map.locator(".ground")).toBeHidden();
  expect(await app.storage()).toEqual(stored);
  await page.reload();
  await expect(app.map.locator(".ground")).toBeVisible();
});

test("a tile is painted, and its board is kept and fought over on another device", async ({ app, page, other }) => {
  await app.roll("Belle Epoque");
  await app.tap("Edit");
  await page
    .getByRole("button", { name: /^Choose the/ })
    .first()
    .click();
  await app.dialog.getByRole("button", { name: "Road", exact: true }).click();
  for (const column of "ABCD") await app.dialog.getByRole("button", { name: `Column ${column}, row 1` }).click();
  await app.close();
  await expect(app.map.locator(".road")).toHaveCount(1);
  await app.tap("Keep this table");
  await page.getByLabel("Table’s name").fill("Colenso");
  await app.tap("Keep");
  await app.settled();
  const { terrain, forces } = (await game(app)).battle;

  await app.home();
  await app.follow("My tables");
  await app.tap("Manage Colenso");
  await other.import((await app.download("Export")).bytes);
  await other.tap("Roll forces for Colenso");
  const theirs = (await game(other)).battle;
  expect(theirs.terrain.Tiled.tiles.map(({ tile }) => tile)).toEqual(terrain.Tiled.tiles.map(({ tile }) => tile));
  expect(theirs.forces).not.toEqual(forces);
});

test("the example is one tap from Home, and scores its own objectives", async ({ app, page }) => {
  await app.home();
  await expect(page.getByText(/Loosely based/)).toBeVisible();
  await app.tap("Fight Teugen-Hausen");
  await expect(app.map).toContainText("Buchberg");
  await app.advance();
  await page.getByRole("group", { name: "Buchberg" }).getByRole("button", { name: "French" }).click();
  await expect(page.locator(".score").last()).toContainText("3 pts");
});
