// Turns clicks, forms and files into actions, by the data- attributes in a screen's HTML.

import { copy, speak } from "./aids.js";
import { carryOut } from "./requests.js";

const valueOf = ({ type, value, checked }) => (type === "checkbox" && !checked ? "" : value);

function fieldsOf(form) {
  if (!form) return {};
  const fields = {};
  for (const field of form.elements) {
    const { name, type, checked } = field;
    if (!name || type === "file" || (type === "radio" && !checked)) continue;
    fields[name] = valueOf(field);
  }
  return fields;
}

const TYPING_MS = 150;
const SLIDING_MS = 40;

export function listen(root, { ask, drafts, warn, switchTheme }) {
  let timer, unreported; // an edit waits for a pause, or for whatever the visitor does next

  function report() {
    const field = unreported;
    clearTimeout(timer);
    timer = unreported = null;
    const watcher = field?.closest("[data-change]");
    if (watcher) act(field, watcher.dataset.change, watcher === field ? valueOf(field) : "");
  }

  function act(element, action, value = "", file) {
    report();
    const form = element.closest("form");
    const at = element.closest("[data-at]")?.dataset.at ?? "";
    const message = { type: "act", action, value, at, form: fieldsOf(form) };
    drafts.send(form?.elements ?? [element], message);
    ask(message, file);
  }

  function submit(event) {
    event.preventDefault();
    const form = event.target.closest("form");
    if (form.dataset.submit && form.reportValidity()) act(form, form.dataset.submit);
  }

  root.addEventListener("click", (event) => {
    const target = event.target.closest("button, a[href^='#']");
    if (!target) return;
    if (target.matches("a")) {
      event.preventDefault();
      event.stopPropagation();
      report();
      ask({ type: "go", route: target.getAttribute("href").slice(1) });
      return;
    }
    // The second half of a double click may land on whatever has taken the button's place.
    if (event.detail === 2 && !("repeat" in target.dataset)) return event.preventDefault();
    if (target.matches("form [type=submit]")) return submit(event);
    if (target.dataset.speak) speak(target.dataset.speak);
    if (target.dataset.copy) copy(target.dataset.copy, target);
    // The button holds the file, so this needs no connection.
    const { download: name, url } = target.dataset;
    if (name) carryOut({ kind: "download", name, url });
    const { move, pick, action, value } = target.dataset;
    const text = move ?? target.dataset.try;
    if (text !== undefined) act(target, "move", text);
    else if (pick !== undefined) act(target, "pick", pick);
    else if (action) act(target, action, value);
    else if ("themeSwitch" in target.dataset) switchTheme();
  });

  root.addEventListener("submit", submit);
  // JupyterLab keeps Enter from submitting a form.
  root.addEventListener("keydown", (event) => {
    const isInField = event.target.matches("form input:not([type=file])");
    if (event.key === "Enter" && isInField && !event.isComposing) submit(event);
    if (event.key === "Escape") root.querySelector("[data-escape]")?.click();
    // A key that is held down would press each button that the focus falls on.
    const isOnControl = event.target.matches(":is(button, a):not([data-repeat])");
    if (event.key === "Enter" && event.repeat && isOnControl) event.preventDefault();
  });

  root.addEventListener("input", ({ target }) => {
    if (target.type === "file") return;
    if (unreported !== target) report();
    drafts.edit(target);
    unreported = target;
    if (target.matches("select, [type=checkbox], [type=radio]")) return report();
    if (target.type === "range") return void (timer ??= setTimeout(report, SLIDING_MS));
    clearTimeout(timer);
    timer = setTimeout(report, TYPING_MS);
  });

  root.addEventListener("change", async ({ target }) => {
    const file = target.dataset.upload && target.files[0];
    if (!file) return;
    // A message past the socket's limit would vanish without a word.
    if (file.size > Number(target.dataset.limit)) warn(target.dataset.tooLarge);
    else act(target, target.dataset.upload, file.name, await file.arrayBuffer());
    target.value = "";
  });
}
