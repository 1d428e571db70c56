// The largest battle that a player is likely to make: 200 units a side, on a table of 100 pieces.
import { exported } from "./games.js";

export const hasDrawnTables = (system) => system !== "Belle Epoque";
const range = (length) => Array.from({ length }, (_, index) => index);

/** Five divisions of four brigades of ten units, each with a name. */
function orderOfBattle(name) {
  const unit = (number) => `    ${number}th ${["Foot Battery", "Hussars"][number % 10] ?? "Line"}`;
  const brigade = (number) => [`  Brigade ${number + 1}`, ...range(10).map((it) => unit(100 + number * 10 + it))];
  const division = (number) => [`Division ${number + 1}`, ...range(4).flatMap((it) => brigade(number * 4 + it))];
  return [`Army: ${name}`, ...range(5).flatMap(division)].join("\n");
}

/** Ten rows of ten, over a table of so many inches. */
function pieces([width, depth], features) {
  const along = (length, place) => Math.round((length * (place + 0.5)) / 10);
  const patch = (it) => [along(width, it % 10), along(depth, Math.floor(it / 10)), 6, 5, it];
  return range(100).map((it) => [features[it % features.length], patch(it)]);
}

export async function openDrawing(phone) {
  await phone.button("Edit").click();
  await phone.page.getByRole("link", { name: "Draw the table" }).click();
  await phone.button("Add road").waitFor();
}

/** Gives the file of a fresh game. */
export async function largeGame(phone, system) {
  const { page } = phone;
  const home = page.url();
  await page.goto(`${home}#/armies`);
  await phone.button("Paste an army").click();
  await page.getByRole("textbox", { name: "Army list" }).fill(orderOfBattle("Grand Army"));
  await phone.button("Keep this army").click();
  await phone.button("Copy as text").waitFor();
  await page.goto(`${home}#/`);
  await page.getByRole("link", { name: `${system} Options` }).click();
  const sides = page.getByRole("combobox", { name: / army$/ });
  for (const side of [0, 1]) await sides.nth(side).selectOption({ label: "Grand Army (200 units)" });
  await page.goto(`${home}#/`);
  await phone.button(`Roll ${system}`).click();
  if (hasDrawnTables(system)) {
    // Once a table is drawn on, its pieces are in the file.
    await openDrawing(phone);
    for (const name of ["Clear the table", "Add marsh", "Done with this", "Done drawing"])
      await phone.button(name).click();
  }
  const file = await exported(phone);
  const { ThreeTable, Piquet } = file.games[0].game;
  const ground = (ThreeTable?.centre ?? Piquet)?.battle.terrain.Free;
  if (ThreeTable) ground.pieces = pieces([72, 48], ["LightWood", "GentleHill", "Marsh", "Ridge"]);
  if (Piquet) ground.pieces = pieces([144, 72], ["Wood", "Hill", "Marsh", "Ridge"]);
  await phone.close();
  return file;
}
