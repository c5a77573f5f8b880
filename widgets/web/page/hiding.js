// Hide takes the cards off the screen at once, and keeps them off until Python has done so too.

const HIDE = "[data-hides]:enabled";

/** Returns what to call when a frame has been merged in. */
export function hideAtOnce(root) {
  root.addEventListener("click", ({ target }) => {
    if (target.closest(HIDE)) root.classList.add("sh-hiding");
  });
  return (frame) => {
    const hide = root.querySelector(HIDE);
    if (!hide) root.classList.remove("sh-hiding");
    // The press may have been lost with the connection.
    else if (frame.isAnswer && root.matches(".sh-hiding")) hide.click();
  };
}
