// The page in the browser: it shows Python's frames and reports what the visitor does.
// All that it knows of where Python runs is its `host`:
//
//   send(message, file)   carries a message, with a file's bytes if there is one
//   layers                { elements, resize(pixels) }: two canvases, which the host paints
//   shelf                 where this page's games are saved
//   ownsAddress           whether the page is the whole document
//   facts                 more for the hello
//   isDark()              the surrounding theme, if there is one

import { Asks } from "./asks.js";
import { Banner } from "./banner.js";
import { guard } from "./deliberate.js";
import { Drafts } from "./drafts.js";
import { tendDrawers } from "./drawers.js";
import { holdKeys, keepingFocus } from "./focus.js";
import { listen } from "./input.js";
import { fillIcons, morph } from "./morph.js";
import { carryOut } from "./requests.js";
import { Stage } from "./stage.js";
import { askToKeep, followValues, getValue } from "./storage.js";

const PULSE_MS = 5000;

const address = () => location.href.split("#")[0];

const beneath = (route) => route.replace(/\?rules$/, "");

export const currentRoute = () => {
  try {
    return decodeURIComponent(location.hash.slice(1));
  } catch {
    return location.hash.slice(1);
  }
};

/** Draws the page in `parent` until `signal` aborts. The host calls `hello`, and then `show`. */
export function mount(parent, host, signal) {
  const { shelf, ownsAddress } = host;
  const [root, content] = [document.createElement("div"), document.createElement("div")];
  const [banner, stage] = [new Banner(), new Stage(host.layers)];
  // MathJax must leave names and typed moves alone.
  root.className = `sh-page tex2jax_ignore mathjax_ignore ${ownsAddress ? "sh-whole" : "sh-cell"}`;
  root.append(banner.element, content);
  parent.append(root);
  const icons = {}; // Python sends each drawing once
  const asks = new Asks(root, shelf.prefix);
  const drafts = new Drafts(asks);
  let shownRoute = null;
  let followed = {}; // the message for the last address that the browser itself went to

  function ask(message, file) {
    asks.add(message);
    if (message.type !== "hello") banner.show("");
    if (message.type === "act" && ownsAddress) askToKeep();
    host.send(message, file);
  }

  function hello(route = ownsAddress ? currentRoute() : null) {
    const known = { ...shelf.greeting(), ...host.facts, isRepeat: "ready" in root.dataset };
    ask({ type: "hello", route, address: address(), ...known });
  }

  /** For when what was asked before will get no answer, as Python has only now started. */
  function startAfresh(route, actions = []) {
    asks.forget();
    hello(route);
    for (const [message, file] of actions) ask(message, file);
  }

  function paintTheme() {
    const chosen = root.querySelector(".sh-theme") && getValue("theme");
    const around = host.isDark() ?? matchMedia("(prefers-color-scheme: dark)").matches;
    const theme = chosen || (around ? "dark" : "light");
    if (root.dataset.theme !== theme) root.dataset.theme = theme;
  }

  const ownRequests = {
    focus: ({ selector }) => content.querySelector(selector)?.focus({ preventScroll: true }),
    clear: ({ selector }) => content.querySelectorAll(selector).forEach((box) => drafts.clear(box)),
    wipe: ({ selector }) => content.querySelectorAll(selector).forEach((box) => (box.value = "")),
    reveal: ({ selector, block = "center" }) =>
      content.querySelector(selector)?.scrollIntoView({ block }),
    top: () => root.getBoundingClientRect().top < 0 && root.scrollIntoView(),
  };

  function show(frame) {
    const fresh = Object.assign(document.createElement("template"), { innerHTML: frame.html });
    const focused = document.activeElement;
    if (frame.isAnswer) asks.settle(frame);
    keepingFocus(content, () => {
      morph(content, fresh.content, drafts.held());
      const slot = content.querySelector("[data-own=canvases]");
      if (slot && stage.element.parentNode !== slot) slot.replaceChildren(stage.element);
      stage.animate(frame.motions);
      Object.assign(icons, frame.icons);
      fillIcons(content, icons);
    });
    guard(content, focused);
    const warning = !frame.isPreview && asks.takeWarning();
    if (warning) banner.show(warning, { label: "OK", use: () => banner.show("") });
    for (const request of frame.requests) {
      if (request.kind in ownRequests) ownRequests[request.kind](request);
      else carryOut(request, shelf, banner);
    }
    const isFirst = !frame.isPreview && !("ready" in root.dataset);
    if (isFirst) paintTheme();
    if (ownsAddress) writeAddress(frame, isFirst);
    if (!isFirst && shownRoute !== null && beneath(frame.route) !== beneath(shownRoute)) {
      ownRequests.top();
    }
    shownRoute = frame.route;
    if (isFirst) root.dataset.ready = "";
  }

  /** An address that only leads on to another is not left in the history. */
  function writeAddress({ route, title, answers }, isFirst) {
    if (document.title !== title) document.title = title;
    if (route === currentRoute() || asks.has(followed)) return;
    const isLedOn = isFirst || shownRoute === null || (answers && answers === followed.serial);
    const hasShutRules = route !== shownRoute && route === beneath(shownRoute ?? "");
    const write = isLedOn || hasShutRules ? "replaceState" : route !== shownRoute && "pushState";
    if (write) history[write](null, "", `${address()}#${route}`);
  }

  // A sleeping phone's kernel lives on, so only the browser can tell a room who is there.
  function pulse() {
    if (!document.hidden && content.querySelector("[data-pulse]")) host.send({ type: "pulse" });
  }

  holdKeys(root, signal);
  tendDrawers(root);
  listen(root, {
    ask,
    drafts,
    warn: (text) => banner.show(text),
    switchTheme() {
      const text = root.dataset.theme === "dark" ? "light" : "dark";
      carryOut({ kind: "set", key: "theme", text }, shelf, banner);
    },
  });
  const follow = () => ask((followed = { type: "go", route: currentRoute() }));
  if (ownsAddress) addEventListener("hashchange", follow, { signal });
  document.addEventListener("visibilitychange", pulse, { signal });
  followValues(signal, (key, text, writer) => {
    if (key === "theme") paintTheme();
    if (writer !== shelf) host.send({ type: "stored", key, text });
  });
  shelf.follow(signal, (text) => host.send({ type: "stored", key: "saves", text }));
  const pulses = setInterval(pulse, PULSE_MS);
  const sizes = new ResizeObserver(() => stage.fit(stage.element.clientWidth) && hello());
  sizes.observe(stage.element);
  signal.addEventListener("abort", () => (clearInterval(pulses), sizes.disconnect()));

  paintTheme();
  stage.fit(Math.min(parent.clientWidth || innerWidth, innerHeight - 70));
  return { root, banner, hello, startAfresh, show, paintTheme };
}
