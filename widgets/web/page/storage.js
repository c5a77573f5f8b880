// The browser's storage, as names and texts. What they mean is Python's business.

const ROOT = "stonehenge:";
const OLDER = /^1:(value:)?/; // version 1's names go to Python without this
const QUIET_MS = 200;

/** With storage blocked, even naming it throws. */
export function attempt(use, otherwise) {
  try {
    return use() ?? otherwise;
  } catch {
    return otherwise;
  }
}

const isTabs = (name) => name.startsWith("2:tab-");
const areaOf = (name) => (isTabs(name) ? sessionStorage : localStorage);
const nameOf = (key) => key.slice(ROOT.length).replace(OLDER, "");
const keyOf = (name) => ROOT + (name.startsWith("2:") ? name : `1:value:${name}`);
const textOf = (name) => attempt(() => areaOf(name).getItem(keyOf(name)), null);

export const getValue = (name) => attempt(() => JSON.parse(textOf(`2:${name}`)), null);

let hasAsked = false;

/** Safari erases a site's storage after seven days without a visit, unless it agrees to this. */
export function askToKeep() {
  if (!hasAsked) navigator.storage?.persist?.().catch(() => {});
  hasAsked = true;
}

export class Store {
  #unsaved = new Map(); // name → text, or null to remove it

  /** `shelf` tells this page from the tab's others. */
  constructor(shelf) {
    this.shelf = shelf;
  }

  get isFull() {
    return this.#unsaved.size > 0;
  }

  /** What Python is told when a page starts. */
  greeting() {
    const entries = ["localStorage", "sessionStorage"]
      .flatMap((area) => attempt(() => Object.entries(window[area]), []))
      .filter(([key]) => key.startsWith(ROOT))
      .map(([key, text]) => [nameOf(key), text]);
    return { stored: Object.fromEntries([...entries, ...this.#unsaved]), shelf: this.shelf };
  }

  /** What the browser refuses is tried again with the next changes, or with none. */
  change(changes = {}) {
    const entries = Object.entries(changes);
    const makesRoom = entries.every(([, text]) => text === null);
    for (const [name, text] of entries) {
      this.#unsaved.set(name, text);
      if (makesRoom) attempt(() => this.#write(name, text));
    }
    // Removals come last, so that nothing goes before what replaces it is safe.
    const inOrder = [...this.#unsaved].sort((a, b) => (a[1] === null) - (b[1] === null));
    attempt(() => inOrder.forEach(([name, text]) => this.#write(name, text)));
  }

  #write(name, text) {
    const key = keyOf(name);
    text === null ? areaOf(name).removeItem(key) : areaOf(name).setItem(key, text);
    this.#unsaved.delete(name);
    // The browser tells other tabs, but not the other widgets in this one.
    const change = new StorageEvent("storage", { key, storageArea: areaOf(name) });
    dispatchEvent(Object.assign(change, { writer: this }));
  }

  /** Reports what others change, a burst at a time. Returns a function that reports it now. */
  follow(signal, report) {
    const names = new Set();
    let waiting;
    const flush = () => {
      clearTimeout(waiting);
      waiting = null;
      const changes = Object.fromEntries([...names].map((name) => [name, textOf(name)]));
      if (names.size && !signal.aborted) report(changes);
      names.clear();
    };
    const listener = ({ key, writer }) => {
      if (!key?.startsWith(`${ROOT}2:`) || writer === this || isTabs(nameOf(key))) return;
      names.add(nameOf(key));
      waiting ??= setTimeout(flush, QUIET_MS);
    };
    addEventListener("storage", listener, { signal });
    return flush;
  }
}
