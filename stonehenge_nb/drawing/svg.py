"""Shapes and scenes as SVG."""

from collections.abc import Iterable
from functools import lru_cache
from html import escape
from textwrap import wrap

from stonehenge_nb.drawing.scene import SIZE, Panel, Scene
from stonehenge_nb.drawing.shapes import (
    BASELINE,
    SANS,
    SERIF,
    Art,
    Ellipse,
    Group,
    Path,
    Shape,
    Text,
    rect,
)

_ANCHORS = {"left": "start", "center": "middle", "right": "end"}
_PANEL_WIDTH, _GAP = 348, 8.0
_ITEM_HEIGHT = 44


def _n(*numbers: float) -> str:
    return " ".join(f"{round(number, 2) + 0:g}" for number in numbers)


def _paint(shape: Ellipse | Path) -> str:
    stroke = f' stroke="{shape.stroke}" stroke-width="{_n(shape.width)}"' if shape.stroke else ""
    return f'fill="{shape.fill or "none"}"{stroke}'


@lru_cache(maxsize=2048, typed=True)
def element(shape: Shape) -> str:
    if isinstance(shape, Group):
        moved = f"translate({_n(shape.x, shape.y)})" if shape.x or shape.y else ""
        moved += f"rotate({_n(shape.turn)})" if shape.turn else ""
        moved += f"scale({shape.scale:.4g})" if shape.scale != 1 else ""
        inside = "".join(map(element, shape.shapes))
        return f'<g transform="{moved}">{inside}</g>' if moved else inside
    if isinstance(shape, Ellipse):
        x, y, rx, ry = map(_n, shape[:4])
        return f'<ellipse cx="{x}" cy="{y}" rx="{rx}" ry="{ry}" {_paint(shape)}/>'
    if isinstance(shape, Path):
        first, *rest = shape.steps
        steps = "".join(("L" if len(step) == 2 else "Q") + _n(*step) for step in rest)
        dash = f' stroke-dasharray="{_n(shape.dash, 2 * shape.dash)}"' if shape.dash else ""
        return f'<path d="M{_n(*first)}{steps}{"Z" * shape.closed}" {_paint(shape)}{dash}/>'
    style = ' font-weight="700"' * shape.bold + f' font-family="{SERIF}"' * shape.serif
    return (
        f'<text x="{_n(shape.x)}" y="{_n(shape.y + BASELINE * shape.size)}" '
        f'font-size="{_n(shape.size)}" fill="{shape.fill}" '
        f'text-anchor="{_ANCHORS[shape.align]}"{style}>{escape(shape.text)}</text>'
    )


def _role(label: str) -> str:
    return f'role="img" aria-label="{escape(label)}"' if label else 'aria-hidden="true"'


def drawing(
    shapes: Iterable[Shape], width: float, height: float, label: str = "", *, scale: float = 1
) -> str:
    """An <svg> element. Without a label, screen readers pass over it."""
    role = _role(label)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_n(width, height)}" '
        f'width="{_n(width * scale)}" height="{_n(height * scale)}" {role} font-family="{SANS}" '
        f'stroke-linejoin="round" stroke-linecap="round">{"".join(map(element, shapes))}</svg>'
    )


@lru_cache(maxsize=1024)
def icon(art: Art, label: str = "") -> str:
    """For use inside HTML, whose namespace, font and line ends it takes."""
    box = _n(-art.width / 2, -art.height / 2, art.width, art.height)
    return (
        f'<svg data-icon="" viewBox="{box}" width="{_n(art.width)}" height="{_n(art.height)}" '
        f"{_role(label)}>{''.join(map(element, art.shapes))}</svg>"
    )


def still_picture(scene: Scene, *, is_upright: bool = False) -> str:
    """The board with its panels beside it, or else under it, left and right in turn."""
    shapes: list[Shape] = []
    panels = [Panel("", scene.legend)] * bool(scene.legend)
    panels += (panel for panel in scene.panels if not (is_upright and panel.spare))
    pitch = _PANEL_WIDTH + _GAP
    # How far down each column has come, by its left edge.
    columns = {_GAP + n * pitch: SIZE + _GAP for n in (0, 1)} if is_upright else {}
    for index, (drawn, height) in enumerate(map(_panel, panels)):
        left = _GAP + index % 2 * pitch if is_upright else max(columns, default=0)
        if not is_upright and (not columns or columns[left] + height > SIZE):
            left = SIZE + _GAP + len(columns) * pitch
            columns[left] = _GAP
        shapes.append(Group(drawn, left, columns[left]))
        columns[left] += height + _GAP
    width = SIZE if is_upright or not panels else max(columns) + pitch
    height = max(columns.values()) if is_upright and panels else SIZE
    backdrop = rect(width / 2, height / 2, width, height, "#0e1430")
    label = " ".join([*scene.description, *(panel.words for panel in scene.panels)])
    everything = (backdrop, *scene.background, *scene.live_shapes, *shapes)
    return drawing(everything, width, height, label, scale=0.58 if is_upright else 0.65)


def _panel(panel: Panel) -> tuple[tuple[Shape, ...], float]:
    shapes: list[Shape] = [
        Text(48 if panel.art else 14, 24, panel.title, 20, bold=True, align="left"),
        Text(_PANEL_WIDTH - 14, 24, panel.note, 18, "#c3c9e8", align="right"),
    ]
    if panel.art:
        shapes.append(panel.art.at(26, 24, 28 / max(panel.art.width, panel.art.height)))
    top = 44.0 if panel.title else 8.0
    for row in panel.rows:
        if not (row.items or row.text):
            continue
        for text in wrap(": ".join(filter(None, (row.label, row.text))), 32):
            shapes.append(Text(14, top + 9, text, 18, "#c3c9e8", align="left"))
            top += 24
        left = 14.0
        for item in row.items:
            scale = min(1, _ITEM_HEIGHT / item.art.height)
            width = item.art.width * scale
            if left + width > _PANEL_WIDTH - 10:
                left, top = 14.0, top + _ITEM_HEIGHT + 4
            shapes.append(item.art.at(left + width / 2, top + _ITEM_HEIGHT / 2, scale))
            left += width + 4
        top += _ITEM_HEIGHT + 4 if row.items else 0
    height = top + 6
    edge = "#f5cd6b" if panel.active else "#323c70"
    frame = rect(_PANEL_WIDTH / 2, height / 2, _PANEL_WIDTH, height, "#1a2248", edge, 2, 12)
    return (frame, *shapes), height
