// Plays each system from roll to result in Firefox and in WebKit, with real clicks. Arguments pick the engines.
// Each game is reloaded in mid-play and at its end, and must come back the same. Pictures go to target/engines/.
// Then the host is stopped, and every route must open.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cp, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import { seedDice } from "../browser/dice.js";
import { host } from "../browser/host.js";
import { LOADED, LONGEST_GAME, SYSTEMS, nextTap } from "../browser/player.js";
import { BACKUP, everyRoute, findIds, isShown } from "../browser/routes.js";
import { ENGINES, eventually, launch } from "./driver.js";

const RELOAD_AFTER = 30;

async function play(browser, site, system, pictures) {
  const text = (selector) => browser.run((selector) => document.querySelector(selector)?.innerText, selector);
  const picture = async (name) => writeFile(`${pictures}-${name}.png`, await browser.picture());
  const tap = async (target) => {
    const isReady = (element) => {
      element.scrollIntoView({ block: "center" });
      return !element.closest("[aria-disabled=true]") && !document.getAnimations().length;
    };
    await eventually("the double-tap guard", () => browser.run(isReady, target));
    await browser.click(target);
  };
  const reloadUnchanged = async () => {
    const parts = [".pinned", "footer .strip", "footer .bar", ".pane > .news"];
    const shown = async () => (await Promise.all(parts.map(text))).join(" ");
    const before = await shown();
    await browser.reload();
    await eventually("the same game after a reload", async () => (await shown()) === before);
  };

  await browser.open(`${site.url}#/`);
  const named = (name) => document.querySelector(`#app button[aria-label="${name}"]`);
  await tap(await eventually("Home", () => browser.run(named, `Roll ${system}`)));
  await eventually("a map", () => browser.run(() => document.querySelector(".chart svg.map")?.getBBox().width > 0));
  await picture("rolled");
  await eventually("the last stage", () => browser.run((it) => Boolean(document.querySelector(it)), LOADED));

  let [taps, reloaded] = [0, false];
  for (let target; (target = await browser.run(nextTap, taps + 1)); taps++) {
    assert.ok(taps < LONGEST_GAME, "The game did not end.");
    await tap(target);
    if (taps >= RELOAD_AFTER && !reloaded && !(await text("dialog[open]"))) {
      await reloadUnchanged();
      await picture("in-play");
      reloaded = true;
    }
  }
  await reloadUnchanged();
  await browser.open((await browser.run(() => location.href)).replace(/\/(forces|journal)$/, ""));
  const result = await eventually("a result", () => text(".result h2"));
  await picture("result");
  return `${taps} taps, ${result}`;
}

async function visitEveryRouteOffline(browser, site) {
  const find = (selector) => eventually(selector, () => browser.run((it) => document.querySelector(it), selector));
  const says = (words) => eventually(words, () => browser.run((it) => document.body.innerText.includes(it), words));
  await browser.open(`${site.url}#/`);
  await says("works offline");
  site.stop();
  await browser.type(await find("input[type=file]"), resolve(BACKUP));
  await says("Imported");
  await browser.run((button) => button.click(), await find('[aria-label="Roll Piquet"]'));
  await find(".chart svg.map");
  const routes = everyRoute(await browser.run(findIds));
  for (const route of routes) {
    await browser.open(site.url + route.route);
    await browser.reload();
    await eventually(route.route, () => browser.run(isShown, route));
  }
  return routes.length;
}

/** WebDriver cannot run a script before the page's own, so a copy of the release has the seed in its page. */
async function seededRelease(folder) {
  await rm(folder, { recursive: true, force: true });
  await cp("dist", folder, { recursive: true });
  const page = await readFile(`${folder}/index.html`, "utf8");
  await writeFile(`${folder}/index.html`, page.replace("</title>", `</title><script>(${seedDice})(1)</script>`));
  execFileSync("bash", ["scripts/finish-dist", folder]);
  return folder;
}

await mkdir("target/engines", { recursive: true });
const release = await seededRelease("target/engines/release");
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(ENGINES)) {
  assert.ok(name in ENGINES, `There is no engine “${name}”. Name firefox or webkit.`);
  const browser = await launch(ENGINES[name]);
  // With nothing in the browser's own cache, only the offline copy can answer once the host has stopped.
  const site = Object.assign(await host(release), { caching: "no-store" });
  try {
    for (const system of SYSTEMS) {
      const pictures = `target/engines/${name}-${system.split(" ")[0].toLowerCase()}`;
      console.log(`${name} ${browser.version}, ${system}: ${await play(browser, site, system, pictures)}`);
    }
    console.log(`${name} ${browser.version}: ${await visitEveryRouteOffline(browser, site)} routes open offline`);
  } finally {
    site.stop();
    await browser.quit();
  }
}
