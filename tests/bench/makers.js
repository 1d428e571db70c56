// Battle makers: the time to roll one, and to check a long one.

export const SHIPPED = ["English Civil War", "American Civil War", "Ancients", "Six units"];

/** So many parts, each with a troop type, a set-up, a table and a deck of its own. Ten are as long as a shipped maker. */
export function makerOf(parts) {
  const part = (_, number) => `## Troops
Foot ${number}: infantry, 4 SP, [trained]

## Forces ${number}
Each side, if size is large, on a 6: [1 Foot ${number}] in [reserve until turn 1d3+1], [arrive on a flank]
On a 6, in a random zone: [Ground ${number}]

## Ground ${number} (2D6, +1 with cavalry)
2-4   A [wood], which is slow going and gives cover
5-6   A [village], worth [objective 2] [once only]
7-9   A [gentle hill] [scatter 2D6]
10+   Open ground, and a prisoner: [Chance ${number}]

## Chance ${number} (deck)
x5  All quiet
x2  Damp powder: [1d3 of own units] cannot fire
`;
  return `# Long\nAsk: size is small or large\n\n${Array.from({ length: parts }, part).join("\n")}`;
}

/** From the touch on Home's button to the painted battle. */
export async function timeRoll(phone, name) {
  const time = await phone.tap(phone.button(`Roll ${name}`));
  await phone.page.locator(".chart .sheet svg").waitFor();
  await phone.page.getByRole("link", { name: "Home" }).click();
  await phone.page.waitForTimeout(1500);
  return time;
}

export async function openWorkshop(phone) {
  await phone.button("New battle maker").click();
  await phone.button("Start from a blank").click();
  await phone.button("Whole text").click();
}

/** The script that one key runs, which reads and checks the whole text and saves it. */
export async function timeCheck(phone, text) {
  const field = phone.page.getByRole("textbox", { name: "The whole text" });
  // Playwright's own `fill` would send an event for each line.
  const enter = (field, text) => {
    field.value = text;
    const start = performance.now();
    field.dispatchEvent(new Event("input", { bubbles: true }));
    return performance.now() - start;
  };
  await field.evaluate(enter, text);
  await phone.page.waitForTimeout(2000);
  const time = await field.evaluate(enter, `${text}\n`);
  if (await phone.page.locator(".fault").count()) throw new Error("The benchmark's maker has a fault.");
  return time;
}
