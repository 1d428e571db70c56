// Campaigns of a few battles and of many.
import { readFile } from "node:fs/promises";

/** Fights on from the finished game on the screen, and gives the campaign's file. */
export async function campaignFile(phone) {
  await phone.button("Fight on").click();
  await phone.button("Share or manage").click();
  const [download] = await Promise.all([phone.page.waitForEvent("download"), phone.button("Export").click()]);
  return JSON.parse(await readFile(await download.path()));
}

/** The same campaign with its one battle fought so many times, and won by each side in turn. */
export function lengthened(file, battles) {
  const copy = structuredClone(file);
  const campaign = copy.belongings[0].Campaign;
  const [entry] = campaign.log;
  const battle = (number) => ({ ...entry.battle, winner: number % 2 ? "North" : "South" });
  campaign.log = Array.from({ length: battles }, (_, number) => ({ ...entry, battle: battle(number) }));
  campaign.most_battles = 99;
  return copy;
}

/** Imports a campaign's file, and gives the phone with its address. */
export async function withCampaign(phone, file) {
  const buffer = Buffer.from(JSON.stringify(file));
  await phone.page.getByLabel("Import").setInputFiles({ name: "campaign.json", mimeType: "text/plain", buffer });
  await phone.button("Roll the next battle").waitFor();
  return Object.assign(phone, { address: phone.page.url() });
}

/** The milliseconds from the opening of the campaign's address, and from a tap on it on Home. */
export async function timeOpening(phone) {
  await phone.open(phone.address);
  const byAddress = await phone.timeUntil(".ahead svg");
  await phone.page.getByRole("link", { name: "Home" }).click();
  const byTap = await phone.tap(phone.page.locator(".resume", { hasText: "Campaign" }));
  await phone.putDown();
  return { byAddress, byTap };
}
