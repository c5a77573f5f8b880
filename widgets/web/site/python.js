// The worker that runs Python, and a new one if a download fails or the browser kills it.

import { afresh } from "./parts.js";

const BEAT_MS = 1000;
const MOST_RESTARTS = 3; // in a row, with nothing answered between them
const LONGEST_PAUSE_MS = 30_000;

export class Python {
  /**
   * `on` has ready(), frame(frame), progress(share), fetching(whether a late part is on its way)
   * and failure("download" or "python").
   */
  constructor(settings, on) {
    Object.assign(this, { settings, on, isReady: false, restarts: 0, tries: 0, patience: 8 });
    this.start();
    // Beats are counted, not timed, so that a device which has slept is not given up on.
    setInterval(() => this.beat(), BEAT_MS);
    addEventListener("online", () => this.retry && this.start());
  }

  start() {
    this.stop();
    const { settings, tries } = this;
    this.on.progress((this.share = 0));
    this.worker = new Worker(afresh(settings.parts.worker, tries), { type: "module" });
    this.worker.onerror = ({ message }) => this.lost(message ? "python" : "download");
    this.worker.onmessage = ({ data }) => this.hear(data);
    this.worker.postMessage({ settings: { ...settings, tries } });
  }

  stop() {
    clearTimeout(this.retry);
    this.worker?.terminate();
    Object.assign(this, { worker: null, retry: null, isReady: false, silentBeats: 0 });
    this.on.fetching((this.isFetching = false));
  }

  send(message, file) {
    this.worker.postMessage({ message, file });
  }

  hear({ frame, share, isReady, isFetching, failure }) {
    this.silentBeats = 0;
    if (frame) {
      this.restarts = 0;
      this.on.frame(JSON.parse(frame));
    } else if (failure) this.lost(failure);
    else if (share) this.on.progress((this.share = share));
    else if (isFetching !== undefined) this.on.fetching((this.isFetching = isFetching));
    else if (isReady && !this.isReady) {
      this.isReady = true;
      this.on.ready();
    }
  }

  /** Silence is a fault, but for Python's own start, and a late part, which a visitor can leave. */
  beat() {
    const isStarting = !this.isReady && this.share >= 1;
    if (!this.worker || isStarting || this.isFetching || document.hidden) return;
    if (!this.silentBeats++ && this.isReady) this.worker.postMessage({});
    if (this.silentBeats <= this.patience) return;
    this.patience *= 2; // in case it was only slow
    this.lost(this.isReady ? "python" : "download");
  }

  lost(failure) {
    const hasRun = this.isReady || this.restarts > 0;
    this.stop();
    // The snapshot may be to blame, and Python can always start without it.
    const hadSnapshot = "snapshot" in this.settings.parts;
    delete this.settings.parts.snapshot;
    if (hadSnapshot) return this.start();
    if (failure === "download") {
      const pause = Math.min(LONGEST_PAUSE_MS, BEAT_MS * 2 ** this.tries++);
      this.retry = setTimeout(() => this.start(), pause);
    } else if (hasRun && this.restarts++ < MOST_RESTARTS) return this.start();
    this.on.failure(failure);
  }
}
