// Answers the visitor until Python can: from recordings, or else by keeping their last press.

import { unpacked } from "./parts.js";
import { Recording } from "./recording.js";

const NO_PROGRESS = /^2:(theme$|tab-)/;

export class Early {
  route; // the address that the visitor last asked for
  waiting = null; // [message, file] of a press that only Python can answer
  #recordings = new Map(); // by address, the latest last
  #current = null;
  #isOver = false;

  /** `embedded` has the recordings that are in the page itself, and `settings` names the rest. */
  constructor(embedded, settings, store, show) {
    Object.assign(this, { embedded, settings, store, show });
  }

  /** Resolves when that address's recording has come, or has failed to. */
  async open(route) {
    if (route !== this.route) this.waiting = null;
    this.route = route;
    this.#current?.stop();
    const name = this.#choose(route);
    if (Object.hasOwn(this.embedded, name)) return this.#play(this.#recordingOf(this.embedded[name]));
    if (!this.#recordings.has(name)) {
      // What was on show no longer answers, so it gives way if this one is slow.
      this.#current = null;
      const standIn = () => this.#current || this.#play(this.#recordingOf(this.embedded["*"]));
      const timer = setTimeout(standIn, 400);
      const screens = await this.#download(name).catch(() => {});
      clearTimeout(timer);
      if (route !== this.route) return;
      if (!screens) return standIn();
      this.#recordings.set(name, this.#recordingOf(screens));
    }
    const recording = this.#recordings.get(name);
    this.#recordings.delete(name);
    this.#recordings.set(name, recording);
    this.#play(recording);
  }

  press(message, file) {
    this.waiting = this.#current?.press(message) ? null : [message, file];
  }

  /** Lets moves that are under way finish. Gives the messages that repeat all that was played. */
  async handOver() {
    for (let played; played !== this.#current?.played; ) await (played = this.#current?.played);
    this.#isOver = true;
    const go = (route) => ({ type: "go", route });
    const begun = [...this.#recordings].filter(([, { messages }]) => messages.length);
    const earlier = begun.flatMap(([route, { messages }]) => [go(route), ...messages]);
    const isThere = !begun.length || begun.at(-1)[0] === this.route;
    return isThere ? earlier : [...earlier, go(""), go(this.route)];
  }

  /** The home page and the walkthroughs were recorded for a newcomer. */
  #choose(route) {
    const names = Object.keys(this.store.greeting().stored);
    if (!route) return names.every((name) => NO_PROGRESS.test(name)) ? "" : "*";
    const isBegun = names.some((name) => name === `2:${route}` || name === route);
    return isBegun ? route.replace("learn/", "play/") : route;
  }

  async #download(name) {
    const { parts } = await this.settings;
    return name.includes("/") && name in parts && (await unpacked(parts[name])).json();
  }

  #recordingOf(screens) {
    return new Recording(screens, (frame) => this.show({ ...frame, route: this.route }));
  }

  #play(recording) {
    if (!this.#isOver) (this.#current = recording).redraw();
  }
}
