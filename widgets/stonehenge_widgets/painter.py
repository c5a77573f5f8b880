"""Paints scenes with ipycanvas. Its private batching is used here and nowhere else."""

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from ipycanvas import Canvas
from ipycanvas.canvas import COMMANDS

from stonehenge_widgets.scenes.bounds import EVERY_CELL, cells, changed_cells, rectangles
from stonehenge_widgets.scenes.scene import SIZE, Scene
from stonehenge_widgets.scenes.shapes import (
    BASELINE,
    SANS,
    SERIF,
    Ellipse,
    Group,
    Path,
    Shape,
)

Command = tuple[int, tuple[Any, ...]]


class Painter:
    """Two canvases, one over the other: the background, and the pieces."""

    def __init__(self) -> None:
        self.canvases = [Canvas(width=1, height=1), Canvas(width=1, height=1)]  # sized by the page
        self._painted: list[tuple[Shape, ...]] = [(), ()]
        self._batch: list[Command] = []

    def forget(self) -> None:
        """The browser's canvases are new and blank."""
        self._painted = [(), ()]

    def prepare(self, scene: Scene) -> None:
        """Put what changed in one batch, which names its canvases afresh."""
        layers = [scene.background, scene.live_shapes]
        batch: list[Command] = []
        for canvas, shapes, painted in zip(self.canvases, layers, self._painted):
            if shapes != painted:
                batch.append((COMMANDS["switchCanvas"], (f"IPY_MODEL_{canvas.model_id}",)))
                batch += _repaint(shapes, changed_cells(painted, shapes) if painted else EVERY_CELL)
        self._batch, self._painted = self._batch + batch, layers

    def send(self) -> None:
        batch, self._batch = self._batch, []
        if batch:
            manager = self.canvases[0]._canvas_manager
            manager._current_canvas = None  # so that anybody else's canvas is named afresh too
            manager._send_custom(batch)


def _repaint(shapes: tuple[Shape, ...], stale: int) -> list[Command]:
    batch = [_command("save"), _command("beginPath")]
    batch += (_command("rect", *area) for area in rectangles(stale))
    batch += (
        _command("clip"),
        _command("clearRect", 0, 0, SIZE, SIZE),
        _set("line_join", "round"),
        _set("line_cap", "round"),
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
    return COMMANDS[name], tuple(map(_number, numbers))


def _set(attribute: str, value: str | float) -> Command:
    return COMMANDS["set"], (Canvas.ATTRS[attribute], value)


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
            yield COMMANDS["setLineDash"], ([_number(shape.dash), _number(2 * shape.dash)],)
        yield from _fill_and_stroke(shape)
        if shape.dash:
            yield COMMANDS["setLineDash"], ([],)
    else:
        weight, family = 700 if shape.bold else 400, SERIF if shape.serif else SANS
        yield _set("font", f"{weight} {_number(shape.size)}px {family}")
        yield _set("text_align", shape.align)
        yield _set("fill_style", shape.fill)
        baseline = _number(shape.y + BASELINE * shape.size)
        yield COMMANDS["fillText"], (shape.text, _number(shape.x), baseline)


def _fill_and_stroke(shape: Ellipse | Path) -> Iterator[Command]:
    if shape.fill:
        yield _set("fill_style", shape.fill)
        yield _command("fill")
    if shape.stroke:
        yield _set("stroke_style", shape.stroke)
        yield _set("line_width", _number(shape.width))
        yield _command("stroke")
