// Plays what site/recordings.py made: a tree of screens, each reached from its parent by a press.
// A screen has `parent`, `message`, the `frames` that answer it, and `next`: where presses lead.

const keyOf = ({ action, value }) => `${action} ${value}`;

export class Recording {
  #at = 0;
  #due = []; // frames that follow by themselves, such as a bot's move
  #timer;
  #finished = () => {};

  constructor(screens, show) {
    Object.assign(this, { screens, show, played: Promise.resolve() });
  }

  get #path() {
    const path = [this.screens[this.#at]];
    while (path[0].parent !== null) path.unshift(this.screens[path[0].parent]);
    return path;
  }

  /** What brings Python to the screen that is on show. */
  get messages() {
    return this.#path.slice(1).map(({ message }) => message);
  }

  /** A frame holds only what has changed, so all are shown again, unseen but for the last. */
  redraw() {
    this.stop();
    for (const { frames } of this.#path) frames.forEach((frame) => this.#showStill(frame));
  }

  /** False if that press was not recorded. */
  press(message) {
    this.stop().forEach((frame) => this.#showStill(frame));
    const index = this.screens[this.#at].next[keyOf(message)];
    if (index === undefined) return false;
    const screen = this.screens[index];
    // It may have been recorded after another press, or from another screen.
    const isLive = screen.message && keyOf(screen.message) === keyOf(message);
    if (!isLive || screen.parent !== this.#at) {
      this.#at = isLive ? screen.parent : index;
      this.redraw();
    }
    if (isLive) {
      [this.#at, this.#due] = [index, [...screen.frames]];
      this.played = new Promise((resolve) => (this.#finished = resolve));
      this.#play();
    }
    return true;
  }

  /** Returns the frames that were still to come. */
  stop() {
    clearTimeout(this.#timer);
    this.#finished();
    return this.#due.splice(0);
  }

  #play() {
    this.show(this.#due.shift());
    if (this.#due.length) this.#timer = setTimeout(() => this.#play(), this.#due[0].wait * 1000);
    else this.#finished();
  }

  #showStill(frame) {
    this.show({ ...frame, motions: [] });
  }
}
