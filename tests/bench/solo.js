// Games against the enemy general.

const ORDERS = 5;
const MOST_TAPS = 120;

/** A fresh game's file, with its north side left to the app. */
export function asSolo(file) {
  const copy = structuredClone(file);
  const [{ options }] = Object.values(copy.games[0].game);
  options.personal = { ...options.personal, solo: "North" };
  return copy;
}

/** Takes the main action again and again, and gives the times of the taps that brought up new orders. */
export async function timeOrders(phone) {
  const { page } = phone;
  const [main, times] = [page.locator("[data-main-action]"), []];
  for (let taps = 0; times.length < ORDERS && taps < MOST_TAPS; taps++) {
    if ((await main.innerText()) === "Battle report") break;
    const isWaiting = await main.evaluate((button) => button.disabled);
    const time = await phone.tap(isWaiting ? page.locator(".choices button").first() : main);
    if (await page.locator(".orders button", { hasText: "Put away" }).count()) times.push(time);
  }
  return times;
}
