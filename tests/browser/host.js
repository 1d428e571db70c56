// A static host on this machine that serves a folder under a sub-path, gzipped, as GitHub Pages does.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";

const BASE = "/club/sandtable/";
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
};

/** Its `folder` can be changed to publish another release, and files that match `withheld` are not found. */
export async function host(folder) {
  const site = { folder, withheld: null, caching: "max-age=600", requests: [] };
  const packed = new Map();
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://localhost").pathname;
    const name = path.slice(BASE.length) || "index.html";
    const file = join(site.folder, name);
    site.requests.push(name);
    const served = path.startsWith(BASE) && !site.withheld?.test(name);
    const body = served && (packed.get(file) ?? (await readFile(file).then(gzipSync, () => null)));
    if (!body) return response.writeHead(404).end();
    packed.set(file, body);
    const headers = {
      "content-type": TYPES[extname(name)],
      "content-encoding": "gzip",
      "cache-control": site.caching,
    };
    response.writeHead(200, headers).end(body);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  site.url = `http://localhost:${server.address().port}${BASE}`;
  site.stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return site;
}
