// Games and maps coming in and going out: files, pictures, the clipboard, sharing and print.
/* global sandtable, tell */

(() => {
  /** @param {string} name @param {Blob} blob */
  function save(name, blob) {
    const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download: name });
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  }

  addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement && target.files?.[0])) return;
    tell("file", "", target.files[0]);
    // So that choosing the same file again is a change too.
    target.value = "";
  });

  Object.assign(sandtable, {
    /** @param {string} name @param {string} type @param {string} text */
    download: (name, type, text) => save(name, new Blob([text], { type })),
    /** @param {string} name @param {string} svg */
    async downloadPng(name, svg) {
      const failed = () => tell("picture failed");
      const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
      await image.decode().catch(failed);
      const canvas = Object.assign(document.createElement("canvas"), { width: image.width, height: image.height });
      canvas.getContext("2d")?.drawImage(image, 0, 0);
      canvas.toBlob((blob) => (blob ? save(name, blob) : failed()));
    },
    /** @param {string} text */
    copy(text) {
      Promise.resolve()
        .then(() => navigator.clipboard.writeText(text))
        .then(
          () => tell("copied"),
          () => tell("copy failed"),
        );
    },
    canShare: () => "share" in navigator,
    /** @param {string} title @param {string} url */
    share: (title, url) => void navigator.share({ title, url }).catch(() => {}),
    print: () => void setTimeout(print),
    mapStyles: () =>
      [...document.querySelectorAll("style")]
        .map((style) => style.textContent)
        .find((css) => css?.includes("--map-ink:")) ?? "",
  });
})();
