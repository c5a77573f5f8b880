(() => {
  const app = document.getElementById("host-app");
  const liftLoadingScreen = () => {
    // A widget that cannot be drawn leaves words in place of itself, under the loading screen.
    const words = app.querySelector(".sh-page") ? "" : app.innerText.trim();
    if (/error/i.test(words)) showFailure(words);
    if (!app.querySelector("[data-ready], [data-failed]")) return;
    watcher.disconnect();
    document.getElementById("host-loading").remove();
  };
  const watcher = new MutationObserver(liftLoadingScreen);
  watcher.observe(app, { subtree: true, childList: true, attributeFilter: ["data-ready"] });
  liftLoadingScreen();

  // The server has set its cookie by now, and this address may be on a projector.
  const address = new URL(location);
  address.searchParams.delete("token");
  history.replaceState(null, "", address);

  // Jupyter gives up after a few tries, which a tablet can use up while its screen is off.
  setInterval(() => {
    const kernel = window.jupyterapp?.widgetManager?.kernel;
    if (kernel?.connectionStatus === "disconnected") kernel.reconnect().catch(() => {});
  }, 2000);
})();
