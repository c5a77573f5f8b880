// What is inside [data-deliberate], such as a look at one's cards, is never done by a second press.

const UNTOUCHABLE_MS = 500;
const seen = new WeakSet();

/** After a frame. `focused` had the focus before it. */
export function guard(content, focused) {
  for (const zone of content.querySelectorAll("[data-deliberate]")) {
    if (zone.contains(document.activeElement) && document.activeElement !== focused) {
      zone.tabIndex = -1;
      zone.focus({ preventScroll: true }); // a Tab away from its first button
    }
    if (seen.has(zone)) continue;
    seen.add(zone);
    for (const control of zone.querySelectorAll("button, a")) {
      control.animate({ pointerEvents: ["none", "none"] }, UNTOUCHABLE_MS);
    }
  }
}
