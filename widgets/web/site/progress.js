// What the site says of its downloads: a bar along the top, and a note when somebody is waiting.

const NEWS_MS = 3000;
const make = (name, properties) => Object.assign(document.createElement(name), properties);

export class Progress {
  #bar = make("progress", { className: "sh-loading", hidden: true });
  #note = make("p", { className: "sh-starting" });
  #offline = make("p", { className: "sh-offline" });
  #pressed = null;

  constructor(root) {
    this.#bar.setAttribute("aria-label", "Downloading the games");
    this.#note.setAttribute("aria-live", "polite");
    root.append(this.#bar, this.#note, this.#offline);
    const remember = ({ target }) => (this.#pressed = target.closest("button"));
    for (const type of ["click", "input", "keydown"]) root.addEventListener(type, remember, true);
    this.root = root;
  }

  /** null when nothing is on its way. */
  set share(share) {
    this.#bar.hidden = share === null;
    this.#bar.value = share ?? 0;
    this.#note.dataset.share = share && share < 1 ? `${Math.floor(100 * share)}%` : "";
  }

  /** `remedy` is a button's label and what it does. */
  say(words, remedy) {
    const button = remedy && make("button", { textContent: remedy.label, onclick: remedy.use });
    if (!words || !this.#note.textContent.startsWith(words)) {
      this.#note.replaceChildren(...[words, button].filter(Boolean));
    }
  }

  markPress(isWaiting) {
    this.root.querySelector("[data-waiting]")?.removeAttribute("data-waiting");
    if (isWaiting) this.#pressed?.setAttribute("data-waiting", "");
  }

  /** The home page always says how it stands. Any page says when it has just become ready. */
  set isKept(isKept) {
    const words = isKept ? "Ready to use offline." : "Not ready to use offline yet.";
    if (isKept && this.#offline.dataset.kept === "false" && !this.#note.textContent) {
      this.say(words);
      setTimeout(() => this.#note.textContent === words && this.say(""), NEWS_MS);
    }
    this.#offline.dataset.kept = isKept;
    this.#offline.textContent = words;
  }

  set isAtHome(isAtHome) {
    this.#offline.hidden = !isAtHome;
  }
}
