// Tells the page's banner when its kernel is slow, out of reach or gone, and rejoins it.

const PATIENCE_MS = 8000;
const DOUBT_MS = 700; // with no answer by then, the server is asked whether the kernel lives
const WATCH_MS = 20_000;
const RETRY_MS = 2000;
const PRESENT_MS = 60_000; // for how long after a touch somebody is taken to be there
const SAVED = "Your game is saved as you see it here, and this tab keeps what you type.";
const UNSAVED = "This browser's storage is full or blocked, so your latest work is not saved.";
const SILENT = "The server is not answering.";
const LOST = "The connection is lost, and this page is trying again.";
const ENDED = "This page has gone to sleep.";
const RESTARTED =
  "The kernel has stopped: run the cell again. Your game resumes, or is listed under New game.";

export class Connection {
  constructor(kernel, page, isVoila, signal) {
    Object.assign(this, { kernel, page, isVoila });
    const changes = [kernel.connectionStatusChanged, kernel.statusChanged];
    for (const each of changes) each.connect(this.check, this);
    kernel.anyMessage.connect(this.greetAfterError, this);
    const watch = () => document.hidden || this.rejoin();
    const retry = () => this.isOpen || watch();
    const watches = [setInterval(watch, WATCH_MS), setInterval(retry, RETRY_MS)];
    const touch = ({ type }) => {
      this.touchedAt = Date.now();
      if (type === "visibilitychange" || !this.isOpen) watch();
    };
    for (const type of ["visibilitychange", "pointerdown", "keydown"]) {
      document.addEventListener(type, touch, { capture: true, signal });
    }
    signal.addEventListener("abort", () => {
      this.stopWaiting();
      watches.forEach(clearInterval);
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
  async rejoin() {
    if (this.isVoila ? this.isDead && !this.isWanted : this.isOpen || this.isDead) return;
    const status = (await this.get(`/kernels/${this.kernel.id}`))?.status;
    this.wasAway = !status || status >= 500 || (this.wasAway && status !== 200);
    if (status === 404 || (this.isVoila && this.wasAway && status === 403)) this.isDead = true;
    if (this.isDead) this.check();
    // A reload starts a new kernel, which takes up what the browser has saved.
    if (this.isDead && this.isVoila && this.isWanted && !this.page.store.isFull) this.reload();
    // Jupyter gives up after a few tries, which a tablet can use up while its screen is off.
    if (status === 200 && this.kernel.connectionStatus === "disconnected") {
      this.kernel.reconnect().catch(() => {});
    }
  }

  /** A page that was left to fall asleep stays so, or it would keep a kernel for nobody. */
  get isWanted() {
    return this.wasAway || Date.now() - this.touchedAt < PRESENT_MS;
  }

  /** With no server, a reload would bring the browser's error, or a proxy's, or a sign-in page. */
  async reload() {
    const answer = await this.get("");
    const server = answer?.ok && (await answer.json().catch(() => null));
    if (!server?.version || this.isLeaving) return;
    this.isLeaving = true;
    location.reload();
  }

  get isOpen() {
    return !this.isDead && this.kernel.connectionStatus === "connected";
  }

  warn(words) {
    const { banner, store } = this.page;
    // In Lab a reload would lose the notebook's own unsaved changes.
    const mayReload = this.isVoila && words !== LOST;
    const remedy = mayReload && { label: "Reconnect", use: () => this.reload() };
    banner.show(`${words} ${store.isFull ? UNSAVED : SAVED}`, remedy);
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
    this.doubt ??= setTimeout(() => this.rejoin(), DOUBT_MS);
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
