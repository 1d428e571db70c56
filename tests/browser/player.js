// A player who can finish a game of any system. It runs inside the page, so any browser's driver can use it.

/** Where notices go. It is on every page once the last stage has arrived. */
export const LOADED = ".messages > [role=status]:not(.downloading)";
export const SYSTEMS = ["Three Table Battle", "Belle Epoque", "Piquet"];
/** In taps. */
export const LONGEST_GAME = 600;

/**
 * Gives the next thing to tap, or null once the game has a result. `taps` counts the taps so far.
 * Between main actions it marks losses, brings on reserves, shoots, takes objectives and looks at the other tabs.
 */
export function nextTap(taps) {
  const name = (element) => element.getAttribute("aria-label") ?? element.textContent;
  const all = (within, pattern = /./) =>
    [...document.querySelectorAll(`${within} :is(button:enabled, a)`)].filter((it) => pattern.test(name(it)));
  const any = (elements) => elements[(taps * 7) % elements.length];
  const every = (interval, elements) => (taps % interval === 0 ? any(elements) : undefined);
  const unpressed = (elements) => elements.filter((it) => it.getAttribute("aria-pressed") !== "true");
  const main = document.querySelector("[data-main-action]");

  if (document.querySelector("dialog[open]")) {
    const [roll, concede, close] = [/^Roll/, /concedes$/, /^Close$/].map((name) => all("dialog", name)[0]);
    return roll ?? concede ?? any(all("dialog .bases", /^\w+ Line/)) ?? close;
  }
  if (main.textContent === "Battle report") return null;
  // Piquet has no last turn, so an evening ends when one side has had enough.
  if (taps > 200) return all("header", /^Game menu$/)[0];
  const [first, current] = [all("nav")[0], document.querySelector("nav [aria-current]")];
  if (/Forces|Journal/.test(current.textContent)) return first;
  if (/^End the battle/.test(main.textContent)) return main;
  const picked = document.querySelector(".counter[aria-expanded=true]");
  if (picked) return (taps % 4 && all(".counter-actions", /^Take 1 SP/)[0]) || picked;
  return (
    every(23, all("nav", /^(Forces|Journal)$/)) ??
    every(31, all("footer", /^Undo$/)) ??
    every(11, unpressed(all("main", /^(French|Austrian|British)$/))) ??
    every(4, unpressed(all("main", / lost$/))) ??
    every(3, all("main", /^Bring on/)) ??
    every(2, all(".squares", /, [1-9]\d* of \d+ SP/)) ??
    every(2, all(".follow-ups", /^Challenge/)) ??
    every(3, all(".actions", /^Spend/).length ? all(".actions", /^(Fire|Spend)/) : []) ??
    (main.disabled ? all(".choices")[0] : main)
  );
}
