// Other releases of the app, made from the build.
import { execFileSync } from "node:child_process";
import { cp, readFile, readdir, rename, writeFile } from "node:fs/promises";

/** A copy of the build whose stages are in a folder of another name. Its first stage may have other bytes. */
export async function release(name, info, bytes) {
  const folder = info.outputPath(name);
  await cp("dist", folder, { recursive: true });
  const stages = (await readdir(folder)).find((name) => name.startsWith("app-"));
  await rename(`${folder}/${stages}`, `${folder}/app-${name}`);
  if (bytes) await writeFile(`${folder}/app-${name}/main_bg.wasm`, bytes);
  const html = (await readFile(`${folder}/index.html`, "utf8")).replaceAll(stages, `app-${name}`);
  await writeFile(`${folder}/index.html`, `${html}<meta name="release" content="${name}">`);
  execFileSync("bash", ["scripts/finish-dist", folder]);
  return folder;
}
