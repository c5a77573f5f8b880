// Keeps the keyboard in the page, and somewhere useful, as its buttons come and go.

const FIRST_CHOICES = [
  "[data-first]",
  ".sh-choices :is([data-move], .sh-primary)",
  ".sh-choices button",
  ".sh-choices",
  ".sh-body",
];

export function holdKeys(root, signal) {
  root.tabIndex = -1; // so that a click on no button still leaves the focus here
  for (const type of ["keydown", "keypress", "keyup"]) {
    root.addEventListener(type, (event) => event.stopPropagation());
  }
  // Notebook 7 takes keys on their way down, unless the focused element itself says not to.
  const suppress = ({ target }) => {
    if (target instanceof Element && root.contains(target)) target.dataset.lmSuppressShortcuts = "";
  };
  addEventListener("keydown", suppress, { capture: true, signal });
}

export function keepingFocus(content, change) {
  const tree = content.getRootNode(); // in marimo, a shadow root
  const had = content.contains(tree.activeElement) ? tree.activeElement : null;
  const wasVisible = had?.matches(":focus-visible");
  change();
  if (!had) return;
  const isParked = had.matches(".sh-choices, .sh-body");
  if (had === tree.activeElement && !had.disabled && !isParked) return;
  const next = FIRST_CHOICES.map((selector) => content.querySelector(selector)).find(Boolean);
  if (next.matches(".sh-body")) next.tabIndex = -1;
  next.focus({ preventScroll: !wasVisible });
}
