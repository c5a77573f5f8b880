// What a screen may ask of the browser, apart from its own elements.

async function download({ name, url }) {
  // Safari will not download a data: link.
  const href = URL.createObjectURL(await (await fetch(url)).blob());
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function print({ html }) {
  document.querySelector("iframe.sh-printer")?.remove();
  const frame = Object.assign(document.createElement("iframe"), { className: "sh-printer" });
  frame.setAttribute("aria-hidden", "true");
  frame.onload = () => frame.contentWindow.print();
  frame.srcdoc = html;
  document.body.append(frame);
}

const carriedOut = new WeakSet();

/** Two views of one page get the same request, and only the first acts on it. */
export function carryOut(request, store) {
  if (carriedOut.has(request)) return;
  carriedOut.add(request);
  if (request.kind === "download") return download(request);
  if (request.kind === "print") return print(request);
  store.change(request.changes);
}
