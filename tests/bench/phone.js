// A slow phone: Chromium at phone size with its CPU slowed, and a stopwatch inside the page.

const SLOWDOWN = 4;
const NETWORK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };

/** Runs in the page, before any of its own scripts. */
function stopwatch(ready) {
  // A message posted from a frame's callback arrives once that frame is laid out and painted.
  const painted = () =>
    new Promise((done) =>
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => done(performance.now());
        port2.postMessage(0);
      }),
    );
  window.timeUntil = (selector, words = "") =>
    new Promise((done) => {
      const check = () => {
        const found = document.querySelector(selector);
        if (!found || (words && !found.textContent.includes(words))) return;
        observer.disconnect();
        done(painted());
      };
      const observer = new MutationObserver(check);
      observer.observe(document, { childList: true, subtree: true });
      check();
    });
  window.started = window.timeUntil(ready);
  window.taps = [];
  addEventListener("click", (event) => window.taps.push(painted().then((now) => now - event.timeStamp)), true);

  window.drags = [];
  for (const kind of ["pointermove", "pointerup"]) {
    const time = (event) => painted().then((now) => now - event.timeStamp);
    addEventListener(kind, (event) => window.isDragging && window.drags.push(time(event)), true);
  }

  // Gets past the double-tap guard, for taps that are not timed. A click anywhere else releases what it holds.
  window.tapAtOnce = (element) => {
    if (element.ariaDisabled) document.body.appendChild(document.createElement("a")).click();
    document.querySelector("body > a")?.remove();
    element.click();
    return new Promise((done) => setTimeout(done));
  };

  // The same dice in every run, so that two runs play the same game.
  crypto.getRandomValues = (bytes) => bytes.fill(7);
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (...given) => {
    const made = await instantiateStreaming(...given);
    window.memory = made.instance.exports.memory;
    return made;
  };
}

export class Phone {
  /** A phone that has never seen the site. Its `ready` is a selector for what shows that the page takes taps. */
  static async new(browser, { ready }) {
    const context = await browser.newContext({
      viewport: { width: 390, height: 844 },
      hasTouch: true,
      isMobile: true,
    });
    await context.addInitScript(stopwatch, ready);
    return Object.assign(new Phone(), { context });
  }

  /** Opens an address in a new tab, in place of the last. Gives the milliseconds until it is ready and painted. */
  async open(url, { slowdown = SLOWDOWN, slowNetwork = false } = {}) {
    await this.page?.close();
    this.page = await this.context.newPage();
    this.devtools = await this.context.newCDPSession(this.page);
    await this.devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
    if (slowNetwork) {
      await this.devtools.send("Network.enable");
      await this.devtools.send("Network.emulateNetworkConditions", NETWORK);
    }
    await this.page.goto(url, { waitUntil: "commit" });
    return this.page.evaluate(() => window.started);
  }

  /** A phone that has the site's offline copy, and no network. */
  static async installed(browser, site) {
    const phone = await Phone.new(browser, site);
    await phone.open(site.url, { slowdown: 1 });
    await phone.page.waitForFunction(() => navigator.serviceWorker.controller);
    await phone.context.setOffline(true);
    return phone;
  }

  /** Touches the middle of an element. Gives the milliseconds from the touch to the paint that answers it. */
  async tap(target) {
    const [x, y] = await target.evaluate(async (element) => {
      const pause = (time) => new Promise((done) => setTimeout(done, time));
      element.scrollIntoView({ block: "nearest" });
      // A player pauses between taps, and for as long as the double-tap guard holds.
      do await pause(200);
      while (element.closest("[aria-disabled=true]"));
      const middle = () => {
        const { x, y, width, height } = element.getBoundingClientRect();
        return [x + width / 2, y + height / 2];
      };
      if (!element.contains(document.elementFromPoint(...middle()))) {
        element.scrollIntoView({ block: "center" });
        await pause(200);
      }
      return middle();
    });
    await this.page.touchscreen.tap(x, y);
    return this.page.evaluate(async () => {
      for (let waits = 0; waits < 200 && !window.taps.length; waits++)
        await new Promise((done) => setTimeout(done, 25));
      if (!window.taps.length) throw new Error("A touch made no click.");
      return window.taps.splice(0)[0];
    });
  }

  /** Drags an element by its left half. Gives the milliseconds to the paint after each step, and after the drop. */
  async drag(target, [across, down], { steps = 8, isFixed = false } = {}) {
    await this.page.waitForTimeout(500);
    const { x, y, width, height } = await target.boundingBox();
    const touch = async (type, share) => {
      const finger = { x: x + width / 4 + across * share, y: y + height / 2 + down * share };
      await this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints: type === "touchEnd" ? [] : [finger] });
      return this.page.evaluate(() => Promise.all(window.drags.splice(0)));
    };
    await this.page.evaluate(() => (window.isDragging = true));
    await touch("touchStart", 0);
    // A finger that moves at once would scroll.
    await this.page.waitForTimeout(300);
    const frames = [];
    for (let step = 1; step <= steps; step++) frames.push(...(await touch("touchMove", step / steps)));
    const drop = (await touch("touchEnd")).at(-1);
    if (!drop || (!isFixed && (await target.boundingBox()).x === x)) throw new Error("A drag moved nothing.");
    return { frames, drop };
  }

  /** The milliseconds from the opening of the page until something, with these words in it, is painted. */
  timeUntil = (selector, words) => this.page.evaluate((given) => window.timeUntil(...given), [selector, words]);
  button = (name) => this.page.getByRole("button", { name, exact: true });
  /** Chromium slows a tab by keeping a core busy, even when it is idle. So only one may be open at a time. */
  putDown = () => this.page.close();
  megabytes = () => this.page.evaluate(() => window.memory.buffer.byteLength / 1e6);
  close = () => this.context.close();
}
