// Measures dist/ beside target/baseline/, and prints each figure against its target.
// Arguments pick the parts to run: load, play and memory. With none, all are run.
import { chromium } from "@playwright/test";
import { readFile, readdir } from "node:fs/promises";
import { gzipSync } from "node:zlib";
import { SYSTEMS } from "../browser/app.js";
import { host } from "../browser/host.js";
import { nextTap } from "../browser/player.js";
import { Phone } from "./phone.js";

const LOADS = 7;
const TWO_FRAMES = 1000 / 30;
const LONGEST_GAME = 600;
const APP = "#app button";

const wanted = (part) => process.argv.length === 2 || process.argv.includes(part);
const percentile = (times, share) => times.toSorted((a, b) => a - b)[Math.ceil(times.length * share) - 1];
const ms = (time) => `${Math.round(time)} ms`;

function report(measure, figure, target = "", met = true) {
  console.log(`| ${measure} | ${figure} | ${target} | ${target && (met ? "yes" : "no")} |`);
}

function compare(measure, time, reference, most, remark = "") {
  const ratio = time / reference;
  report(measure, `${ms(time)}, ${ratio.toFixed(2)}× ${ms(reference)}${remark}`, `${most}×`, ratio <= most);
}

/** The median of each of several timings. They take turns, so that a busy moment falls on them all alike. */
async function medians(...timings) {
  const times = timings.map(() => []);
  for (let round = 0; round < LOADS; round++) {
    for (const [index, timing] of timings.entries()) times[index].push(await timing());
  }
  return times.map((times) => percentile(times, 0.5));
}

async function kilobytes(folder) {
  const files = await Promise.all((await readdir(folder)).map((name) => readFile(`${folder}/${name}`)));
  return Math.ceil(files.reduce((bytes, file) => bytes + gzipSync(file).length, 0) / 1000);
}

async function coldLoad({ url }, ready) {
  const phone = await Phone.new(browser, ready);
  return phone.open(url, { slowNetwork: true }).finally(phone.close);
}

async function installed({ url }, ready) {
  const phone = await Phone.new(browser, ready);
  await phone.install(url);
  await phone.context.setOffline(true);
  return phone;
}

const button = (phone, name) => phone.page.getByRole("button", { name, exact: true });

async function exported(phone) {
  await button(phone, "Share").click();
  const [download] = await Promise.all([phone.page.waitForEvent("download"), button(phone, "Export").click()]);
  return JSON.parse(await readFile(await download.path()));
}

/** Plays the open game for so many taps, or to its result. Gives each tap's time. */
async function play(phone, most = Infinity, tap = phone.tap.bind(phone)) {
  const times = [];
  while (times.length < most) {
    const target = (await phone.page.evaluateHandle(nextTap, times.length + 1)).asElement();
    if (!target) break;
    if (times.length === LONGEST_GAME) throw new Error("The game did not end.");
    times.push(await tap(target));
  }
  return times;
}

/** Plays at full speed, to make a game that is to be measured. */
const rehearse = (phone, most) =>
  play(phone, most, (target) =>
    target.evaluate(async (element) => {
      element.removeAttribute("aria-disabled");
      element.click();
      await new Promise((done) => setTimeout(done, 30));
    }),
  );

/** A scenario as it was rolled, the same game finished, and the taps between. */
async function sample(system) {
  const phone = await installed(site, APP);
  await button(phone, `Roll ${system}`).click();
  const [address, fresh] = [phone.page.url(), await exported(phone)];
  await phone.open(address, { slowdown: 1 });
  const taps = (await rehearse(phone)).length;
  const finished = (await exported(phone)).games[0];
  await phone.close();
  return { system, fresh, finished, taps };
}

/** A phone with these files imported, which ends in the last one's game. */
async function stocked(files) {
  const phone = await installed(site, APP);
  for (const file of files) {
    const buffer = Buffer.from(JSON.stringify(file));
    await phone.page.getByLabel("Import").setInputFiles({ name: "games.json", mimeType: "text/plain", buffer });
    await phone.page.locator(file.games.length > 1 ? ".toast" : "[data-main-action]").waitFor();
  }
  return Object.assign(phone, { address: phone.page.url() });
}

