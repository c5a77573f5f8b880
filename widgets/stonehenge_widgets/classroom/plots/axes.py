"""Axes with round ticks, and the marks that are drawn between them."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import count
from typing import NamedTuple

from stonehenge_nb.drawing.shapes import Group, Point, Shape, Text, line, polygon, rect
from stonehenge_widgets.classroom.charts import COMPUTER, RULE, Shares
from stonehenge_widgets.classroom.plots.figure import INK, LETTER

FONT = 13
ORANGE = "#c8641a"
_LEFT, _TOP, _RIGHT, _FOOT = 70, 28, 32, 42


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


def percentages(low: float, high: float) -> Scale:
    """From the round share below `low` to the one above `high`."""
    step = _round_step((high - low or 1) / 6)
    first = math.floor(low / step + 1e-9)
    last = max(first + 1, math.ceil(high / step - 1e-9))
    ticks = {n * step: f"{100 * n * step:.6g}%" for n in range(first, last + 1)}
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


def categories(names: Iterable[str]) -> Scale:
    """Numbered from 0. A name may have two lines."""
    ticks: dict[float, str] = dict(zip(count(), names))
    return Scale(-0.5, len(ticks) - 0.5, ticks)


@dataclass(frozen=True)
class Axes:
    across: Scale
    up: Scale
    left: float
    top: float
    right: float
    floor: float

    @classmethod
    def filling(cls, width: float, height: float, across: Scale, up: Scale) -> Axes:
        """With margins for the titles, and for a legend above."""
        return cls(across, up, _LEFT, _TOP, width - _RIGHT, height - _FOOT)

    def at(self, x: float, y: float) -> Point:
        return (
            self.left + self.across.share(x) * (self.right - self.left),
            self.floor - self.up.share(y) * (self.floor - self.top),
        )

    def frame(self, across: str, up: str | None) -> Iterator[Shape]:
        """Ticks and titles. Without a title, the upright axis is that of a panel to the left."""
        for value, words in self.up.ticks.items():
            y = self.at(self.across.low, value)[1]
            yield line([(self.left, y), (self.right, y)], RULE)
            if up is not None:
                yield Text(self.left - 6, y, words, FONT, INK, align="right")
        for value, words in self.across.ticks.items():
            x = self.at(value, self.up.low)[0]
            yield line([(x, self.floor), (x, self.floor + 4)], INK)
            for row, text in enumerate(words.splitlines()):
                yield Text(x, self.floor + 14 + 15 * row, text, FONT, INK)
        yield line([(self.left, self.top), (self.left, self.floor), (self.right, self.floor)], INK)
        if across:
            yield Text((self.left + self.right) / 2, self.floor + 31, across, FONT, INK)
        if up:
            yield Group((Text(0, 0, up, FONT, INK),), 11, (self.top + self.floor) / 2, turn=-90)

    def bars(self, shares: Shares) -> Iterator[Shape]:
        slot = (self.right - self.left) / (self.across.high - self.across.low)
        width = 0.8 * slot if slot > 4 else max(slot, 1.5)  # thin gaps would only make stripes
        for value, share in shares.items():
            x, y = self.at(value, float(share))
            if tall := round(self.floor - y, 2):
                yield rect(x, y + tall / 2, width, tall, COMPUTER)

    def curve(self, points: Iterable[Point]) -> Shape:
        return line((self.at(*point) for point in points), INK, 1.5)

    def area(self, outline: Iterable[Point], fill: str) -> Shape:
        return polygon((self.at(*point) for point in outline), fill)

    def level(self, y: float) -> Shape:
        return _marker(self.at(self.across.low, y), self.at(self.across.high, y))

    def upright(self, x: float) -> Shape:
        return _marker(self.at(x, self.up.low), self.at(x, self.up.high))


def _marker(*ends: Point) -> Shape:
    return line(ends, ORANGE, 2, dash=3)  # dashed, so that it is told apart in grey too


CURVE_KEY = line([(-10, 0), (10, 0)], INK, 1.5)
MARKER_KEY = _marker((-11, 0), (11, 0))


def area_key(fill: str) -> Shape:
    return rect(0, 0, 20, 10, fill)


def legend(left: float, keys: Sequence[tuple[Shape, str]]) -> Iterator[Shape]:
    """In a row along the top, where it can hide nothing."""
    for sample, words in keys:
        yield Group((sample,), left + 11, 12)
        yield Text(left + 28, 12, words, FONT, INK, align="left")
        left += 44 + LETTER * FONT * len(words)
