// The worker that runs Python, and a new one if the browser kills it, which it does without a word.

const BEAT_MS = 1000;
const MOST_RESTARTS = 3; // in a row, with nothing answered between them

export class Python {
  /** `on` has ready(), frame(frame), progress(share or null, words) and failure(reason). */
  constructor(settings, on) {
    Object.assign(this, { settings, on, isReady: false, restarts: 0, patience: 8 });
    this.start();
    // Beats are counted, not timed, so that a device which has slept is not given up on.
    setInterval(() => this.beat(), BEAT_MS);
  }

  start() {
    this.isReady = this.isFetching = false;
    this.silentBeats = 0;
    this.on.progress(0, "Getting ready…");
    this.worker = new Worker(this.settings.parts.worker, { type: "module" });
    this.worker.onerror = ({ message }) => this.lost(message ?? "Its worker could not be loaded.");
    this.worker.onmessage = ({ data }) => this.hear(data);
    this.worker.postMessage({ settings: this.settings });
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
    else if (share) this.on.progress(share, "Getting ready…");
    else if (isFetching !== undefined) {
      this.isFetching = isFetching;
      this.on.progress(null, isFetching && "Getting one more part ready…");
    } else if (isReady && !this.isReady) {
      this.isReady = true;
      this.on.progress(null, false);
      this.on.ready();
      this.hasRun = true;
    }
  }

  beat() {
    if (!this.isReady || document.hidden) return;
    if (!this.silentBeats++) this.worker.postMessage({});
    if (this.silentBeats <= this.patience * (this.isFetching ? 15 : 1)) return;
    this.patience *= 2; // in case it was only slow
    this.lost("It stopped answering.");
  }

  lost(reason) {
    this.worker.terminate();
    this.isReady = false;
    // The snapshot may be to blame, and Python can always start without it.
    const hadSnapshot = "snapshot" in this.settings.parts;
    delete this.settings.parts.snapshot;
    if (hadSnapshot || (this.hasRun && this.restarts++ < MOST_RESTARTS)) return this.start();
    this.on.progress(null, false);
    this.on.failure(reason);
  }
}
