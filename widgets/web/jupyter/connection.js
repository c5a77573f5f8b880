// Tells the page's banner when its kernel is slow, out of reach or gone.

const PATIENCE_MS = 8000;
const SAVED = "Your game is saved, as far as you see it here.";
const SILENT = `The server is not answering. ${SAVED}`;
const LOST = `The connection is lost. ${SAVED}`;
const RESTARTED =
  "The kernel has stopped: run the cell again. Your game resumes, or is listed under New game.";

const RECONNECT = {
  label: "Reconnect",
  async use(button) {
    // Reloading while the server is down would swap this page for the browser's error page.
    const isUp = await fetch(location.href, { method: "HEAD" }).then(
      () => true,
      () => false,
    );
    if (isUp) location.reload();
    else button.textContent = "Still away: try again";
  },
};

export class Connection {
  constructor(kernel, page, isVoila, signal) {
    Object.assign(this, { kernel, page, isVoila });
    const changes = [kernel.connectionStatusChanged, kernel.statusChanged];
    for (const each of changes) each.connect(this.check, this);
    kernel.anyMessage.connect(this.greetAfterError, this);
    signal.addEventListener("abort", () => {
      clearTimeout(this.timer);
      for (const each of changes) each.disconnect(this.check, this);
      kernel.anyMessage.disconnect(this.greetAfterError, this);
    });
  }

  get isOpen() {
    return !this.isDead && this.kernel.connectionStatus === "connected";
  }

  check() {
    const { banner, hello } = this.page;
    if (/restarting|dead/.test(this.kernel.status)) this.isDead = true;
    if (this.isDead && !this.isVoila) banner.show(RESTARTED);
    else if (!this.isOpen) banner.show(LOST, RECONNECT);
    else if (banner.text === LOST) hello();
  }

  /** When a cell raises, JupyterLite drops every message that was waiting, ours too. */
  greetAfterError(_, { msg }) {
    const hasRaised = msg.header.msg_type === "execute_reply" && msg.content.status === "error";
    if (hasRaised && this.timer) this.page.startAfresh();
  }

  asked() {
    const { banner } = this.page;
    if (!this.isOpen) this.check();
    // In a notebook, a running cell keeps the page waiting, and nothing is lost.
    const isRunning = () => !this.isVoila && this.kernel.status === "busy";
    const complain = () => banner.text || isRunning() || banner.show(SILENT, RECONNECT);
    this.timer ??= setTimeout(complain, PATIENCE_MS);
  }

  answered() {
    const { banner } = this.page;
    clearTimeout(this.timer);
    this.timer = null;
    if ([SILENT, LOST].includes(banner.text)) banner.show("");
  }
}
