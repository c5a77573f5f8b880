"""The plain shapes that everything is drawn with, on the canvas and as SVG alike."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

Point = tuple[float, float]


class Ellipse(NamedTuple):
    x: float
    y: float
    rx: float
    ry: float
    fill: str | None = None  # "#rrggbb" or "#rrggbbaa"
    stroke: str | None = None
    width: float = 1


class Path(NamedTuple):
    """Three or more numbers in a step make it a curve: (control x, control y, x, y)."""

    steps: tuple[tuple[float, ...], ...]
    fill: str | None = None
    stroke: str | None = None
    width: float = 1
    closed: bool = True
    dash: float = 0


class Text(NamedTuple):
    """One line, centred on y."""

    x: float
    y: float
    text: str
    size: float = 20
    fill: str = "#ffffff"
    bold: bool = False
    align: str = "center"  # or "left", "right"
    serif: bool = False


class Group(NamedTuple):
    """Shapes scaled, turned by degrees clockwise, and then moved to (x, y)."""

    shapes: tuple[Shape, ...]
    x: float = 0
    y: float = 0
    scale: float = 1
    turn: float = 0


Shape = Ellipse | Path | Text | Group

SANS = "system-ui, 'Segoe UI', Roboto, Helvetica, Arial, sans-serif"
SERIF = "Georgia, 'Times New Roman', serif"
BASELINE = 0.35  # of a text's size, from its middle


class Art(NamedTuple):
    """A drawing centred on (0, 0), with its extent."""

    shapes: tuple[Shape, ...]
    width: float
    height: float

    def at(self, x: float, y: float, scale: float = 1, turn: float = 0) -> Group:
        return Group(self.shapes, x, y, scale, turn)


def circle(
    x: float,
    y: float,
    r: float,
    fill: str | None = None,
    stroke: str | None = None,
    width: float = 1,
) -> Ellipse:
    return Ellipse(x, y, r, r, fill, stroke, width)


def polygon(
    points: Iterable[Point], fill: str | None = None, stroke: str | None = None, width: float = 1
) -> Path:
    return Path(tuple(points), fill, stroke, width)


def line(points: Iterable[Point], stroke: str, width: float = 1, dash: float = 0) -> Path:
    return Path(tuple(points), None, stroke, width, closed=False, dash=dash)


def blob(
    points: Sequence[Point], fill: str | None = None, stroke: str | None = None, width: float = 1
) -> Path:
    """A smooth outline that leans on the points."""
    ahead = [*points[1:], points[0]]
    curves = [(*a, (a[0] + b[0]) / 2, (a[1] + b[1]) / 2) for a, b in zip(points, ahead)]
    return Path((curves[-1][2:], *curves), fill, stroke, width)


def rect(
    x: float,
    y: float,
    w: float,
    h: float,
    fill: str | None = None,
    stroke: str | None = None,
    width: float = 1,
    radius: float = 0,
) -> Path:
    """Centred on (x, y)."""
    left, top, right, bottom, r = x - w / 2, y - h / 2, x + w / 2, y + h / 2, radius
    if not r:
        corners = ((left, top), (right, top), (right, bottom), (left, bottom))
        return Path(corners, fill, stroke, width)
    steps = (
        *((right - r, top), (right, top, right, top + r)),
        *((right, bottom - r), (right, bottom, right - r, bottom)),
        *((left + r, bottom), (left, bottom, left, bottom - r)),
        *((left, top + r), (left, top, left + r, top)),
    )
    return Path(steps, fill, stroke, width)


def polar(centre: Point, radius: float, degrees: float) -> Point:
    """Degrees run clockwise from the top."""
    angle = math.radians(degrees)
    x, y = centre[0] + radius * math.sin(angle), centre[1] - radius * math.cos(angle)
    return round(x, 1), round(y, 1)


def bend(centre: Point, radius: float, start: float, end: float) -> Iterator[tuple[float, ...]]:
    """A small arc as a few curved steps of a path, which are quicker to send than its points."""
    parts = math.ceil(abs(end - start) / 60)
    half = (end - start) / parts / 2
    for middle in (start + half * odd for odd in range(1, 2 * parts, 2)):
        corner = polar(centre, radius / math.cos(math.radians(half)), middle)
        yield (*corner, *polar(centre, radius, middle + half))


def arc(centre: Point, radius: float, start: float, end: float) -> list[Point]:
    pieces = max(1, math.ceil(abs(end - start) / 4))
    return [polar(centre, radius, start + (end - start) * n / pieces) for n in range(pieces + 1)]


def sector(
    centre: Point,
    inner: float,
    outer: float,
    start: float,
    end: float,
    fill: str | None = None,
    stroke: str | None = None,
    width: float = 1,
) -> Path:
    """A slice of a ring."""
    outline = arc(centre, outer, start, end) + arc(centre, inner, end, start)
    return polygon(outline, fill, stroke, width)


def star(x: float, y: float, outer: float, inner: float, points: int, fill: str) -> Path:
    radii = [outer, inner] * points
    return polygon((polar((x, y), r, 180 * n / points) for n, r in enumerate(radii)), fill)


def arrow(points: Sequence[Point], colour: str, width: float = 3, dash: float = 0) -> Group:
    (x0, y0), tip = points[-2:]
    heading = math.degrees(math.atan2(tip[0] - x0, y0 - tip[1]))
    head = (polar(tip, 2.4 * width, heading + turn) for turn in (0, 130, -130))
    return Group((line(points, colour, width, dash), polygon(head, colour)))


def glow(x: float, y: float, r: float, colour: str, strength: float = 0.4) -> Group:
    rings = 8
    tint = faded(colour, strength / rings)
    return Group(tuple(circle(x, y, r * (1 - n / (rings + 2)), tint) for n in range(rings)))


def faded(colour: str, opacity: float) -> str:
    return f"{colour[:7]}{round(opacity * 255):02x}"


def mix(colour: str, other: str, share: float) -> str:
    """`colour` with that share of `other` stirred in."""
    pairs = zip(bytes.fromhex(colour[1:7]), bytes.fromhex(other[1:7]))
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()
