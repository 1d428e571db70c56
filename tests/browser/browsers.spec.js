// What Safari and Firefox do differently. Each is a mock, in Chromium, of what WebKit and MDN say of them.
import { expect, test } from "./app.js";

const iPhone = (version) =>
  `Mozilla/5.0 (iPhone; CPU iPhone OS ${version} like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148`;
const MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7)";
const AWAKE = "Keep the screen awake during a game";

async function openReport(app) {
  await app.roll("Belle Epoque");
  await app.advanceTo(/^Start .*turn 2/);
  await app.tap("Game menu");
  await app.tap("Battle report");
}

/** `window.isTapFresh` is true from a click until a picture is painted, as if each took more than five seconds. */
function slowPictures() {
  addEventListener("click", () => (window.isTapFresh = true), true);
  const decode = HTMLImageElement.prototype.decode;
  HTMLImageElement.prototype.decode = function () {
    window.isTapFresh = false;
    return decode.call(this);
  };
}

test("an installed iOS app keeps a file that was made too late to share, for a second tap", async ({ app, page }) => {
  await page.addInitScript(slowPictures);
  await page.addInitScript(() => {
    window.sent = [];
    navigator.standalone = true;
    navigator.share = async ({ files }) => {
      if (!window.isTapFresh) throw new DOMException("no", "NotAllowedError");
      window.sent.push(files[0].type);
    };
  });
  await openReport(app);
  await app.tap("Download as Markdown");
  await app.tap("Ready: tap to save");
  await expect(app.button("Download as Markdown")).toBeEnabled();
  await expect(app.alert).toHaveCount(0);
  await app.close();
  await app.tap("Share");
  await app.tap("Map as PNG");
  await app.tap("Ready: tap to save");
  await expect.poll(() => page.evaluate(() => window.sent)).toEqual(["application/zip", "image/png"]);
});

test("every canvas gives its memory back once its picture is made", async ({ app, page }) => {
  await page.addInitScript(() => {
    window.canvases = [];
    const getContext = HTMLCanvasElement.prototype.getContext;
    HTMLCanvasElement.prototype.getContext = function (kind) {
      window.canvases.push(this);
      return getContext.call(this, kind);
    };
  });
  await openReport(app);
  await app.download("Download as Markdown");
  expect(new Set(await page.evaluate(() => window.canvases.map((it) => it.width * it.height)))).toEqual(new Set([0]));
});

test.describe("in Firefox 121", () => {
  test.use({ userAgent: "Mozilla/5.0 (Android 14; Mobile; rv:121.0) Gecko/121.0 Firefox/121.0" });

  for (const isSlow of [false, true]) {
    test(`a report is copied with its pictures, ${isSlow ? "at a second tap" : "at once"}`, async ({ app, page }) => {
      await page.context().grantPermissions(["clipboard-read"]);
      await page.addInitScript(slowPictures);
      await page.addInitScript((isSlow) => {
        delete window.ClipboardItem;
        const run = document.execCommand.bind(document);
        document.execCommand = (command) => (window.isTapFresh || !isSlow) && run(command);
      }, isSlow);
      await openReport(app);
      await app.copyFor("WordPress");
      if (isSlow) await app.tap("Ready: tap to copy");
      await expect(app.dialog).toContainText("Copied");
      const [html, text] = await page.evaluate(async () => {
        const [item] = await navigator.clipboard.read();
        return Promise.all(["text/html", "text/plain"].map(async (type) => (await item.getType(type)).text()));
      });
      expect(html).toContain('<img src="data:image/jpeg;base64,');
      expect(text).toContain("Orders of battle");
    });
  }

  test("the player is asked once to let the saves be kept", async ({ app, page }) => {
    let questions = 0;
    await page.exposeFunction("ask", () => ++questions < 0);
    await page.addInitScript(() => (navigator.storage.persist = () => window.ask()));
    await app.roll("Piquet");
    await app.roll("Belle Epoque");
    await page.reload();
    await app.roll("Piquet");
    expect(questions).toBe(1);
  });

  test("Settings says that the screen cannot be kept awake", async ({ app, page }) => {
    await page.addInitScript(() => delete Navigator.prototype.wakeLock);
    await app.home();
    await app.tap("Settings");
    await expect(page.getByText("cannot keep the screen awake")).toBeVisible();
    await expect(page.getByLabel(AWAKE)).toHaveCount(0);
  });
});

for (const [device, userAgent, isInstalled, works] of [
  ["an app on iOS 18.3", iPhone("18_3_2"), true, false],
  ["an app on iPadOS 17.6", `${MAC} AppleWebKit/605.1.15 Version/17.6 Safari/605.1.15`, true, false],
  ["an app on iOS 18.4", iPhone("18_4"), true, true],
  ["a tab on iOS 18.3", iPhone("18_3_2"), false, true],
]) {
  test.describe(() => {
    test.use({ userAgent });

    test(`${device} ${works ? "offers" : "does not offer"} to keep the screen awake`, async ({ app, page }) => {
      await page.addInitScript((isInstalled) => (navigator.standalone = isInstalled), isInstalled);
      await app.home();
      await app.tap("Settings");
      await expect(works ? page.getByLabel(AWAKE) : page.getByText("cannot keep the screen awake")).toBeVisible();
    });
  });
}

for (const [browser, ending, warnings] of [
  ["Safari", "AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.1 Safari/605.1.15", 1],
  ["Chrome", "AppleWebKit/537.36 (KHTML, like Gecko) Chrome/130.0.0.0 Safari/537.36", 0],
]) {
  test.describe(() => {
    test.use({ userAgent: `${MAC} ${ending}`, hasTouch: false, isMobile: false });

    test(`${browser} on a Mac ${warnings ? "has" : "has no"} advice on keeping its saves`, async ({ app, page }) => {
      await app.home();
      await expect(page.getByText("Add to Dock")).toHaveCount(warnings);
      await expect(page.getByText("Add to Home Screen")).toHaveCount(0);
    });
  });
}
