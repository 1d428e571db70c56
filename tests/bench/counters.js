// The map in play: a dragged counter, and the report of a long game.

/** Rolls a game, and ends on the screen where its counters are. Gives one of them. */
export async function beginBattle(phone, system) {
  const { page } = phone;
  await phone.button(`Roll ${system}`).click();
  const main = page.locator("[data-main-action]");
  await main.waitFor();
  while (!(await page.locator(".scores").count())) {
    await ((await main.evaluate((it) => it.disabled)) ? page.locator(".choices button").first() : main).click();
  }
  if (system !== "Belle Epoque") await page.getByRole("link", { name: "Map" }).click();
  await phone.open(page.url());
  const counter = phone.page.locator(system === "Belle Epoque" ? ".squares .counter" : "[data-unit]").first();
  // These wait under the map until they are placed.
  if (system === "Three Table Battle") await phone.drag(counter, [20, -120]);
  return counter;
}

/** Ten drags, to and fro. */
export async function dragFrames(phone, target, options) {
  const frames = [];
  const inward = (await target.boundingBox()).x < 150 ? 96 : -96;
  for (let drags = 0; drags < 10; drags++) {
    frames.push(...(await phone.drag(target, [drags % 2 ? -inward : inward, 0], options)).frames);
  }
  return frames;
}

/** A game of Belle Epoque, which has no last turn, with a move and so a map in every turn. Gives its address. */
export async function longGame(phone, turns) {
  const counter = await beginBattle(phone, "Belle Epoque");
  const name = await counter.getAttribute("aria-label");
  await phone.open(phone.page.url(), { slowdown: 1 });
  const [main, unit] = [phone.page.locator("[data-main-action]"), phone.page.getByLabel(name.split(",")[0] + ",")];
  for (let turn = 1; turn <= turns; turn++) {
    await phone.drag(unit.first(), [turn % 2 ? 48 : -48, 0], { steps: 2 });
    while (!(await main.innerText()).endsWith(`turn ${turn + 2}`)) await main.click();
  }
  return phone.page.url();
}

/** From the touch on the game menu's button to the report's first screen, and to the paint of all its words. */
export async function timeReport(phone, address) {
  await phone.open(address);
  await phone.button("Game menu").click();
  await phone.page.evaluate(async () => {
    await Promise.all(window.taps.splice(0));
    const touched = new Promise((done) => addEventListener("pointerup", (it) => done(it.timeStamp), { capture: true }));
    const painted = async () => {
      while (!document.querySelector(".report figure")) await new Promise(requestAnimationFrame);
      await new Promise((done) => setTimeout(done));
      return performance.now();
    };
    window.wholeReport = touched.then(async (start) => (await painted()) - start);
  });
  const first = await phone.tap(phone.button("Battle report"));
  const whole = await phone.page.evaluate(() => window.wholeReport);
  await phone.putDown();
  return { first, whole };
}
