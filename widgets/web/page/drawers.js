// A table's drawers are opened by <details>, which Python never hears of. This shuts them.

export function tendDrawers(root) {
  function shut(kept) {
    for (const opener of root.querySelectorAll("[data-opens][open]")) opener.open = opener === kept;
  }

  root.addEventListener("click", ({ target }) => {
    const opener = target.closest("[data-opens]");
    // A switch or a pick is seen to work in its drawer. Any other button works on the table.
    const isDone = target.closest("button, a")?.matches(":not([aria-pressed], [data-pick], details *)");
    const isInside = target.closest(".sh-drawer, .sh-panels");
    // Where a drawer covers nothing, it can stay open through the game.
    const covers = (drawer) => getComputedStyle(drawer).position === "absolute";
    if (opener) shut(opener);
    else if (!root.querySelector("[data-opens][open]") || (isInside && !isDone)) return;
    else if ([...root.querySelectorAll(".sh-drawer, .sh-panels")].some(covers)) shut();
  });
  root.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    root.querySelector("[data-opens][open] > summary")?.focus();
    shut();
  });
}
