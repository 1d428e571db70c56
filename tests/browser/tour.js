// Visits every screen and dialog once, and calls `look` with a name for each.

export async function tour(app, look) {
  const { page } = app;
  const dialog = async (opener, name = opener) => {
    await (typeof opener === "string" ? app.tap(opener) : opener.click());
    await look(name);
    await app.close();
  };
  const tabs = async (system, names) => {
    for (const tab of [...names, "Map"]) {
      await app.follow(tab);
      await look(`${system} ${tab}`);
    }
  };
  const edit = async (system, choices = []) => {
    await app.tap("Edit");
    await look(`${system} edit`);
    await dialog(app.map.locator(".movable").last(), `${system} piece`);
    for (const name of choices) await dialog(name);
    await app.main.click();
  };

  await app.roll("Three Table Battle");
  await tabs("Three Table", ["Forces", "Journal", "Rules"]);
  await app.follow("Forces");
  await dialog("Name units and commanders");
  await app.follow("Map");
  await edit("Three Table", ["Choose French Centre division", "Choose French corps commander"]);
  for (const name of ["Share", "Enlarge"]) await dialog(name);
  await app.advanceTo(/Accept the event/);
  await app.tap("French 1st Brigade, 1st Battalion lost");
  await look("Three Table event");
  await app.tap("Dice tray");
  await dialog("Roll 2D6", "Dice tray");
  await dialog("Game menu");
  await app.tap("Game menu");
  await app.tap("French side concedes");
  await app.settled();
  await look("Three Table between battles");
  await app.tap("Share");
  await app.tap("Print");
  await look("Print");

  await app.options("Belle Epoque");
  await app.tap("Large");
  await look("Belle Epoque options");
  for (const name of ["Tiles", "Strength points", "Chance cards", "My collection", "Sides, table and solo"])
    await dialog(name);
  await app.main.click();
  await tabs("Belle Epoque", ["Forces"]);
  await edit("Belle Epoque", ["Choose French force"]);
  while (!(await app.button("Pick a square").count())) await app.tap("Roll another");
  await dialog("Pick a square");
  await dialog(app.map.locator(".place").last(), "Belle Epoque unit");
  await app.advanceTo(/turn 3/);
  await look("Belle Epoque turn");
  await app.tap("Game menu");
  await app.tap("French side concedes");
  await app.settled();
  await look("Result");
  await dialog(app.main, "Report");

  await app.options("Piquet");
  await page.getByRole("button", { name: "My roster" }).first().click();
  await look("Piquet options");
  for (const name of ["Edit the roster of 20 units", "ACAD deck", "Sequence deck", "Bead rolls", "Modifier tables"])
    await dialog(name);
  await app.main.click();
  await app.tap("Show French hand");
  await look("Piquet hand");
  await edit("Piquet");
  await app.advanceTo(/^Deploy/);
  await app.advance();
  await look("Piquet deployment");
  await app.advanceTo(/Roll initiative/);
  await app.switchRoller("I roll during play");
  await app.advance();
  await look("Real dice");
  await app.type(18, 3);
  await app.advance();
  await app.type("March");
  await app.switchRoller("App rolls everything");
  await look("Piquet turn");
  await app.footer.getByRole("button", { name: "Fire" }).click();
  await look("Firer");
  for (let unit = 0; unit < 2; unit++) await app.dialog.getByRole("button", { name: /Line$/ }).first().click();
  await look("Fire");
  await app.tap("Roll (1 IP)");
  await app.settled();
  await look("Piquet shot");
  await app.follow("Forces");
  await look("Piquet Forces");
  await dialog(page.getByRole("button", { name: /^1st Line/ }).first(), "Piquet unit");
  await dialog(page.getByRole("button", { name: /^Group 1/ }).first(), "Piquet officer");
  await app.follow("Rules");
  await look("Piquet Rules");

  await app.home();
  await look("Home");
  for (const name of ["Manage Piquet 1", "Open a link"]) await dialog(name);
  await app.follow("Piquet Calculators");
  await app.tap("Melee");
  await look("Calculators");
  await app.home();
  await app.tap("Settings");
  await look("Settings");
  await app.options("Belle Epoque");
  await app.follow("Cut-outs to print");
  await look("Cut-outs");
  await page.evaluate(() => localStorage.setItem("sandtable:game:1", "damaged"));
  await app.home();
  await dialog("Manage A damaged game");
  await app.tap("Manage Piquet 1");
  await app.tap("Delete");
  await dialog("Recently deleted");
}
