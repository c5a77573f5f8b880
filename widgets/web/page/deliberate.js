// A look at one's cards, a move at a shared screen and a rematch are never made by a second press
// on the same spot, however late it comes. Whatever the layout, they need a fresh aim.

const DELIBERATE = "[data-secrets] [data-move], [data-deliberate] button";
const SPOT = 32; // pixels from a tap, within which a finger has not been aimed afresh
const GAP = SPOT + 16;

const make = (name, properties) => Object.assign(document.createElement(name), properties);

/** Returns what to call after each frame, with the element that had the focus before it. */
export function guardPresses(root, content) {
  let last, isRepeat, question;

  /** The same button again, clear of the spot. */
  function askAgain(button, { x, y }) {
    const label = button.getAttribute("aria-label") || button.title || button.textContent;
    const again = make("button", { type: "button", className: "sh-primary", textContent: label });
    if (button.dataset.move) again.dataset.move = button.dataset.move;
    again.onclick = (event) => {
      event.stopPropagation();
      button.focus({ preventScroll: true });
      button.click();
    };
    question = make("div", { className: "sh-again" });
    question.setAttribute("role", "alert");
    question.append("Did you mean this?", again);
    root.prepend(question);
    const [page, { width, height }] = [root, question].map((each) => each.getBoundingClientRect());
    const fitsAbove = y - GAP - height > Math.max(0, page.top);
    const left = Math.max(0, Math.min(x - page.left - width / 2, page.width - width));
    question.style.left = `${left}px`;
    question.style.top = `${(fitsAbove ? y - GAP - height : y + GAP) - page.top}px`;
  }

  // Not "click", which a disabled button keeps to itself.
  root.addEventListener("pointerup", ({ x, y }) => {
    isRepeat = last && Math.hypot(x - last.x, y - last.y) <= SPOT;
    last = { x, y };
  });

  function onClick(event) {
    if (question?.contains(event.target)) return;
    question?.remove();
    const button = event.target.closest(DELIBERATE);
    const isByPointer = event.detail > 0;
    if (!button || !isByPointer || !isRepeat) return;
    event.stopPropagation();
    askAgain(button, last);
  }
  root.addEventListener("click", onClick, { capture: true });

  return (frame, focused) => {
    question?.remove();
    const active = content.getRootNode().activeElement;
    const isUnaimed = frame.isAnswer || active !== focused;
    if (!isUnaimed || !content.contains(active) || !active.matches(DELIBERATE)) return;
    const zone = active.closest("[data-deliberate]") ?? content.querySelector(".sh-choices");
    zone.tabIndex = -1;
    zone.focus({ preventScroll: true }); // a Tab away from its first button
  };
}
