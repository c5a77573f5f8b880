// The page's host on a static site. Until Python is ready, it shows frames that were made earlier.

import { currentRoute, mount } from "../page/page.js";
import { Store, getValue } from "../page/storage.js";
import { newLayers } from "./layers.js";
import { keepOffline, takeUpdate } from "./offline.js";
import { unpacked } from "./parts.js";
import { Python } from "./python.js";

const RESTARTED = "The browser stopped the game, so it was started again from its last save.";
const RELOAD = { label: "Try again", use: () => location.reload() };
const embedded = (id) => JSON.parse(document.getElementById(id).textContent);

const unable = document.getElementById("unable");
const progress = Object.assign(document.createElement("label"), { className: "sh-starting" });
const layers = newLayers();
const facts = {};
const host = { send, layers, facts, store: new Store("app"), ownsAddress: true, isDark() {} };
const page = mount(document.body, host, new AbortController().signal);
const parsed = new Promise((done) => addEventListener("DOMContentLoaded", done));
const updated = takeUpdate(() => !currentRoute()).catch(() => {});
const settings = Promise.all([parsed, updated]).then(() => embedded("settings"));
const previews = settings.then(async ({ parts }) => (await unpacked(parts.previews)).json());
let python;
let failed; // why Python could not start
let wanted; // the address that the visitor last asked for
let kept = []; // what they have done there before Python was ready

function send(message, file) {
  if (python?.isReady) return python.send(message, file);
  if (message.type === "go") kept = [];
  if (message.type === "act") kept.push([message, file]);
  else if ("route" in message) preview((wanted = message.route));
  if (failed) failure(failed); // Asking has cleared the banner.
}

async function preview(route) {
  const made = route ? await previews : { "": embedded("home") };
  // A walkthrough that has been begun will not open at its first step.
  const name = getValue(route) ? route.replace("learn/", "play/") : route;
  if (route === wanted && !python?.hasRun) show({ ...(made[name] ?? made["*"]), route });
}

function show(frame) {
  layers.paint(frame.paint);
  page.show(frame);
}

function failure(reason) {
  failed = reason;
  page.banner.show(`Python could not start. ${reason} ${unable.textContent}`, RELOAD);
}

async function start() {
  const { parts, links, ...rest } = await settings;
  const addresses = {};
  for (const [name, address] of Object.entries(parts)) {
    addresses[name] = address.startsWith("data:") ? address : new URL(address, location).href;
  }
  // The snapshot saves time only once it is on this device.
  if (!navigator.serviceWorker?.controller) delete addresses.snapshot;
  facts.links = links;
  const on = { frame: show, failure, ready, progress: showProgress };
  python = new Python({ ...rest, parts: addresses }, on);
  await previews;
}

function ready() {
  page.startAfresh(wanted, kept.splice(0));
  wanted = undefined;
  if (python.hasRun) page.banner.show(RESTARTED);
  else keepOffline();
}

function showProgress(share, words) {
  const bar = document.createElement("progress");
  if (share !== null && share < 1) bar.value = share;
  progress.replaceChildren(...(words ? [words, bar] : []));
}

unable.remove();
page.root.append(progress);
page.hello();
start().catch((error) => failure(error.message));
