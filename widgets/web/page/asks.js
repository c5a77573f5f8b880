// The messages that Python has yet to answer, and whether any was lost on the way.

const LOST_MOVE = "Your last move may not have reached the game. If it is missing, play it again.";
const NO_LOSS = ["pick", "hide"]; // Hide is sent again by itself
const LOST_ACT = "What you did last may not have been saved. If it is missing, do it again.";

/** A move is never named, as it may be a secret. */
function warningFor(messages) {
  const acts = messages.filter(({ type, action }) => type === "act" && !NO_LOSS.includes(action));
  if (acts.some(({ action }) => action === "move" || action === "typed")) return LOST_MOVE;
  return acts.length ? LOST_ACT : "";
}

export class Asks {
  #waiting = [];
  #serial = 0;
  #lost = "";

  /** `name` tells this page from the tab's others. */
  constructor(root, name) {
    Object.assign(this, { root, key: `stonehenge-unanswered:${name}` });
    try {
      this.#lost = sessionStorage.getItem(this.key) ?? "";
    } catch {} // Storage is blocked, which the first save will report.
  }

  has(message) {
    return this.#waiting.includes(message);
  }

  add(message) {
    message.serial = ++this.#serial;
    this.#waiting.push(message);
    this.#note();
  }

  forget() {
    this.#waiting = [];
  }

  /** Answers come in order, so what was asked earlier and still waits has been lost. */
  settle({ answers, isPreview }) {
    if (isPreview) this.forget(); // The site keeps what a recording has not answered.
    const count = this.#waiting.findIndex(({ serial }) => serial === answers) + 1;
    const skipped = this.#waiting.splice(0, count).slice(0, -1);
    this.#lost ||= warningFor(skipped);
    this.#note();
  }

  /** What to say about messages lost in this visit, or before the reload. */
  takeWarning() {
    const warning = this.#lost;
    this.#lost = "";
    if (warning) this.#note();
    return warning;
  }

  #note() {
    this.root.dataset.unanswered = this.#waiting.length;
    const warning = this.#lost || warningFor(this.#waiting);
    try {
      warning ? sessionStorage.setItem(this.key, warning) : sessionStorage.removeItem(this.key);
    } catch {}
  }
}