/** 100 finished games, and a fresh one whose journal already holds ten whole games' pages. */
function crowded({ fresh, finished }, samples) {
  const games = Array.from({ length: 100 }, (_, index) => samples[index % samples.length].finished);
  const pages = finished.journal.map((page) => (typeof page.mark === "object" ? { title: page.title } : page));
  const journal = [...Array(10).fill(pages).flat(), ...fresh.games[0].journal];
  return [
    { ...fresh, games },
    { ...fresh, games: [{ ...fresh.games[0], journal }] },
  ];
}

async function measurePlay() {
  const plain = await installed(baseline, "button");
  await plain.open(baseline.url);
  const plainTaps = [];
  while (plainTaps.length < 60) plainTaps.push(await plain.tap(plain.page.getByRole("button")));
  report("Baseline, tap to paint", ms(percentile(plainTaps, 0.95)));

  const samples = [];
  for (const system of SYSTEMS) samples.push(await sample(system));
  for (const game of samples) {
    const stocks = [[game.fresh], crowded(game, samples)];
    const [taps, phones] = [[], []];
    let memory = 0;
    for (const files of stocks) {
      const player = await stocked(files);
      await player.open(player.address);
      taps.push(await play(player));
      memory ||= await player.megabytes();
      await player.close();
    }
    const [usual, heavy] = taps.map((times) => percentile(times, 0.95));
    const spread = (times) => `; median ${ms(percentile(times, 0.5))}, worst ${ms(Math.max(...times))}`;
    const reference = Math.max(percentile(plainTaps, 0.95), TWO_FRAMES);
    compare(`${game.system}: tap to paint, ${taps[0].length} taps`, usual, reference, 3, spread(taps[0]));
    compare(`${game.system}: the same, crowded`, heavy, usual, 1.5, spread(taps[1]));
    report(`${game.system}: memory at the result`, `${memory.toFixed(1)} MB`, "16 MB", memory <= 16);

    for (const files of stocks) {
      const phone = await stocked(files);
      await phone.open(phone.address, { slowdown: 1 });
      await rehearse(phone, Math.round(game.taps * 0.75));
      phones.push(phone);
    }
    const [plainStart, start, heavyStart, home, heavyHome] = await medians(
      () => plain.open(baseline.url),
      ...phones.map((phone) => () => phone.open(phone.address)),
      ...phones.map((phone) => () => phone.open(site.url)),
    );
    compare(`${game.system}: offline start into the game`, start, plainStart, 2);
    compare(`${game.system}: the same, crowded`, heavyStart, start, 1.5);
    compare(`${game.system}: offline start at Home, crowded`, heavyHome, home, 1.5);
    await Promise.all(phones.map((phone) => phone.close()));
  }
  await plain.close();
}

/** Level means that the second five hundred rolls and undos add no more than a twentieth. */
async function measureMemory(system) {
  const phone = await installed(site, APP);
  await button(phone, `Roll ${system}`).click();
  const sizes = [];
  for (const rolls of [100, 400, 500]) {
    await phone.page.evaluate(async (rolls) => {
      for (let taps = 0; taps < rolls * 2; taps++) {
        const name = taps % 2 ? "Undo" : "Roll another";
        [...document.querySelectorAll("button")].find((it) => it.textContent === name).click();
        await new Promise((done) => setTimeout(done));
      }
    }, rolls);
    sizes.push(await phone.megabytes());
  }
  const figure = `${sizes.map((size) => size.toFixed(1)).join(", ")} MB`;
  report(`${system}: memory after 100, 500 and 1,000 rolls and undos`, figure, "level", sizes[2] <= sizes[1] * 1.05);
  await phone.close();
}

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM || undefined });
const [site, baseline] = [await host("dist"), await host("target/baseline")];
try {
  console.log(`Chromium ${browser.version()}\n\n| Measure | Figure | Target | Met |\n|---|---|---|---|`);
  if (wanted("load")) {
    const size = await kilobytes("dist");
    report("Baseline, gzipped", `${await kilobytes("target/baseline")} kB`);
    report("All of dist/, gzipped", `${size} kB`, "300 kB", size <= 300);
    const [plain, cold] = await medians(
      () => coldLoad(baseline, "button"),
      () => coldLoad(site, APP),
    );
    compare("Cold load", cold, plain, 2.5);
  }
  if (wanted("play")) await measurePlay();
  for (const system of wanted("memory") ? SYSTEMS : []) await measureMemory(system);
} finally {
  await browser.close();
  [site, baseline].forEach((it) => it.stop());
}
