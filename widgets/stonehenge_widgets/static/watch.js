// The banner for what only the browser can know: a lost connection, or storage that refuses.

const PATIENCE_MS = 8000;
const SILENT = "The server is not answering. Your game is saved.";
const LOST = "The connection is lost. Your game is saved.";
const RESTARTED =
  "The kernel has stopped: run the cell again. Your game resumes, or is listed under New game.";

export class Watch {
  constructor(kernel, isVoila) {
    this.element = document.createElement("div");
    this.element.className = "sh-banner";
    this.element.setAttribute("role", "alert");
    this.isVoila = isVoila;
    this.kernel = kernel;
    kernel?.connectionStatusChanged.connect(this.check, this);
    kernel?.statusChanged.connect(this.check, this);
  }

  check() {
    const { status, connectionStatus } = this.kernel;
    if (/restarting|dead/.test(status)) this.isDead = true;
    if (this.isDead) this.lost(this.isVoila ? LOST : RESTARTED);
    else if (connectionStatus !== "connected") this.lost(LOST);
    else if (this.shown === LOST) this.onReturn?.();
  }

  asked() {
    this.timer ??= setTimeout(() => this.shown || this.lost(SILENT), PATIENCE_MS);
    if (!this.isDead && this.shown !== LOST) this.warn("");
  }

  answered() {
    clearTimeout(this.timer);
    this.timer = null;
    if ([SILENT, LOST].includes(this.shown)) this.warn("");
  }

  warn(text) {
    this.shown = text;
    this.element.textContent = text;
  }

  lost(text) {
    if (this.shown === text) return;
    this.warn(text);
    if (text === RESTARTED) return;
    const button = document.createElement("button");
    button.textContent = "Reconnect";
    button.onclick = async () => {
      // Reloading while the server is down would swap this page for the browser's error page.
      const isUp = await fetch(location.href, { method: "HEAD" }).then(
        () => true,
        () => false,
      );
      if (isUp) location.reload();
      else button.textContent = "Still away: try again";
    };
    this.element.append(button);
  }

  remove() {
    clearTimeout(this.timer);
    this.kernel?.connectionStatusChanged.disconnect(this.check, this);
    this.kernel?.statusChanged.disconnect(this.check, this);
  }
}
