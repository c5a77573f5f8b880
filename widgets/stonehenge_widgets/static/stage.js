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

function placed(element, [x, y], [width, height]) {
  element.className = "sh-ghost";
  const box = { left: x - width / 2, top: y - height / 2, width, height };
  for (const [edge, length] of Object.entries(box)) element.style[edge] = percent(length);
  return element;
}

/** An ipycanvas view copies the model's whole canvas each frame, so the first shows the original. */
async function surfaceOf(model, manager) {
  if (model.isShown) return manager.create_view(model);
  model.isShown = true;
  return { model, el: model.canvas, remove: () => (model.isShown = false) };
}

export class Stage {
  static async create(model) {
    const manager = model.widget_manager;
    const ids = model.get("canvases").map((id) => id.replace("IPY_MODEL_", ""));
    const models = await Promise.all(ids.map((id) => manager.get_model(id)));
    return new Stage(await Promise.all(models.map((canvas) => surfaceOf(canvas, manager))));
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

  /** The canvas already shows the end, so patches of background hide it while stand-ins travel. */
  animate(motions) {
    if (!motions.length || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const longest = Math.max(...motions.map(({ path }) => path.length));
    const timing = { duration: Math.min(620, 300 + 12 * longest), easing: "ease-in-out" };
    const flying = document.createElement("div");
    this.ghosts.replaceChildren(flying);
    for (const { svg, size, effect, path } of motions) {
      const end = path.at(-1);
      if (effect !== "leave") flying.prepend(placed(this.background(end, size), end, size));
      const ghost = placed(document.createElement("div"), end, size);
      ghost.innerHTML = svg;
      flying.append(ghost);
      // Transforms alone, so that no frame of it needs the page laid out or painted.
      const offset = (point) => point.map((at, i) => `${(100 * (at - end[i])) / size[i]}%`);
      const translate = [path[0], ...path.slice(path.length > 1)].map((p) => offset(p).join(" "));
      ghost.animate({ translate, ...ENTRANCES[effect] }, { ...timing, fill: "both" }).onfinish =
        () => flying.remove();
    }
  }

  background([x, y], [width, height]) {
    const scale = this.pixels / BOARD;
    const patch = document.createElement("canvas");
    Object.assign(patch, { width: width * scale, height: height * scale });
    const corner = [(width / 2 - x) * scale, (height / 2 - y) * scale];
    patch.getContext("2d").drawImage(this.views[0].el, ...corner);
    return patch;
  }

  remove() {
    for (const view of this.views) view.remove();
  }
}
