// Fitting in with the notebook round the page.

const SILENCE_MS = 2500;
// How JupyterLab, Colab, VS Code, marimo and Solara say which theme is on.
const DARK = `body[data-jp-theme-light=false], html[theme=dark], body.vscode-dark, body.dark,
  body.vscode-high-contrast:not(.vscode-high-contrast-light), .v-application.theme--dark`;

/** Light unless the notebook says otherwise, whatever the device prefers. */
export const isDark = () => Boolean(document.querySelector(DARK));

function until(signal, observer) {
  signal.addEventListener("abort", () => observer.disconnect());
  return observer;
}

export function followTheme(repaint, signal) {
  const attributeFilter = ["data-jp-theme-light", "theme", "class"];
  const observer = until(signal, new MutationObserver(repaint));
  for (const each of [document.documentElement, document.body]) {
    observer.observe(each, { attributeFilter });
  }
}

/** Colab and VS Code make a frame as high as what is in it, so its height says nothing. */
export function fitFrame(root) {
  if (window !== window.top) root.style.setProperty("--window", `${screen.availHeight - 140}px`);
}

/** The still picture, which appears if Python says nothing, as in an export. */
export function standIn(el, html) {
  const element = Object.assign(document.createElement("div"), { innerHTML: html, hidden: true });
  setTimeout(() => (element.hidden = false), SILENCE_MS);
  if (html) el.append(element);
  return element;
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
  // But no higher than shows all of its first board, if that has something to press.
  if (!root.querySelector(".sh-figure")) root.scrollIntoView({ block: "nearest" });
}
