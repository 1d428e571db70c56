// The games that the benchmark plays, and the libraries that it plays them in.
import { readFile } from "node:fs/promises";
import { LONGEST_GAME, nextTap } from "../browser/player.js";

export async function exported(phone) {
  await phone.button("Share").click();
  await phone.button("Whole game").click();
  const [download] = await Promise.all([phone.page.waitForEvent("download"), phone.button("Export").click()]);
  return JSON.parse(await readFile(await download.path()));
}

/** Plays the open game for so many taps, or to its result. Gives each tap's time. */
export async function play(phone, most = Infinity, tap = phone.tap.bind(phone)) {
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
export const rehearse = (phone, most) =>
  play(phone, most, (target) =>
    target.evaluate(async (element) => {
      await window.tapAtOnce(element);
      await new Promise((done) => setTimeout(done, 30));
    }),
  );

/** A scenario as it was rolled, the same game finished, and the taps between. */
export async function sample(phone, system) {
  await phone.button(`Roll ${system}`).click();
  const [address, fresh] = [phone.page.url(), await exported(phone)];
  await phone.open(address, { slowdown: 1 });
  const taps = (await rehearse(phone)).length;
  const finished = (await exported(phone)).games[0];
  await phone.close();
  return { system, fresh, finished, taps };
}

/** Imports these files, and ends in the last one's game. */
export async function stocked(phone, files) {
  for (const file of files) {
    const buffer = Buffer.from(JSON.stringify(file));
    await phone.page.getByLabel("Import").setInputFiles({ name: "games.json", mimeType: "text/plain", buffer });
    await phone.page.locator(file.games.length > 1 ? ".toast" : "[data-main-action]").waitFor();
  }
  return Object.assign(phone, { address: phone.page.url() });
}

/** 100 finished games, and a fresh one whose journal already holds ten whole games' pages. */
export function crowded({ fresh, finished }, samples) {
  const games = Array.from({ length: 100 }, (_, index) => samples[index % samples.length].finished);
  const pages = finished.journal.map((page) => (typeof page.mark === "object" ? { title: page.title } : page));
  const journal = [...Array(10).fill(pages).flat(), ...fresh.games[0].journal];
  return [
    { ...fresh, games },
    { ...fresh, games: [{ ...fresh.games[0], journal }] },
  ];
}
