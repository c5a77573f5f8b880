// Tells the page's banner when its kernel is slow, out of reach or gone.

const PATIENCE_MS = 8000;
const DOUBT_MS = 700; // with no answer by then, the server is asked whether the kernel lives
const WATCH_MS = 20_000;
const SAVED = "Your game is saved as you see it here, and this tab keeps what you type.";
const UNSAVED = "This browser's storage is full or blocked, so your latest work is not saved.";
const SILENT = "The server is not answering.";
const LOST = "The connection is lost.";
const ENDED = "This page has gone to sleep.";
const RESTARTED =
  "The kernel has stopped: run the cell again. Your game resumes, or is listed under New game.";

export class Connection {
  constructor(kernel, page, isVoila, signal) {
    Object.assign(this, { kernel, page, isVoila });
    const changes = [kernel.connectionStatusChanged, kernel.statusChanged];
    for (const each of changes) each.connect(this.check, this);
    kernel.anyMessage.connect(this.greetAfterError, this);
    const watch = () => document.hidden || this.askAfterKernel();
    const watching = setInterval(watch, WATCH_MS);
    document.addEventListener("visibilitychange", watch, { signal });
    signal.addEventListener("abort", () => {
      this.stopWaiting();
      clearInterval(watching);
      for (const each of changes) each.disconnect(this.check, this);
      kernel.anyMessage.disconnect(this.greetAfterError, this);
    });
  }

  /** Null if the server is out of reach. It must not count as use, or nothing would be culled. */
  get(path) {
    const { baseUrl, token } = this.kernel.serverSettings;
    const xsrf = document.cookie.match(/\b_xsrf=([^;]*)/)?.[1] ?? "";
    const headers = token ? { Authorization: `token ${token}` } : { "X-XSRFToken": xsrf };
    const address = `${baseUrl}api${path}?no_track_activity=1`;
    return fetch(address, { cache: "no-store", headers }).catch(() => null);
  }

  /** A culled kernel's websocket stays open, and Voilà, unlike Lab, never looks for it. */
  async askAfterKernel() {
    if (!this.isVoila || !this.isOpen) return;
    if ((await this.get(`/kernels/${this.kernel.id}`))?.status !== 404) return;
    this.isDead = true;
    this.check();
  }

  reconnect = {
    label: "Reconnect",
    use: async (button) => {
      // A reload would swap this page for the browser's error, or a proxy's, or a sign-in page.
      const answer = await this.get("");
      const server = answer?.ok && (await answer.json().catch(() => null));
      if (server?.version) location.reload();
      else button.textContent = "Still away: try again";
    },
  };

  get isOpen() {
    return !this.isDead && this.kernel.connectionStatus === "connected";
  }

  warn(words) {
    const { banner, store } = this.page;
    banner.show(`${words} ${store.isFull ? UNSAVED : SAVED}`, this.reconnect);
  }

  check() {
    const { banner, hello } = this.page;
    if (/restarting|dead/.test(this.kernel.status)) this.isDead = true;
    if (this.isDead && !this.isVoila) banner.show(RESTARTED);
    else if (!this.isOpen) this.warn(this.isDead ? ENDED : LOST);
    else if (banner.text?.startsWith(LOST)) hello();
  }

  /** When a cell raises, JupyterLite drops every message that was waiting, ours too. */
  greetAfterError(_, { msg }) {
    const hasRaised = msg.header.msg_type === "execute_reply" && msg.content.status === "error";
    if (hasRaised && this.timer) this.page.startAfresh();
  }

  asked() {
    const { banner, store } = this.page;
    if (!this.isOpen) this.check();
    // In a notebook, a running cell keeps the page waiting, and nothing is lost.
    const isRunning = () => !this.isVoila && this.kernel.status === "busy";
    const complain = () => (banner.text && !store.isFull) || isRunning() || this.warn(SILENT);
    this.timer ??= setTimeout(complain, PATIENCE_MS);
    this.doubt ??= setTimeout(() => this.askAfterKernel(), DOUBT_MS);
  }

  stopWaiting() {
    clearTimeout(this.timer);
    clearTimeout(this.doubt);
    this.timer = this.doubt = null;
  }

  answered() {
    const { banner } = this.page;
    this.stopWaiting();
    if ([SILENT, LOST].some((words) => banner.text?.startsWith(words))) banner.show("");
  }
}
