// Lifts the loading screen, and says when the kernel is gone.
(() => {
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
