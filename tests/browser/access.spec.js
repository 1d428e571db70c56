import AxeBuilder from "@axe-core/playwright";
import { SYSTEMS, expect, test } from "./app.js";
import { tour } from "./tour.js";

test.describe.configure({ timeout: 480_000 });

for (const colorScheme of ["light", "dark"]) {
  test(`no screen or dialog breaks WCAG 2.2 AA in the ${colorScheme} theme`, async ({ app, page }) => {
    await page.emulateMedia({ colorScheme });
    await tour(app, async (name) => {
      // The bars are unstuck, or whatever happened to be scrolled under them would count as an obscured target.
      await page.evaluate(() =>
        document.querySelectorAll(".pinned, footer").forEach((bar) => (bar.style.position = "static")),
      );
      const { violations } = await new AxeBuilder({ page })
        .withTags(["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"])
        .analyze();
      expect
        .soft(
          violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 160)}`),
          name,
        )
        .toEqual([]);
    });
  });
}

for (const [device, width, height, text] of [
  ["320 px", 320, 568, "100%"],
  ["a phone on its side", 844, 390, "100%"],
  ["text at 200%", 390, 844, "200%"],
]) {
  test(`with ${device}, nothing scrolls sideways and every target is 44 px`, async ({ app, page }) => {
    await page.setViewportSize({ width, height });
    await page.addInitScript(
      (size) => addEventListener("DOMContentLoaded", () => (document.documentElement.style.fontSize = size)),
      text,
    );
    await tour(app, async (name) => {
      const faults = await page.evaluate((width) => {
        const wide = [
          document.documentElement,
          ...document.querySelectorAll("dialog .body:not(:has(.enlarged)), .dispatch"),
        ];
        const small = [...document.querySelectorAll("button, a, select, label")].filter((target) => {
          const box = target.getBoundingClientRect();
          return box.width > 0 && Math.min(box.width, box.height) < 43.5;
        });
        return [...wide.filter((box) => box.scrollWidth > Math.min(box.clientWidth, width)), ...small].map((it) =>
          it.outerHTML.slice(0, 80),
        );
      }, width);
      expect.soft(faults, name).toEqual([]);
    });
  });
}

for (const system of SYSTEMS) {
  test(`${system} is played to a result by keyboard alone`, async ({ app, page }) => {
    const press = async (target) => {
      await expect(target).toBeEnabled();
      for (let tabs = 0; tabs < 200 && !(await target.evaluate((it) => it === document.activeElement)); tabs++)
        await page.keyboard.press("Tab");
      await expect(target).toBeFocused();
      await page.keyboard.press("Enter");
    };
    await app.home();
    await press(app.button(`Roll ${system}`));
    while (!/Battle report/.test(await app.main.innerText())) {
      do await press(app.main);
      while (!/turn 2|Turn .* card/.test(await app.main.innerText()));
      await press(app.button("Game menu"));
      await press(app.button("French side concedes"));
      await app.settled();
    }
    await expect(app.footer.getByRole("status").filter({ hasText: "victory" })).toBeVisible();
  });
}
