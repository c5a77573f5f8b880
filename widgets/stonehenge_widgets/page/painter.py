"""Turns what has changed in a scene into calls to a canvas's 2D context."""

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from stonehenge_nb.drawing.bounds import EVERY_CELL, cells, changed_cells, rectangles
from stonehenge_nb.drawing.scene import SIZE, Scene
from stonehenge_nb.drawing.shapes import BASELINE, SANS, SERIF, Ellipse, Group, Path, Shape

Command = tuple[str, tuple[Any, ...]]  # a method and its arguments; "set" sets a property
Paint = list[tuple[int, list[Command]]]  # by layer: 0 is the background, and 1 the pieces


class Painter:
    """Remembers what the browser's two canvases hold."""

    def __init__(self) -> None:
        self._painted: list[tuple[Shape, ...]] = [(), ()]

    def paint(self, scene: Scene) -> Paint:
        layers = [scene.background, scene.live_shapes]
        paint = [
            (layer, _repaint(shapes, changed_cells(painted, shapes) if painted else EVERY_CELL))
            for layer, (shapes, painted) in enumerate(zip(layers, self._painted))
            if shapes != painted
        ]
        self._painted = layers
        return paint


def _repaint(shapes: tuple[Shape, ...], stale: int) -> list[Command]:
    batch = [_command("save"), _command("beginPath")]
    batch += (_command("rect", *area) for area in rectangles(stale))
    batch += (
        _command("clip"),
        _command("clearRect", 0, 0, SIZE, SIZE),
        _set("lineJoin", "round"),
        _set("lineCap", "round"),
    )
    for shape in shapes:
        if stale == EVERY_CELL or cells(shape) & stale:
            batch += commands(shape)
    return [*batch, _command("restore")]


@lru_cache(maxsize=2048, typed=True)
def commands(shape: Shape) -> tuple[Command, ...]:
    return tuple(_commands(shape))


def _number(value: float) -> float:
    # One NaN or NumPy integer would stop every canvas on the page.
    if not math.isfinite(value):
        raise ValueError(f"a scene holds {value}")
    return round(float(value), 3)


def _command(name: str, *numbers: float) -> Command:
    return name, tuple(map(_number, numbers))


def _set(attribute: str, value: str | float) -> Command:
    return "set", (attribute, value)


def _commands(shape: Shape) -> Iterator[Command]:
    if isinstance(shape, Group):
        yield _command("save")
        cos, sin = (shape.scale * f(math.radians(shape.turn)) for f in (math.cos, math.sin))
        yield _command("transform", cos, sin, -sin, cos, shape.x, shape.y)
        for part in shape.shapes:
            yield from commands(part)
        yield _command("restore")
    elif isinstance(shape, Ellipse):
        yield _command("beginPath")
        yield _command("ellipse", shape.x, shape.y, abs(shape.rx), abs(shape.ry), 0, 0, math.tau)
        yield from _fill_and_stroke(shape)
    elif isinstance(shape, Path):
        yield _command("beginPath")
        yield _command("moveTo", *shape.steps[0])
        for step in shape.steps[1:]:
            yield _command("lineTo" if len(step) == 2 else "quadraticCurveTo", *step)
        if shape.closed:
            yield _command("closePath")
        if shape.dash:
            yield "setLineDash", ([_number(shape.dash), _number(2 * shape.dash)],)
        yield from _fill_and_stroke(shape)
        if shape.dash:
            yield "setLineDash", ([],)
    else:
        weight, family = 700 if shape.bold else 400, SERIF if shape.serif else SANS
        yield _set("font", f"{weight} {_number(shape.size)}px {family}")
        yield _set("textAlign", shape.align)
        yield _set("fillStyle", shape.fill)
        baseline = _number(shape.y + BASELINE * shape.size)
        yield "fillText", (shape.text, _number(shape.x), baseline)


def _fill_and_stroke(shape: Ellipse | Path) -> Iterator[Command]:
    if shape.fill:
        yield _set("fillStyle", shape.fill)
        yield _command("fill")
    if shape.stroke:
        yield _set("strokeStyle", shape.stroke)
        yield _set("lineWidth", _number(shape.width))
        yield _command("stroke")
