// Gives the kernel back when the visitor leaves.
(() => {
  const { baseUrl, kernelId } = JSON.parse(
    document.getElementById("jupyter-config-data").textContent,
  );

  // Jupyter refuses a goodbye that does not repeat this cookie, and Voilà's page never sets it.
  const token = () => document.cookie.match(/\b_xsrf=([^;]*)/)?.[1];
  if (!token()) {
    const bytes = crypto.getRandomValues(new Uint8Array(16));
    const hex = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
    const secure = location.protocol === "https:" ? "; Secure" : "";
    document.cookie = `_xsrf=${hex}; path=${baseUrl}; SameSite=Lax${secure}`;
  }

  // Voilà says goodbye on `beforeunload`, which iOS never fires and which can be cancelled.
  addEventListener("beforeunload", (event) => event.stopImmediatePropagation());
  addEventListener("pagehide", () => {
    const form = new URLSearchParams({ _xsrf: token() ?? "" });
    navigator.sendBeacon(`${baseUrl}voila/api/shutdown/${kernelId}`, form);
  });
  addEventListener("pageshow", (event) => event.persisted && location.reload());
})();
