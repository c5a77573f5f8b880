// The board's two canvases, and the animations played over them.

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

export class Stage {
  static async create(model) {
    const manager = model.widget_manager;
    const ids = model.get("canvases").map((id) => id.replace("IPY_MODEL_", ""));
    const models = await Promise.all(ids.map((id) => manager.get_model(id)));
    const views = await Promise.all(models.map((canvas) => manager.create_view(canvas)));
    return new Stage(views);
  }

  constructor(views) {
    this.views = views;
    this.element = document.createElement("div");
    // A bare canvas swallows wheel, swipe and Tab, and sends every mouse move to the kernel.
    this.element.inert = true;
    this.ghosts = document.createElement("div");
    this.element.append(...views.map((view) => view.el), this.ghosts);
    this.pixels = 0;
  }

  /** Gives the canvases the screen's own pixels. If that blanked them, returns true. */
  fit(width) {
    const pixels = Math.min(MOST_PIXELS, CELLS * Math.round((width * devicePixelRatio) / CELLS));
    if (pixels <= this.pixels * 1.1) return false;
    this.pixels = pixels;
    for (const { model } of this.views) {
      model.set({ width: pixels, height: pixels });
      model.ctx.setTransform(pixels / BOARD, 0, 0, pixels / BOARD, 0, 0);
    }
    return true;
  }

  /** The canvas already shows the end: cut holes in it while stand-ins travel there. */
  animate(motions) {
    if (!motions.length || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    for (const animation of this.element.getAnimations({ subtree: true })) animation.finish();
    const duration = Math.min(620, 300 + 12 * Math.max(...motions.map(({ path }) => path.length)));
    const holes = ["0 0", "100% 0", "100% 100%", "0 100%", "0 0"];
    for (const {
      svg,
      size: [width, height],
      effect,
      path,
    } of motions) {
      const ghost = document.createElement("div");
      ghost.className = "sh-ghost";
      ghost.innerHTML = svg;
      Object.assign(ghost.style, { width: percent(width), height: percent(height) });
      this.ghosts.append(ghost);
      const points = path.length > 1 ? path : [path[0], path[0]];
      const [left, top] = [0, 1].map((axis) => points.map((point) => percent(point[axis])));
      const frames = { left, top, ...ENTRANCES[effect] };
      const flight = ghost.animate(frames, { duration, easing: "ease-in-out", fill: "both" });
      flight.onfinish = flight.oncancel = () => ghost.remove();
      if (effect === "leave") continue;
      const [x, y] = path.at(-1);
      const corners = [
        [-1, -1],
        [-1, 1],
        [1, 1],
        [1, -1],
        [-1, -1],
      ];
      const at = ([i, j]) => `${percent(x + (i * width) / 2)} ${percent(y + (j * height) / 2)}`;
      holes.push(...corners.map(at), "0 0");
    }
    const clipPath = `polygon(${holes.join(",")})`;
    this.views[1].el.animate({ clipPath: [clipPath, clipPath] }, duration);
  }

  remove() {
    for (const view of this.views) view.remove();
  }
}
