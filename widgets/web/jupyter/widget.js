// The page's host in Jupyter. anywidget loads this module afresh for each widget.

import { mount } from "../page/page.js";
import { Store } from "../page/storage.js";
import { Connection } from "./connection.js";
import { layersOf } from "./layers.js";
import { fitHeight, followTheme, hideStills, isNotebookDark, returnToTop } from "./notebook.js";
import { loadTypefaces } from "./typefaces.js";

let store; // shared by this widget's views

async function render({ model, el, signal }) {
  const { kernel } = model.widget_manager;
  if (!kernel) return; // an exported notebook, which has the still picture
  const config = JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "{}");
  const settings = model.get("_settings");
  const isVoila = "kernelId" in config;
  const ownsAddress = settings.isApp && isVoila;
  const view = Math.random();

  function send(message, file) {
    const isQuestion = ["hello", "go", "act"].includes(message.type);
    if (isQuestion) connection.asked();
    else if (!connection.isOpen) return;
    try {
      model.send({ ...message, view }, undefined, file && [file]);
    } catch {
      connection.check(); // a stopped kernel has no channel to send on
    }
  }

  const layers = await layersOf(model, signal);
  if (signal.aborted) return;
  el.classList.toggle("sh-widget", !ownsAddress);
  store ??= new Store(settings.shelf);
  const isDark = () => (ownsAddress ? undefined : isNotebookDark());
  const facts = { baseUrl: config.baseUrl };
  const page = mount(el, { send, layers, store, ownsAddress, facts, isDark }, signal);
  const connection = new Connection(kernel, page, isVoila, signal);
  loadTypefaces(model, signal);
  model.on("msg:custom", (frame) => {
    if (frame.typefaces) return;
    connection.answered();
    hideStills(settings.stills);
    const isFirst = !("ready" in page.root.dataset);
    page.show(frame);
    if (isFirst) returnToTop(page.root, model.widget_manager);
  });
  followTheme(page.paintTheme, signal);
  fitHeight(el, page.root, signal);
  page.hello();
  return () => send({ type: "goodbye" });
}

export default { render };
