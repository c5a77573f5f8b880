"""Charts as shapes: axes with round ticks, the marks between them, and a finished figure."""

from __future__ import annotations

import math
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any, NamedTuple

from stonehenge_nb.drawing.shapes import Group, Point, Shape, Text, circle, line, polygon, rect
from stonehenge_nb.drawing.svg import drawing
from stonehenge_nb.engine import record

INK, PAPER, RULE, BLUE, ORANGE = "#1d2140", "#ffffff", "#8a8fa855", "#6180e6", "#c8641a"
FONT = 13
LETTER = 0.58  # a letter's width, roughly, as a share of its size
WIDE = (560, 256)

Shares = Mapping[Any, Fraction | float]
Key = tuple[Shape, str]  # a sample in a legend, and what it stands for


@dataclass(frozen=True, repr=False)
class Figure:
    """A picture for a notebook and for paper alike."""

    label: str
    shapes: Sequence[Shape]
    width: float
    height: float
    scale: float = 1.2  # pixels to a unit, on a screen

    @property
    def svg(self) -> str:
        # A notebook shows SVG as an image, which cannot see the theme, so it brings its own paper.
        paper = rect(self.width / 2, self.height / 2, self.width, self.height, PAPER)
        return drawing((paper, *self.shapes), self.width, self.height, self.label, scale=self.scale)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write it as an SVG file."""
        record.write_file(path, self.svg)

    def _repr_svg_(self) -> str:
        return self.svg

    def __repr__(self) -> str:
        return f"<chart: {self.label}>"


def shares_of(counts: Mapping[Any, int]) -> dict[Any, float]:
    total = sum(counts.values())
    return {key: count / total for key, count in counts.items()} if total else {}


class Scale(NamedTuple):
    low: float
    high: float
    ticks: Mapping[float, str]
    is_log: bool = False

    def share(self, value: float) -> float:
        """How far along the axis a value lies, from 0 to 1."""
        if self.is_log:
            return math.log(value / self.low) / math.log(self.high / self.low)
        return (value - self.low) / (self.high - self.low)


def _round_step(least: float) -> float:
    power = 10.0 ** math.floor(math.log10(least))
    return next(power * each for each in (1, 2, 5, 10) if power * each >= least * (1 - 1e-9))


def rounded(low: float, high: float, gaps: int = 6, *, in_percent: bool = True) -> Scale:
    """From the round value below `low` to the one above `high`."""
    step = _round_step((high - low or 1) / gaps)
    first = math.floor(low / step + 1e-9)
    last = max(first + 1, math.ceil(high / step - 1e-9))
    values = (n * step for n in range(first, last + 1))
    ticks = {at: f"{100 * at:.6g}%" if in_percent else f"{at:.6g}" for at in values}
    return Scale(first * step, last * step, ticks)


def whole_numbers(first: int, last: int, most_ticks: int = 10) -> Scale:
    """With room for a bar on each."""
    step = round(_round_step(max(1, (last - first) / most_ticks)))
    ticks = range(math.ceil(first / step) * step, last + 1, step)
    room = max(0.7, (last - first) / 50)
    return Scale(first - room, last + room, {n: f"{n:,}" for n in ticks})


def logarithmic(low: int, high: int) -> Scale:
    powers = range(math.ceil(math.log10(low)), math.floor(math.log10(high)) + 1)
    return Scale(low, high, {10**power: f"{10**power:,}" for power in powers}, is_log=True)


@dataclass(frozen=True)
class Axes:
    """By default they fill a WIDE figure, with margins for the titles and for a legend above."""

    across: Scale
    up: Scale
    left: float = 70
    top: float = 28
    right: float = WIDE[0] - 32
    floor: float = WIDE[1] - 42
    ink: str = INK

    def at(self, x: float, y: float) -> Point:
        return (
            self.left + self.across.share(x) * (self.right - self.left),
            self.floor - self.up.share(y) * (self.floor - self.top),
        )

    def frame(self, across: str = "", up: str = "") -> Iterator[Shape]:
        """Ticks, and the two titles."""
        for value, words in self.up.ticks.items():
            y = self.at(self.across.low, value)[1]
            yield line([(self.left, y), (self.right, y)], RULE)
            yield Text(self.left - 6, y, words, FONT, self.ink, align="right")
        for value, words in self.across.ticks.items():
            x = self.at(value, self.up.low)[0]
            yield line([(x, self.floor), (x, self.floor + 4)], self.ink)
            yield Text(x, self.floor + 16, words, FONT, self.ink)
        yield line([(self.left, self.floor), (self.right, self.floor)], self.ink)
        if across:
            yield Text((self.left + self.right) / 2, self.floor + 33, across, FONT, self.ink)
        if up:
            yield Group(
                (Text(0, 0, up, FONT, self.ink),), 11, (self.top + self.floor) / 2, turn=-90
            )

    @property
    def slot(self) -> float:
        """The width of one unit across."""
        return (self.right - self.left) / (self.across.high - self.across.low)

    def bars(self, shares: Shares, colour: str = BLUE, units: int = 1) -> Iterator[Shape]:
        slot = units * self.slot
        width = 0.78 * slot if slot > 4 else max(slot, 1.5)  # thin gaps would only make stripes
        for value, share in shares.items():
            x, y = self.at(value, float(share))
            if tall := round(self.floor - y, 2):
                yield rect(x, y + tall / 2, width, tall, colour)

    def curve(self, points: Iterable[Point]) -> Shape:
        return line((self.at(*point) for point in points), INK, 1.5)

    def area(self, outline: Iterable[Point], fill: str) -> Shape:
        return polygon((self.at(*point) for point in outline), fill)

    def level(self, y: float) -> Shape:
        return _marker(self.at(self.across.low, y), self.at(self.across.high, y))

    def upright(self, x: float) -> Shape:
        return _marker(self.at(x, self.up.low), self.at(x, self.up.high))

    def figure(self, label: str, *shapes: Shape, keys: Sequence[Key] = ()) -> Figure:
        """With a legend in a row along the top, where it can hide nothing."""
        left, legend = self.left, list[Shape]()
        for sample, words in keys:
            legend += (
                Group((sample,), left + 11, 12),
                Text(left + 28, 12, words, FONT, INK, align="left"),
            )
            left += 44 + LETTER * FONT * len(words)
        return Figure(label, (*shapes, *legend), self.right + 32, self.floor + 42)


def _marker(*ends: Point) -> Shape:
    return line(ends, ORANGE, 2, dash=3)  # dashed, so that it is told apart in grey too


CURVE_KEY = line([(-10, 0), (10, 0)], INK, 1.5)
MARKER_KEY = _marker((-11, 0), (11, 0))


def area_key(fill: str) -> Shape:
    return rect(0, 0, 20, 10, fill)


def intervals(
    title: str, rows: Mapping[str, tuple[float, float, float]], even: float | None
) -> Figure:
    """A row for each name's value, low and high. With an `even` share to mark, they are shares."""
    ends = [end for row in rows.values() for end in (*row, even or row[0]) if math.isfinite(end)]
    across = rounded(min(ends, default=0), max(ends, default=0), 5, in_percent=bool(even))
    down = Scale(len(rows) - 0.3, -0.7, dict(enumerate(rows)))
    left = 20 + LETTER * FONT * max(map(len, rows), default=0)
    axes = Axes(across, down, left, right=left + 330, floor=42 + 24 * len(rows))
    shapes = [*axes.frame(title), *([axes.upright(even)] if even else [])]
    said = {name: format(row[0], ".1%" if even else ".2f") for name, row in rows.items()}
    for at, (name, row) in enumerate(rows.items()):
        centre, *bar = (axes.at(min(max(end, across.low), across.high), at) for end in row)
        shapes += line(bar, BLUE, 5), circle(*centre, 4, INK)
        shapes.append(Text(axes.right + 58, centre[1], said[name], FONT, INK, True, "right"))
    keys: list[Key] = [(line([(-9, 0), (9, 0)], BLUE, 5), "95% interval")]
    keys += [(MARKER_KEY, "An even share")] * bool(even)
    label = f"{title}: " + "; ".join(map(" ".join, said.items()))
    return replace(axes.figure(label, *shapes, keys=keys), width=axes.right + 68)
