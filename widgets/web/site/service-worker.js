// Keeps one whole version of the site: its page, and every part that the page names.
// It knows no version itself, so a host may alter the page, and an emptied cache can be refilled.

const { scope } = self.registration;
const OURS = `stonehenge:${scope}:`; // other sites may share the host
const CACHE = `${OURS}site`;
const EXTRAS = ["app.webmanifest", "icon.png", "licences.txt"];
const PART = /parts\/[\w-]+-[0-9a-f]{12}\.\w+/g; // its name ends with the start of its SHA-256
const PATIENCE_MS = 240_000; // for one download; a browser ends this worker after five minutes

const download = (name, cache) => fetch(name, { cache, signal: AbortSignal.timeout(PATIENCE_MS) });

/** None, if it is a sign-in page or has been only half uploaded. */
const partsOf = (page) => page.match(/id="?settings"?>.*?<\/script>/s)?.[0].match(PART) ?? [];

async function checked(name, cache) {
  const response = await download(name, cache);
  const bytes = new Uint8Array(await response.arrayBuffer());
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes), 0, 6);
  const hex = [...hash].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  if (!name.includes(`-${hex}.`)) throw new Error(`${name} is not whole.`);
  const isPacked = bytes[0] === 0x1f && bytes[1] === 0x8b;
  if (!isPacked) return new Response(bytes, response);
  // Unpacking it at every visit would be much of Python's start.
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream, { headers: { "Content-Type": "application/wasm", Unpacked: "1" } });
}

/** The page is replaced last, so the older version stays whole until the newer one is. */
async function update(cache) {
  const response = await download(scope, "no-cache");
  const page = await response.text();
  const parts = partsOf(page);
  if (!parts.length) return;
  for (const name of parts) {
    if (await cache.match(name)) continue;
    // The browser's own cache may hold what the host sent during an upload.
    await cache.put(name, await checked(name, "force-cache").catch(() => checked(name, "reload")));
  }
  await cache.put(scope, new Response(page, response));
  await Promise.allSettled(EXTRAS.map((name) => cache.add(name)));

  const inUse = parts + (await navigator.locks.query()).held.map(({ name }) => name);
  for (const { url } of await cache.keys()) {
    if (url.match(PART) && !inUse.includes(url.match(PART)[0])) await cache.delete(url);
  }
  for (const name of await caches.keys()) {
    if (name.startsWith(OURS) && name !== CACHE) await caches.delete(name);
  }
}

const kept = (name) => caches.match(name, { cacheName: CACHE });

async function isWhole() {
  const page = await kept(scope);
  return Boolean(page) && (await Promise.all(partsOf(await page.text()).map(kept))).every(Boolean);
}

let updating;

/** Any message asks for the copy to be mended and brought up to date. */
self.addEventListener("message", (event) => {
  const tell = async () => event.source.postMessage({ isKept: await isWhole() });
  updating ??= caches
    .open(CACHE)
    .then(update)
    .catch(() => {}) // the page asks again
    .finally(() => (updating = null));
  event.waitUntil(Promise.all([tell(), updating.then(tell)]));
});

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0].replace(/\/index\.html$/, "/");
  const name = address.slice(scope.length);
  if (!address.startsWith(scope) || !/^(parts\/|$)/.test(name) && !EXTRAS.includes(name)) return;
  // Version 0.1 kept its copy under another name, and it serves until this one is whole.
  const older = async () => (await caches.match(address)) ?? Response.error();
  const fresh = () => (name ? caches.match(address) : kept(address));
  event.respondWith(fresh().then((response) => response ?? fetch(event.request).catch(older)));
});
