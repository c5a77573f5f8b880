// The page in the browser: it shows the kernel's frames and reports what the visitor does.

import { listen } from "./input.js";
import { morph } from "./morph.js";
import { Stage } from "./stage.js";
import { Shelf, allValues, followValues, getValue, setValue } from "./storage.js";
import { Watch } from "./watch.js";

const CANNOT_STORE = "This browser will not save anything. Download what you want to keep.";
const PULSE_MS = 5000;
const FIRST_CHOICES = [
  "[data-first]",
  ".sh-choices :is([data-move], .sh-primary)",
  ".sh-choices > :not(details) button",
  ".sh-choices",
  ".sh-body",
];

const currentRoute = () => {
  try {
    return decodeURIComponent(location.hash.slice(1));
  } catch {
    return location.hash.slice(1);
  }
};

function isDark() {
  const chosen = getValue("theme");
  const lab = document.querySelector(".jp-LabShell") && document.body.dataset.jpThemeLight;
  if (chosen) return chosen === "dark";
  return lab ? lab === "false" : matchMedia("(prefers-color-scheme: dark)").matches;
}

function fillShelf(list, saved) {
  const buttons = saved.map(({ text, label, time }) => {
    const button = Object.assign(document.createElement("button"), {
      type: "button",
      record: text,
    });
    const when = new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    button.append(
      label,
      Object.assign(document.createElement("small"), { textContent: ` ${when}` }),
    );
    return button;
  });
  list.replaceChildren(...(buttons.length ? buttons : ["Nothing yet. Every move is saved here."]));
}

function printDocument(html) {
  document.querySelector("iframe.sh-printer")?.remove();
  const frame = Object.assign(document.createElement("iframe"), { className: "sh-printer" });
  frame.setAttribute("aria-hidden", "true");
  frame.onload = () => frame.contentWindow.print();
  frame.srcdoc = html;
  document.body.append(frame);
}

async function render({ model, el }) {
  const config = JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "{}");
  const isVoila = "kernelId" in config;
  const ownsAddress = model.get("is_app") && isVoila;
  const root = document.createElement("div");
  // MathJax and Lab's shortcuts must leave names and typed moves alone.
  root.className = `sh-page tex2jax_ignore mathjax_ignore ${ownsAddress ? "sh-whole" : "sh-cell"}`;
  root.dataset.lmSuppressShortcuts = "true";
  const content = document.createElement("div");
  const watch = new Watch(model.widget_manager.kernel, isVoila);
  root.append(watch.element, content);
  el.append(root);

  const stage = await Stage.create(model);
  const shelf = new Shelf(model.get("shelf"));
  const paintTheme = () => (root.dataset.theme = isDark() ? "dark" : "light");
  let shownRoute = null;
  const icons = {}; // the kernel sends each drawing once
  let unanswered = 0;

  function send(message, buffers = []) {
    watch.asked();
    root.dataset.unanswered = ++unanswered;
    try {
      model.send(message, undefined, buffers);
    } catch {
      watch.check(); // a stopped kernel has no channel to send on
    }
  }

  function hello() {
    const route = ownsAddress ? currentRoute() : null;
    const address = location.href.split("#")[0];
    const known = { stored: allValues(), shelved: shelf.records(), baseUrl: config.baseUrl };
    send({ type: "hello", route, address, ...known });
  }

  const keeping = (store) => (request) => {
    try {
      store(request);
    } catch {
      watch.warn(CANNOT_STORE);
    }
  };
  const requests = {
    set: keeping(({ key, text }) => setValue(key, text, root)),
    shelve: keeping((game) => shelf.save(game)),
    download: ({ name, url }) =>
      Object.assign(document.createElement("a"), { href: url, download: name }).click(),
    print: ({ html }) => printDocument(html),
    focus: ({ selector }) => content.querySelector(selector)?.focus({ preventScroll: true }),
    clear: ({ selector }) => content.querySelectorAll(selector).forEach((box) => (box.value = "")),
    top: () => root.getBoundingClientRect().top < 0 && root.scrollIntoView(),
  };

  function keepFocus(had) {
    const isParked = had.matches(".sh-choices, .sh-body");
    if (had === document.activeElement && !had.disabled && !isParked) return;
    const next = FIRST_CHOICES.map((selector) => content.querySelector(selector)).find(Boolean);
    if (next.matches(".sh-body")) next.tabIndex = -1;
    next.focus({ preventScroll: !had.wasVisiblyFocused });
  }

  function show(frame) {
    watch.answered();
    const focused = content.contains(document.activeElement) ? document.activeElement : null;
    if (focused) focused.wasVisiblyFocused = focused.matches(":focus-visible");
    const fresh = document.createElement("template");
    fresh.innerHTML = frame.html;
    morph(content, fresh.content);

    const slot = content.querySelector("[data-own=canvases]");
    if (slot && stage.element.parentNode !== slot) slot.replaceChildren(stage.element);
    stage.animate(frame.motions);
    Object.assign(icons, frame.icons);
    for (const icon of content.querySelectorAll("svg[data-own]:empty")) {
      icon.innerHTML = icons[icon.dataset.own] ?? "";
    }
    if (focused) keepFocus(focused);
    for (const request of frame.requests) requests[request.kind](request);
    if (frame.route !== shownRoute) arrive(frame);
    if (frame.isAnswer) root.dataset.unanswered = unanswered = Math.max(0, unanswered - 1);
    root.dataset.ready = "";
  }

  function arrive({ route, title }) {
    const list = content.querySelector("[data-own=shelf]");
    if (list) fillShelf(list, shelf.saved(list.dataset.game));
    if (shownRoute !== null) requests.top();
    if (ownsAddress) {
      document.title = title;
      const write = shownRoute === null ? "replaceState" : "pushState";
      if (route !== currentRoute())
        history[write](null, "", `${location.pathname}${location.search}#${route}`);
    }
    shownRoute = route;
  }

  listen(root, {
    send,
    warn: (text) => watch.warn(text),
    switchTheme() {
      requests.set({ key: "theme", text: isDark() ? "light" : "dark" });
      paintTheme();
    },
  });
  const follow = () => send({ type: "go", route: currentRoute() });
  if (ownsAddress) addEventListener("hashchange", follow);
  const themes = new MutationObserver(paintTheme);
  themes.observe(document.body, { attributeFilter: ["data-jp-theme-light"] });
  const sizes = new ResizeObserver(() => stage.fit(stage.element.clientWidth) && hello());
  sizes.observe(stage.element);
  watch.onReturn = hello;
  // A sleeping phone's kernel lives on, so only the browser can tell a room who is there.
  function pulse() {
    const isWanted = !document.hidden && content.querySelector("[data-pulse]");
    if (isWanted && watch.kernel?.connectionStatus === "connected") model.send({ type: "pulse" });
  }
  const pulses = setInterval(pulse, PULSE_MS);
  document.addEventListener("visibilitychange", pulse);

  const stopFollowing = followValues(root, (key, text) => {
    paintTheme();
    if (!watch.isDead) model.send({ type: "stored", key, text });
  });

  model.on("msg:custom", show);
  paintTheme();
  stage.fit(Math.min(innerWidth, innerHeight - 70));
  hello();

  return () => {
    model.off("msg:custom", show);
    removeEventListener("hashchange", follow);
    document.removeEventListener("visibilitychange", pulse);
    clearInterval(pulses);
    stopFollowing();
    for (const observer of [themes, sizes]) observer.disconnect();
    watch.remove();
    stage.remove();
  };
}

export default { render };
