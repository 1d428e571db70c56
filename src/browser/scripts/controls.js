// Reports what the player does.
/* global tell, whenStarted */

(() => {
  /** Reports a tap or a change, by the number of its control. @param {Event} event */
  function use({ type, target }) {
    if (!(target instanceof Element)) return;
    if (target instanceof HTMLDialogElement) return tell("backdrop");
    const control = target.closest("[data-action]");
    if (!control || control.matches(":disabled, [aria-disabled=true]")) return;
    const field = control instanceof HTMLInputElement || control instanceof HTMLSelectElement ? control : null;
    if (type !== (field ? (field.type === "search" ? "input" : "change") : "click")) return;
    const value = field?.value ?? target.getAttribute("data-place") ?? "";
    tell("used", value, undefined, Number(control.getAttribute("data-action")));
  }

  /** Lets a piece be dragged while its map is being edited. @param {PointerEvent} start */
  function drag(start) {
    const piece = start.target;
    if (!(piece instanceof SVGElement && piece.matches(".editing .movable") && piece.ownerSVGElement)) return;
    const map = piece.ownerSVGElement;
    const scale = map.getScreenCTM()?.a ?? 1;
    const listening = new AbortController();
    /** @param {PointerEvent} event */
    const moved = (event) => [(event.clientX - start.clientX) / scale, (event.clientY - start.clientY) / scale];
    addEventListener(
      "pointermove",
      (event) => piece.setAttribute("transform", `translate(${moved(event)})`),
      listening,
    );
    for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
      addEventListener(
        type,
        (event) => {
          listening.abort();
          piece.removeAttribute("transform");
          const [x, y] = moved(event);
          if (type === "pointercancel" || Math.hypot(x, y) * scale < 8) return;
          // The click that ends a drag is not a tap.
          addEventListener("click", (click) => click.stopPropagation(), {
            capture: true,
            signal: AbortSignal.timeout(50),
          });
          const { width, height } = map.viewBox.baseVal;
          tell("dragged", piece.dataset.place, undefined, x / width, y / height);
        },
        listening,
      );
    }
  }

  for (const type of ["click", "change", "input"]) addEventListener(type, use);
  // iOS makes no click of a tap on the backdrop unless the dialog has a listener of its own.
  whenStarted(() => document.querySelector("dialog")?.addEventListener("click", () => {}));
  addEventListener("pointerdown", drag);
  addEventListener(
    "cancel",
    (event) => {
      if (!(event.target instanceof HTMLDialogElement)) return;
      event.preventDefault();
      tell("escape");
    },
    true,
  );
  addEventListener("popstate", () => tell("moved"));
  addEventListener("hashchange", () => tell("moved"));
})();
