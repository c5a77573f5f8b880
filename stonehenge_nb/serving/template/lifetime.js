// Lifts the loading screen, gives the kernel back on leaving, and says when the kernel is gone.
(() => {
  const { baseUrl, kernelId } = JSON.parse(
    document.getElementById("jupyter-config-data").textContent,
  );
  const app = document.getElementById("host-app");
  const lost = document.getElementById("host-lost");

  const reveal = () => {
    if (!app.querySelector("[data-ready], [data-failed]")) return;
    watcher.disconnect();
    document.getElementById("host-loading").remove();
  };
  const watcher = new MutationObserver(reveal);
  watcher.observe(app, { subtree: true, childList: true, attributeFilter: ["data-ready"] });
  reveal();

  // Jupyter refuses a goodbye that does not repeat this cookie, and Voilà's page never sets it.
  const token = () => document.cookie.match(/\b_xsrf=([^;]*)/)?.[1];
  if (!token()) {
    const bytes = crypto.getRandomValues(new Uint8Array(16));
    const hex = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
    document.cookie = `_xsrf=${hex}; path=${baseUrl}; SameSite=Lax`;
  }

  // Voilà says goodbye on `beforeunload`, which iOS never fires and which can be cancelled.
  addEventListener("beforeunload", (event) => event.stopImmediatePropagation());
  addEventListener("pagehide", () => {
    const form = new URLSearchParams({ _xsrf: token() ?? "" });
    navigator.sendBeacon(`${baseUrl}voila/api/shutdown/${kernelId}`, form);
  });
  addEventListener("pageshow", (event) => event.persisted && location.reload());

  let secondsAway = 0;
  let restarted = false;
  setInterval(() => {
    if (!window.jupyterapp) return;
    const kernel = window.jupyterapp.widgetManager?.kernel;
    restarted ||= ["autorestarting", "restarting", "dead"].includes(kernel?.status);
    secondsAway = kernel?.connectionStatus === "connected" ? 0 : secondsAway + 1;
    lost.hidden = !restarted && secondsAway < 5;
    if (kernel?.connectionStatus === "disconnected" && secondsAway % 10 === 0) {
      kernel.reconnect().catch(() => {}); // A tablet that wakes has used up Jupyter's own tries.
    }
  }, 1000);
})();
