// The page's host on a static site: it carries messages to Python, or to early.js until then.

import { mount } from "../page/page.js";
import { Store } from "../page/storage.js";
import { Early } from "./early.js";
import { sayWalled, watchRequests } from "./framed.js";
import { newLayers } from "./layers.js";
import { holdParts, isKept, keepOffline } from "./offline.js";
import { Progress } from "./progress.js";
import { Python } from "./python.js";

const RESTARTED = "The browser stopped the game, so it was started again from its last save.";
const FAILURES = {
  download: "The games could not be downloaded. Check the connection: this page keeps trying.",
  python:
    "The games could not start in this browser. They need Safari 16.4, Chrome 112, Firefox 115 " +
    "or later. A teacher or a friend can also run “stonehenge serve” for you.",
};
const RELOAD = { label: "Reload", use: () => location.reload() };
const HEAD_START_MS = 2000;
const LEAVE_MS = 2000;
const embedded = (id) => JSON.parse(document.getElementById(id).textContent);

const [layers, store, facts] = [newLayers(), new Store("app"), {}];
const host = { send, layers, facts, store, ownsAddress: true, isDark() {} };
const page = mount(document.body, host, new AbortController().signal);
const [progress, watch] = [new Progress(page.root), watchRequests(page)];
const parsed = new Promise((done) => addEventListener("DOMContentLoaded", done));
const settings = parsed.then(() => embedded("settings"));
let early = new Early(embedded("recordings"), settings, store, show); // null once Python has come
let python;
let opened; // the first address's recording has come
let trouble; // says why Python has not started
let shownRoute = ""; // of Python's last frame
let fetchingSince;
let leftFor; // the address to open once a stalled download has been left

function send(message, file) {
  const isStalled = python?.isFetching && performance.now() - fetchingSince > LEAVE_MS;
  if (message.type === "go" && isStalled) return leave(message.route);
  if (!early && python.isReady) return python.send(message, file);
  if (!early) leftFor = message.type === "go" ? message.route : leftFor;
  else if (message.type === "act") {
    early.press(message, file);
    progress.markPress(early.waiting);
  } else if ("route" in message) opened = early.open(message.route);
  sayIfWaiting();
  trouble?.(); // Asking has cleared the banner.
}

function sayIfWaiting() {
  if (!early) return;
  const isStandIn = page.root.querySelector(".sh-stand-in");
  if (!early.waiting) progress.markPress(false);
  progress.say(!trouble && (early.waiting || isStandIn) ? "Waiting for the games to load…" : "");
}

function show(frame) {
  layers.paint(frame.paint);
  page.show(frame);
  watch(frame);
  progress.isAtHome = !frame.route;
  if (frame.isPreview) sayIfWaiting();
  else shownRoute = frame.route;
}

/** Python stands still while it fetches a late part, so only a new one can go anywhere else. */
function leave(route) {
  leftFor = route;
  python.start();
}

const on = {
  frame: show,

  progress(share) {
    progress.share = share;
    // Part of a download is no sign that the rest will come.
    if (share < 1 || !trouble) return;
    page.banner.show("");
    trouble = null;
    sayIfWaiting();
  },

  fetching(isFetching) {
    fetchingSince = performance.now();
    const cancel = { label: "Cancel", use: () => leave(shownRoute) };
    if (!early) progress.say(isFetching && "Getting one more part…", isFetching && cancel);
  },

  failure(kind) {
    progress.share = null;
    (trouble = () => page.banner.show(FAILURES[kind], RELOAD))();
    sayIfWaiting();
    keep(); // A newer version may not fail.
  },

  async ready() {
    progress.share = null;
    if (!early) {
      page.startAfresh(leftFor);
      if (leftFor === undefined) page.banner.show(RESTARTED);
      return (leftFor = undefined);
    }
    facts.earlier = await early.handOver();
    const { route, waiting } = early;
    early = null;
    progress.say("");
    progress.markPress(false);
    page.startAfresh(route, waiting ? [waiting] : []);
    delete facts.earlier;
    setTimeout(keep, 500); // once the first frame is drawn
  },
};

const keep = () => keepOffline((isWhole) => (progress.isKept = isWhole));

async function start() {
  const { parts, links, ...rest } = await settings;
  facts.links = links;
  if (!parts.worker.startsWith("data:")) {
    if (location.protocol === "file:") return location.replace(`stonehenge.html${location.hash}`);
    if (origin === "null") {
      (trouble = () => sayWalled(page.banner))();
      return sayIfWaiting();
    }
  }
  const addresses = {};
  for (const [name, address] of Object.entries(parts)) {
    addresses[name] = address.startsWith("data:") ? address : new URL(address, location).href;
  }
  holdParts(Object.values(parts));
  // The snapshot saves time only once it is on this device.
  if (!(addresses.snapshot && (await isKept(addresses.snapshot)))) delete addresses.snapshot;
  // On a slow link, Python's download would hold up what can be played without it.
  if (!addresses.snapshot && early.route.startsWith("learn/")) {
    await Promise.race([opened, new Promise((resume) => setTimeout(resume, HEAD_START_MS))]);
  }
  python = new Python({ ...rest, parts: addresses }, on);
}

document.getElementById("unable").remove();
page.hello();
start().catch(() => on.failure("python"));
