// The page in the browser: it shows Python's frames and reports what the visitor does.
// All that it knows of where Python runs is its `host`:
//
//   send(message, file)   carries a message, with a file's bytes if there is one
//   layers                { elements, resize(pixels) }: two canvases, which the host paints
//   store                 a Store, which the views of one page share
//   ownsAddress           whether the page is the whole document
//   facts                 more for the hello
//   isDark()              the surrounding theme, if there is one

import { Asks } from "./asks.js";
import { Banner } from "./banner.js";
import { guardPresses } from "./deliberate.js";
import { Drafts } from "./drafts.js";
import { tendDrawers } from "./drawers.js";
import { holdKeys, keepingFocus } from "./focus.js";
import { Fragments } from "./fragments.js";
import { hideAtOnce } from "./hiding.js";
import { listen } from "./input.js";
import { morph } from "./morph.js";
import { carryOut } from "./requests.js";
import { Stage } from "./stage.js";
import { askToKeep, attempt, getValue } from "./storage.js";

const PULSE_MS = 5000;
const IS_BLOCKED = attempt(() => !localStorage, true); // as in a frame on another site's page
const FULL = IS_BLOCKED
  ? "This browser lets nothing be saved here. Download your work to keep it."
  : "This browser will not save more. Delete some saved games, or download your work.";

const address = () => location.href.split("#")[0];

const day = () => `${new Date().toDateString()} ${new Date().getTimezoneOffset()}`;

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
  const { store, ownsAddress } = host;
  const [root, content] = [document.createElement("div"), document.createElement("div")];
  const [banner, stage] = [new Banner(), new Stage(host.layers)];
  // MathJax must leave names and typed moves alone.
  root.className = `sh-page tex2jax_ignore mathjax_ignore ${ownsAddress ? "sh-whole" : "sh-cell"}`;
  root.append(banner.element, content);
  parent.append(root);
  const fragments = new Fragments();
  const asks = new Asks(root, store.shelf);
  const [guard, keepHidden] = [guardPresses(root, content), hideAtOnce(root)];
  const drafts = new Drafts(asks, content, store.shelf);
  let shownRoute = null;
  let followed = {}; // the message for the last address that the browser itself went to
  let toldDay, greeting;

  /** Every message says what time it is here, and whether storage is refusing. */
  function send(message, file) {
    const clock = { now: Date.now(), minutesEast: -new Date().getTimezoneOffset() };
    toldDay = day();
    host.send(Object.assign(message, clock, { isFull: store.isFull }), file);
  }

  function ask(message, file) {
    catchUp();
    asks.add(message);
    if (message.type !== "hello" && banner.text !== FULL) banner.show("");
    if (message.type === "act" && ownsAddress) askToKeep();
    send(message, file);
  }

  function hello(route = ownsAddress ? currentRoute() : null) {
    const known = { ...store.greeting(), ...host.facts, isRepeat: "ready" in root.dataset };
    ask((greeting = { type: "hello", route, address: address(), ...known }));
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
    const theme = ["dark", "light"].includes(chosen) ? chosen : around ? "dark" : "light";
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

  const toSaves = { label: "Saved games", use: () => ask({ type: "go", route: "saved" }) };

  function draw(frame, held) {
    const focused = content.getRootNode().activeElement;
    keepingFocus(content, () => {
      morph(content, frame.html, fragments, held);
      const slot = content.querySelector("[data-own=canvases]");
      if (slot && stage.element.parentNode !== slot) slot.replaceChildren(stage.element);
      stage.animate(frame.motions, (svg) => fragments.whole(svg));
      keepHidden(frame);
    });
    guard(frame, focused);
  }

  /** After a missed frame, only the requests are of use until a hello has been answered. */
  function show(frame) {
    if (frame.isAnswer) asks.settle(frame);
    const [isInStep, held] = [fragments.take(frame), drafts.held(frame)];
    if (isInStep) draw(frame, held);
    else if (!asks.has(greeting)) hello();
    const warning = !frame.isPreview && asks.takeWarning();
    if (warning) banner.show(warning, { label: "OK", use: () => banner.show("") });
    const wasFull = store.isFull;
    for (const request of frame.requests) {
      if (request.kind in ownRequests) ownRequests[request.kind](request);
      else carryOut(request, store);
    }
    if (wasFull) store.change();
    if (store.isFull && !banner.text) banner.show(FULL, ownsAddress && !IS_BLOCKED && toSaves);
    else if (!store.isFull && banner.text === FULL) banner.show("");
    if (store.isFull !== wasFull) send({ type: "stored" });
    if (!isInStep) return;
    const isFirst = !frame.isPreview && !("ready" in root.dataset);
    if (isFirst) paintTheme();
    if (ownsAddress) writeAddress(frame, isFirst);
    if (!isFirst && shownRoute !== null && beneath(frame.route) !== beneath(shownRoute)) {
      ownRequests.top();
    }
    shownRoute = frame.route;
    if (!frame.isPreview) drafts.retype();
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
    if (document.hidden) return;
    if (content.querySelector("[data-pulse]")) host.send({ type: "pulse" });
    if (toldDay && toldDay !== day()) send({ type: "stored" }); // so that the new day is shown
  }

  holdKeys(root, signal);
  tendDrawers(root);
  listen(root, {
    ask,
    drafts,
    warn: (text) => banner.show(text),
    switchTheme() {
      const text = root.dataset.theme === "dark" ? "light" : "dark";
      const changes = { "2:theme": JSON.stringify(text) };
      store.change(changes);
      paintTheme();
      send({ type: "stored", changes });
    },
  });
  const follow = () => ask((followed = { type: "go", route: currentRoute() }));
  if (ownsAddress) addEventListener("hashchange", follow, { signal });
  document.addEventListener("visibilitychange", pulse, { signal });
  const catchUp = store.follow(signal, (changes) => {
    paintTheme();
    send({ type: "stored", changes });
  });
  const pulses = setInterval(pulse, PULSE_MS);
  const sizes = new ResizeObserver(() => stage.fit(stage.element.clientWidth) && hello());
  sizes.observe(stage.element);
  signal.addEventListener("abort", () => (clearInterval(pulses), sizes.disconnect()));

  paintTheme();
  stage.fit(Math.min(parent.clientWidth || innerWidth, innerHeight - 70));
  return { root, banner, store, hello, startAfresh, show, paintTheme };
}
