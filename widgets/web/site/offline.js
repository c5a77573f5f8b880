// The page's side of working offline. A single file, or a plain http:// address, has none.

import { attempt } from "../page/storage.js";

const AGAIN_MS = 5000;
const LONGEST_MS = 60_000;
const isSite = document.querySelector("link[rel=manifest]");
const workers = isSite && attempt(() => navigator.serviceWorker); // a sandboxed frame throws

/** Whether that part can be had without the network. */
export async function isKept(address) {
  return Boolean(workers?.controller && (await caches.match(address).catch(() => {})));
}

/** A lock's name tells the service worker that an open tab still needs these parts. */
export function holdParts(addresses) {
  if (!workers) return;
  const forEver = () => new Promise(() => {});
  navigator.locks.request(`${addresses}`, { mode: "shared" }, forEver).catch(() => {});
}

let isKeeping = false;

/** Has the copy made, mended or updated until it is whole, and tells `report` whether it is. */
export function keepOffline(report) {
  if (!workers || isKeeping) return;
  isKeeping = true;
  let [timer, pause] = [null, AGAIN_MS];

  async function ask() {
    clearTimeout(timer);
    timer = setTimeout(ask, pause);
    pause = Math.min(LONGEST_MS, pause * 1.5);
    await workers.register("offline.js", { updateViaCache: "none" }).catch(() => {});
    (await workers.getRegistration().catch(() => {}))?.active?.postMessage("keep");
  }

  workers.onmessage = ({ data: { isKept } }) => {
    if (isKept) clearTimeout(timer);
    report(isKept);
  };
  workers.addEventListener("controllerchange", ask);
  addEventListener("online", ask);
  document.addEventListener("visibilitychange", () => document.hidden || ask());
  ask();
}
