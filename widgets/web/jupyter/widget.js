// The page's host in a notebook. It needs only anywidget's own interface. JupyterLab's family,
// with Notebook 7 and Voilà, adds ipycanvas and news of the kernel.

import { mount } from "../page/page.js";
import { Store } from "../page/storage.js";
import { newLayers } from "../site/layers.js";
import { Connection } from "./connection.js";
import { layersOf } from "./layers.js";
import * as notebook from "./notebook.js";
import { loadTypefaces } from "./typefaces.js";

const QUESTIONS = ["hello", "go", "act"];

async function draw(model, el, store, signal) {
  const config = JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "{}");
  const settings = model.get("_settings");
  // Other front ends have likenesses of Lab's kernel, with parts missing.
  const kernel = settings.inKernel && config.baseUrl && model.widget_manager?.kernel;
  const isVoila = kernel && "kernelId" in config;
  const ownsAddress = Boolean(settings.isApp && isVoila);
  const view = Math.random();

  function send(message, file) {
    if (QUESTIONS.includes(message.type)) connection?.asked();
    else if (connection?.isOpen === false) return;
    try {
      model.send({ ...message, view }, undefined, file ? [file] : []);
    } catch {
      connection?.check(); // a stopped kernel has no channel to send on
    }
  }

  const hasCanvases = kernel && model.get("_layers").length;
  const layers = hasCanvases ? await layersOf(model, signal).catch(newLayers) : newLayers();
  el.classList.toggle("sh-widget", !ownsAddress);
  const isDark = () => (ownsAddress ? undefined : notebook.isDark());
  const facts = { baseUrl: config.baseUrl, paintsItself: "paint" in layers };
  const page = mount(el, { send, layers, store, ownsAddress, facts, isDark }, signal);
  const connection = kernel ? new Connection(kernel, page, isVoila, signal) : null;
  const standIn = notebook.standIn(el, model.get("_stand_in"));

  function show(frame) {
    if (frame.typefaces) return;
    connection?.answered();
    standIn.remove();
    notebook.hideStills(settings.stills);
    const isFirst = !("ready" in page.root.dataset);
    layers.paint?.(frame.paint ?? []);
    page.show(frame);
    if (isFirst && kernel) notebook.returnToTop(page.root, model.widget_manager);
    if (frame.hasMoved && !isFirst) {
      model.set("_moves", model.get("_moves") + 1);
      model.save_changes();
    }
  }

  model.on("msg:custom", show);
  signal.addEventListener("abort", () => {
    model.off("msg:custom", show);
    send({ type: "goodbye" });
  });
  loadTypefaces(model, signal);
  notebook.followTheme(page.paintTheme, signal);
  notebook.fitHeight(el, page.root, signal);
  if (!kernel) notebook.fitFrame(page.root);
  page.hello();
}

export default () => {
  let store; // shared by this widget's views
  return {
    async render({ model, el }) {
      const ending = new AbortController(); // anywidget 0.9 gives no signal
      store ??= new Store(model.get("_settings").shelf);
      await draw(model, el, store, ending.signal);
      return () => ending.abort();
    },
  };
};
