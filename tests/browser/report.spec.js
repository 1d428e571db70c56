// Notes, and the report in each of its forms.
import { writeFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { expect, test } from "./app.js";

const NOTE = 'The <b>guns</b> said "*boom*"\n<img src=x onerror=alert(1)>';

async function reportOfAShortGame(app) {
  await app.roll("Belle Epoque");
  await app.advanceTo(/^Start .*turn 2/);
  await app.tap("Add a note");
  await app.page.keyboard.insertText(NOTE);
  await app.tap("Done");
  await app.settled();
  await app.concede("British");
  await app.main.click();
  await expect(app.dialog.locator("blockquote")).toHaveText(NOTE, { useInnerText: true });
}

test("the downloaded HTML has its maps and the player's words, with the network off", async ({ app, browser }) => {
  await reportOfAShortGame(app);
  const { name, bytes } = await app.download("Download as HTML");
  expect(name).toMatch(/report\.html$/);
  const path = test.info().outputPath(name);
  await writeFile(path, bytes);
  const page = await (await browser.newContext({ offline: true })).newPage();
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(pathToFileURL(path).href);
  await expect(page.locator("blockquote")).toHaveText(NOTE, { useInnerText: true });
  await expect(page.getByText("French victory: the British side concedes.")).toBeVisible();
  await expect(page.getByRole("img", { name: "Map. The opening" }).locator(".block.blue").first()).toHaveCSS(
    "fill",
    "rgb(40, 80, 143)",
  );
  expect([requests.length, await page.locator("script, img").count()]).toEqual([1, 0]);
});

test("the copy for a blog has PNG maps, and the Markdown has them beside it", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await reportOfAShortGame(app);
  await app.tap("Copy for a blog");
  await expect(app.dialog).toContainText("Copied");
  const [html, text] = await page.evaluate(async () => {
    const [item] = await navigator.clipboard.read();
    return Promise.all(["text/html", "text/plain"].map(async (type) => (await item.getType(type)).text()));
  });
  expect(text).toContain(NOTE);
  expect(html).toContain("&lt;b&gt;guns&lt;/b&gt;");
  expect(html).toMatch(/<img src="data:image\/png;base64,[^"]{20000}/);

  const { name, bytes } = await app.download("Download as Markdown");
  expect(name).toMatch(/report\.zip$/);
  for (const part of ["![Map. The opening](picture-01.png)", "picture-01.png\x89PNG", "&lt;b&gt;guns"]) {
    expect(bytes.toString("latin1")).toContain(part);
  }
});

test("a printed report is all of the report and none of the app", async ({ app, page }) => {
  await reportOfAShortGame(app);
  await page.emulateMedia({ media: "print" });
  await expect(app.button("Print")).toBeHidden();
  await expect(page.locator("main")).toBeHidden();
  const pages = (await page.pdf({ format: "A4" })).toString("latin1").match(/\/Type \/Page\b/g);
  expect(pages.length).toBeGreaterThan(1);
});

test("a note is kept however its dialog is left, and can go on an earlier turn", async ({ app, page }) => {
  await app.roll("Three Table Battle");
  await app.advanceTo(/turn 3/);
  const field = page.getByRole("textbox", { name: "What happened?" });
  const ways = [
    () => page.keyboard.press("Escape"),
    () => page.goBack(),
    () => page.touchscreen.tap(200, 10),
    () => page.reload(),
  ];
  for (const [index, leave] of ways.entries()) {
    await app.tap("Add a note");
    await expect(field).toHaveValue(index ? `Note ${index - 1}` : "");
    await field.fill(`Note ${index}`);
    await expect(app.button("Add a note")).toBeEnabled();
    await leave();
    await app.settled();
  }
  await app.tap("Add a note");
  await app.tap("Another note");
  await page.getByRole("combobox", { name: "It goes with" }).selectOption({ index: 0 });
  await field.fill("Fog");
  await app.close();
  await app.tap("Game menu");
  await app.tap("Battle report");
  await expect(app.dialog.locator("blockquote")).toHaveText(["Fog", "Note 3"]);
});
