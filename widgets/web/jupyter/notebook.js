// Fitting in with the notebook round the page.

export function isNotebookDark() {
  const { jpThemeLight } = document.body.dataset;
  return jpThemeLight && jpThemeLight === "false";
}

function until(signal, observer) {
  signal.addEventListener("abort", () => observer.disconnect());
  return observer;
}

export function followTheme(repaint, signal) {
  const attributeFilter = ["data-jp-theme-light"];
  until(signal, new MutationObserver(repaint)).observe(document.body, { attributeFilter });
}

/** Where the widget's `layout` sets a height, the board fits that in place of the screen. */
export function fitHeight(el, root, signal) {
  function fit() {
    const isSet = el.style.height && el.style.height !== "auto";
    root.style.setProperty("--screen", isSet ? `${el.offsetHeight}px` : "");
    root.style.setProperty("--shortest", isSet ? "200px" : "");
  }
  until(signal, new ResizeObserver(() => requestAnimationFrame(fit))).observe(el);
}

/** Once a kernel's widgets are seen to run, its still pictures are not needed. */
export function hideStills(name) {
  if (document.getElementById(name)) return;
  const rules = [`.${name}`, `.jp-OutputArea-child:has(> * > .${name})`];
  const textContent = rules.map((selector) => `${selector} { display: none }`).join("");
  document.head.append(Object.assign(document.createElement("style"), { id: name, textContent }));
}

/** Run All leaves Lab at the last cell. A notebook can ask, in its metadata, to go back up. */
export function returnToTop(root, manager) {
  const notebook = root.closest(".jp-Notebook");
  const file = manager.context?.model;
  if (!file?.getMetadata("stonehenge")?.start_at_top) return;
  const active = notebook?.querySelector(".jp-Cell.jp-mod-active");
  const isAtEnd = Number(active?.dataset.windowedListIndex) === file.cells.length - 1;
  if (!isAtEnd || notebook.querySelector(".sh-page") !== root) return;
  notebook.querySelector(".jp-Cell").focus({ preventScroll: true });
  notebook.querySelector(".jp-WindowedPanel-outer")?.scrollTo(0, 0);
  root.scrollIntoView({ block: "nearest" }); // but no higher than shows all of its first board
}
