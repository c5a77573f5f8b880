// The board's two canvases, and the animations played over them.

import { Sound } from "./sound.js";

const BOARD = 720;
const MOST_PIXELS = 1590;
const CELLS = 30; // across the grid in bounds.py
const percent = (length) => `${(100 * length) / BOARD}%`;

const ENTRANCES = {
  pop: { scale: [0.2, 1.15, 1], opacity: [0, 1, 1] },
  drop: { transform: ["translateY(-60%)", "none"], opacity: [0, 1] },
  flip: { scale: ["0 1", "1 1"] },
  roll: { rotate: ["-400deg", "20deg", "0deg"], scale: [0.4, 1.25, 1] },
  leave: { scale: [1, 1.5], opacity: [1, 0] },
  move: {},
};

function placed(element, [x, y], [width, height]) {
  element.className = "sh-ghost";
  const box = { left: x - width / 2, top: y - height / 2, width, height };
  for (const [edge, length] of Object.entries(box)) element.style[edge] = percent(length);
  return element;
}

export class Stage {
  constructor(layers) {
    this.layers = layers;
    this.sound = new Sound();
    this.element = document.createElement("div");
    // A bare canvas swallows wheel, swipe and Tab, and sends every mouse move to the kernel.
    this.element.inert = true;
    this.flights = []; // asking the document for them would work out its styles
    this.ghosts = document.createElement("div");
    this.element.append(...layers.elements, this.ghosts);
  }

  get pixels() {
    return this.layers.elements[0].width;
  }

  /** Gives the canvases the screen's own pixels. If that blanked them, returns true. */
  fit(width) {
    const pixels = Math.min(MOST_PIXELS, CELLS * Math.round((width * devicePixelRatio) / CELLS));
    if (pixels <= this.pixels * 1.1) return false;
    for (const context of this.layers.resize(pixels)) {
      context.setTransform(pixels / BOARD, 0, 0, pixels / BOARD, 0, 0);
    }
    return true;
  }

  /** The canvas already shows the end, so patches of background hide it while stand-ins travel. */
  animate(motions, parse) {
    this.sound.follow(this.element.closest(".sh-table"), motions);
    if (!motions.length || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const longest = Math.max(...motions.map(({ path }) => path.length));
    const timing = { duration: Math.min(620, 300 + 12 * longest), easing: "ease-in-out" };
    const flying = document.createElement("div");
    this.land();
    this.ghosts.append(flying);
    for (const { svg, size, effect, path } of motions) {
      const end = path.at(-1);
      if (effect !== "leave") flying.prepend(placed(this.background(end, size), end, size));
      const ghost = placed(document.createElement("div"), end, size);
      ghost.append(parse(svg));
      flying.append(ghost);
      // Transforms alone, so that no frame of it needs the page laid out or painted.
      const offset = (point) => point.map((at, i) => `${(100 * (at - end[i])) / size[i]}%`);
      const translate = [path[0], ...path.slice(path.length > 1)].map((p) => offset(p).join(" "));
      const flight = ghost.animate({ translate, ...ENTRANCES[effect] }, { ...timing, fill: "both" });
      flight.onfinish = () => flying.isConnected && this.land();
      this.flights.push(flight);
    }
  }

  /** Left to the collector, each patch's pixels would stay for many games. */
  land() {
    for (const animation of this.flights.splice(0)) animation.cancel();
    for (const patch of this.ghosts.querySelectorAll("canvas")) patch.width = 0;
    this.ghosts.replaceChildren();
  }

  background([x, y], [width, height]) {
    const scale = this.pixels / BOARD;
    const patch = document.createElement("canvas");
    Object.assign(patch, { width: width * scale, height: height * scale });
    const corner = [(width / 2 - x) * scale, (height / 2 - y) * scale];
    patch.getContext("2d").drawImage(this.layers.elements[0], ...corner);
    return patch;
  }
}
