// Each widget is sent its stylesheet. The typefaces are larger, so a document asks for them once.

const ID = "sh-typefaces";

export function loadTypefaces(model, signal) {
  if (document.getElementById(ID)) return;
  const style = Object.assign(document.createElement("style"), { id: ID });
  document.head.append(style);
  model.on("msg:custom", ({ typefaces }) => typefaces && (style.textContent = typefaces));
  // If this widget goes unanswered, the next one asks.
  signal.addEventListener("abort", () => style.textContent || style.remove());
  try {
    model.send({ type: "typefaces" });
  } catch {
    style.remove(); // a stopped kernel has no channel to send on
  }
}
