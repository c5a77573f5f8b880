// What the browser keeps: plain values, and a shelf of saved games. The 1 is the format.

const VALUES = "stonehenge:1:value:";
const GAMES = "stonehenge:1:game:";
const KEPT_A_GAME = 12;
const KEPT_IN_ALL = 120;
const QUIET_MS = 1000;

/** With storage blocked, even naming it throws. */
function attempt(read, otherwise) {
  try {
    return read() ?? otherwise;
  } catch {
    return otherwise;
  }
}

const keysUnder = (area, prefix) =>
  attempt(() => Object.keys(window[area]), []).filter((key) => key.startsWith(prefix));
const entryAt = (area, key) => attempt(() => JSON.parse(window[area].getItem(key)), {});

let hasAsked = false;

/** Safari erases a site's storage after seven days without a visit, unless it agrees to this. */
export function askToKeep() {
  if (!hasAsked) navigator.storage?.persist?.().catch(() => {});
  hasAsked = true;
}

export const getValue = (key) => attempt(() => localStorage.getItem(VALUES + key), null);

export function setValue(name, text, writer) {
  if (text === getValue(name)) return;
  const key = VALUES + name;
  text === null ? localStorage.removeItem(key) : localStorage.setItem(key, text);
  // The browser tells other tabs, but not the other widgets in this one.
  const change = new StorageEvent("storage", { key, newValue: text, storageArea: localStorage });
  dispatchEvent(Object.assign(change, { writer }));
}

/** Reports each value that changes, and who changed it if that was in this tab. */
export function followValues(signal, report) {
  const listener = ({ key, newValue, storageArea, writer }) => {
    if (key?.startsWith(VALUES) && storageArea === localStorage)
      report(key.slice(VALUES.length), newValue, writer);
  };
  addEventListener("storage", listener, { signal });
}

export function allValues() {
  const keys = keysUnder("localStorage", VALUES).map((key) => key.slice(VALUES.length));
  return Object.fromEntries(keys.map((key) => [key, getValue(key)]));
}

let lastStamp = 0;

/** Saves are ordered by time, and one frame can bring two: a bot's move, and then a new game. */
const stamp = () => (lastStamp = Math.max(Date.now(), lastStamp + 1));

function newestFirst(prefix) {
  return keysUnder("localStorage", prefix)
    .map((slot) => ({ ...entryAt("localStorage", slot), slot }))
    .filter((entry) => typeof entry.text === "string")
    .sort((a, b) => b.time - a.time);
}

/**
 * Each game in hand has a slot in localStorage. The tab also keeps its own copy in
 * sessionStorage, so that it resumes its own game whatever other tabs have done.
 */
export class Shelf {
  constructor(name) {
    this.prefix = `${GAMES}${name}:`;
    this.inHand = {};
    for (const entry of newestFirst(this.prefix)) {
      this.inHand[this.gameIn(entry.slot)] ??= entry;
    }
    for (const key of keysUnder("sessionStorage", this.prefix)) {
      this.inHand[key.slice(this.prefix.length)] = entryAt("sessionStorage", key);
    }
  }

  /** What Python is told of this browser when a page starts. */
  greeting() {
    const stored = { ...allValues(), saves: this.listing() };
    return { stored, shelved: this.records(), minutesEast: -new Date().getTimezoneOffset() };
  }

  /** Reports the listing when other tabs have changed it. */
  follow(signal, report) {
    let waiting;
    const listener = ({ key }) => {
      if (!key?.startsWith(this.prefix)) return;
      clearTimeout(waiting);
      waiting = setTimeout(() => signal.aborted || report(this.listing()), QUIET_MS);
    };
    addEventListener("storage", listener, { signal });
  }

  listing() {
    const saves = newestFirst(this.prefix).map(({ slot, text, time, isUnderWay }) => {
      return { game: this.gameIn(slot), text, time, isUnderWay };
    });
    return JSON.stringify(saves);
  }

  gameIn(slot) {
    return slot.slice(this.prefix.length).split(":")[0];
  }

  records() {
    return Object.fromEntries(Object.entries(this.inHand).map(([game, { text }]) => [game, text]));
  }

  saved(game) {
    return newestFirst(`${this.prefix}${game}:`);
  }

  /** Carries out a request to shelve, unshelve or reshelve. */
  save(request) {
    if (request.kind === "reshelve") return this.putBack(request);
    const { game, text, isNew, isUnderWay } = request;
    const held = isNew ? this.saved(game).find((entry) => entry.text === text) : this.inHand[game];
    const isOurs = held && entryAt("localStorage", held.slot).text === held.text;
    const slot = isOurs ? held.slot : this.newSlot(game);
    localStorage.setItem(slot, JSON.stringify({ text, time: stamp(), isUnderWay }));
    this.hold(game, { slot, text });
    if (isOurs) return;
    prune(this.saved(game), KEPT_A_GAME, slot);
    prune(newestFirst(GAMES), KEPT_IN_ALL, slot);
  }

  remove({ game, text }) {
    for (const entry of this.saved(game)) {
      if (entry.text === text) localStorage.removeItem(entry.slot);
    }
    if (this.inHand[game]?.text !== text) return;
    delete this.inHand[game];
    sessionStorage.removeItem(this.prefix + game);
  }

  putBack({ game, text, time, isUnderWay }) {
    const slot = this.newSlot(game);
    localStorage.setItem(slot, JSON.stringify({ text, time, isUnderWay }));
    if (!this.inHand[game]) this.hold(game, { slot, text });
  }

  newSlot(game) {
    return `${this.prefix}${game}:${Date.now()}-${Math.random()}`;
  }

  hold(game, entry) {
    this.inHand[game] = entry;
    sessionStorage.setItem(this.prefix + game, JSON.stringify(entry));
  }
}

/** Finished and untouched games go before any that is under way. */
function prune(entries, kept, spared) {
  const worth = (entry) => Number(entry.slot === spared || Boolean(entry.isUnderWay));
  entries.sort((a, b) => worth(b) - worth(a));
  for (const entry of entries.slice(kept)) localStorage.removeItem(entry.slot);
}
