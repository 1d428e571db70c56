// Drives a stock browser through its W3C WebDriver. Playwright drives only its own patched Firefox and WebKit.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as pause } from "node:timers/promises";

export const ENGINES = {
  firefox: { program: "geckodriver", capabilities: { "moz:firefoxOptions": { args: ["-headless"] } } },
  webkit: { program: "WebKitWebDriver", capabilities: {} },
};

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Tries until `attempt` gives something, for ten seconds at most. */
export async function eventually(what, attempt) {
  let cause;
  for (let tries = 0; tries < 100; tries++) {
    const result = await attempt().catch((error) => void (cause = error));
    if (result) return result;
    await pause(100);
  }
  throw new Error(`Waited in vain for ${what}.`, { cause });
}

export async function launch({ program, capabilities }) {
  const port = await freePort();
  const driver = spawn(program, [`--port=${port}`], { stdio: "ignore" });
  const call = async (method, path, body) => {
    const request = { method, headers: { "content-type": "application/json" }, body: body && JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  };
  try {
    await eventually(program, () => call("GET", "/status"));
    const session = await call("POST", "/session", { capabilities: { alwaysMatch: capabilities } });
    const order = (path, body, method = "POST") => call(method, `/session/${session.sessionId}${path}`, body);
    await order("/window/rect", { width: 500, height: 950 });
    const run = (script, ...args) => order("/execute/sync", { script: `return (${script})(...arguments)`, args });
    // Firefox's own "refresh" is a forced one, which goes past the offline copy.
    const reload = async () => {
      await run(() => {
        document.body.id = "stale";
        setTimeout(() => location.reload());
      });
      await eventually("a reload", () => run(() => document.body.id !== "stale"));
    };
    return {
      version: session.capabilities.browserVersion,
      open: (url) => order("/url", { url }),
      reload,
      run,
      click: (element) => order(`/element/${Object.values(element)[0]}/click`, {}),
      type: (element, text) => order(`/element/${Object.values(element)[0]}/value`, { text }),
      picture: async () => Buffer.from(await order("/screenshot", undefined, "GET"), "base64"),
      quit: () => order("", undefined, "DELETE").finally(() => driver.kill()),
    };
  } catch (error) {
    driver.kill();
    throw error;
  }
}
