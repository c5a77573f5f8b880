"""Where a shape may leave paint, so that only the changed part of a board is painted again."""

import cmath
import math
import operator
import re
from collections.abc import Iterable, Iterator, Sequence
from difflib import SequenceMatcher
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from stonehenge_nb.drawing.scene import SIZE
from stonehenge_nb.drawing.shapes import Ellipse, Path, Shape, Text

_BLUR = 3  # smoothing spreads an edge by a pixel, which is two units on a phone
# Areas end on this grid, which stage.js lays on whole pixels: any other edge would leave a seam.
_ACROSS = 30
_CELL = SIZE // _ACROSS
EVERY_CELL = (1 << _ACROSS**2) - 1


class Bounds(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float


def _around(points: Iterable[complex], margin: float) -> Bounds:
    xs, ys = zip(*((point.real, point.imag) for point in points))
    return Bounds(min(xs) - margin, min(ys) - margin, max(xs) + margin, max(ys) + margin)


def _widest(char: str) -> float:
    """In ems. The font is the browser's, so this allows for a very broad one."""
    if char.isascii():
        return 0.75 if char.isdigit() else 1.15
    return 1.5


@lru_cache(maxsize=2048, typed=True)
def bounds(shape: Shape) -> Bounds:
    if isinstance(shape, Ellipse):
        centre, corner = complex(shape.x, shape.y), complex(shape.rx, shape.ry)
        return _around((centre - corner, centre + corner), shape.width)
    if isinstance(shape, Path):
        pairs = (
            step[start : start + 2] for step in shape.steps for start in range(0, len(step), 2)
        )
        return _around((complex(*pair) for pair in pairs), shape.width)
    if isinstance(shape, Text):
        width, overhang = shape.size * sum(map(_widest, shape.text)), shape.size / 5
        left = shape.x - width * {"left": 0, "center": 0.5, "right": 1}[shape.align]
        reach = shape.size * (0.7 if shape.text.isascii() else 1.2)  # accents can be stacked
        return Bounds(left - overhang, shape.y - reach, left + width + overhang, shape.y + reach)
    turn, origin = cmath.rect(shape.scale, math.radians(shape.turn)), complex(shape.x, shape.y)
    corners = [
        origin + turn * complex(x, y)
        for left, top, right, bottom in map(bounds, shape.shapes)
        for x in (left, right)
        for y in (top, bottom)
    ]
    return _around(corners or [origin], 0)


@lru_cache(maxsize=4096, typed=True)
def cells(shape: Shape) -> int:
    """The cells of the grid that a shape may touch, as bits row by row."""
    area = bounds(shape)
    left, top = (max(0, math.floor((edge - _BLUR) / _CELL)) for edge in area[:2])
    right, bottom = (min(_ACROSS, math.ceil((edge + _BLUR) / _CELL)) for edge in area[2:])
    row = sum(1 << column for column in range(left, right))
    return sum(row << _ACROSS * line for line in range(top, bottom))


def changed_cells(before: Sequence[Shape], after: Sequence[Shape]) -> int:
    """Outside these, the two lists of shapes paint the same picture."""
    same = sum(1 for _ in takewhile(bool, map(operator.is_, before, after)))  # the still part
    before, after = before[same:], after[same:]
    numbers: dict[Shape, int] = {}  # a shape is slow to hash, so do it once
    old, new = ([numbers.setdefault(s, len(numbers)) for s in each] for each in (before, after))
    changed = 0
    for kind, *spans in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        if kind != "equal":
            for shape in (*before[spans[0] : spans[1]], *after[spans[2] : spans[3]]):
                changed |= cells(shape)
    return changed


def rectangles(chosen: int) -> Iterator[tuple[int, int, int, int]]:
    """Each run of chosen cells, as x, y, width and height."""
    for line in range(_ACROSS):
        row = f"{chosen >> _ACROSS * line & (1 << _ACROSS) - 1:b}"[::-1]
        for run in re.finditer("1+", row):
            yield run.start() * _CELL, line * _CELL, len(run[0]) * _CELL, _CELL
