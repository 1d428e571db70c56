// Pictures as a phone's camera writes them, and the files inside a zip.
import { writeFile } from "node:fs/promises";
import { test } from "./app.js";

/** It is in every photo's Exif, where a position would be. */
export const WHERE = "51N 1W THE CLUB";

/** An Exif segment with an orientation, the time at which the picture was taken, and the name of a place. */
function exif(orientation, taken) {
  const time = `${taken.toISOString().slice(0, 19).replaceAll("-", ":").replace("T", " ")}\0`;
  const texts = Buffer.from(`${time}+00:00\0${WHERE}`, "latin1");
  const number = (value, bytes) => Buffer.from(value.toString(16).padStart(bytes * 2, "0"), "hex");
  const field = ([tag, type, count, value]) => [number(tag, 2), number(type, 2), number(count, 4), number(value, 4)];
  const directory = (...fields) => [number(fields.length, 2), ...fields.flatMap(field), number(0, 4)];
  const [exifAt, gpsAt, textsAt] = [50, 80, 98];
  const tiff = Buffer.concat([
    Buffer.from("4d4d002a00000008", "hex"),
    ...directory([0x112, 3, 1, orientation << 16], [0x8769, 4, 1, exifAt], [0x8825, 4, 1, gpsAt]),
    ...directory([0x9003, 2, 20, textsAt], [0x9011, 2, 7, textsAt + 20]),
    ...directory([0x1c, 7, WHERE.length, textsAt + 27]),
    texts,
  ]);
  return Buffer.concat([number(0xffe1, 2), number(tiff.length + 8, 2), Buffer.from("Exif\0\0"), tiff]);
}

/** Writes a JPEG of 12 megapixels, unlike that of any other number, and gives its path. */
export async function photo(page, number, { orientation = 1, taken = new Date() } = {}) {
  const address = await page.evaluate((number) => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 4000, height: 3000 });
    const brush = Object.assign(canvas.getContext("2d"), { fillStyle: `hsl(${number * 37} 40% 50%)` });
    brush.fillRect(0, 0, 4000, 3000);
    Object.assign(brush, { fillStyle: "#fff", font: "1500px serif" }).fillText(String(number), 200, 1500);
    return canvas.toDataURL("image/jpeg");
  }, number);
  const jpeg = Buffer.from(address.split(",")[1], "base64");
  const path = test.info().outputPath(`IMG_${number}.jpg`);
  await writeFile(path, Buffer.concat([jpeg.subarray(0, 2), exif(orientation, taken), jpeg.subarray(2)]));
  return path;
}

/** Each file of a zip that is not compressed, by its name. */
export function unzip(zip) {
  const files = new Map();
  for (let at = 0; zip.readUInt32LE(at) === 0x04034b50;) {
    const nameEnd = at + 30 + zip.readUInt16LE(at + 26);
    const start = nameEnd + zip.readUInt16LE(at + 28);
    const end = start + zip.readUInt32LE(at + 18);
    files.set(String(zip.subarray(at + 30, nameEnd)), zip.subarray(start, end));
    at = end;
  }
  return files;
}
