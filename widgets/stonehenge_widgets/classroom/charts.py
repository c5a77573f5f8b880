"""The first lesson's charts, as plain shapes that the browser draws. No plotting library loads."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from typing import Any

from stonehenge_nb.classroom.experiments import Counts, streaks
from stonehenge_nb.classroom.questions import percent
from stonehenge_nb.drawing.shapes import Shape, Text, circle, faded, line, polygon, rect
from stonehenge_nb.drawing.svg import drawing
from stonehenge_nb.games.stones.board import FACES, printed
from stonehenge_widgets.markup import Html, join, tag

# Each stands out on both the light page and the dark one.
PAIR, CLASS, COMPUTER = "#d9822b", "#1f9e89", "#6180e6"
ON_THE_BOARD = "#8fe3dc"
EXACT_KEY = "The lines are the exact chances."
PHONE_WIDTH = 340
INK, RULE, _ON_A_BAR = "currentColor", "#8a8fa855", "#10142b"
_LEFT, _TOP, _FOOT = 42, 12, 26
_MOST_DOTS = 60

Shares = Mapping[Any, Fraction | float]
Size = tuple[float, float]
_Drawer = Callable[[float, float], Sequence[Shape]]


def shares_of(counts: Mapping[Any, int]) -> dict[Any, float]:
    total = sum(counts.values())
    return {key: count / total for key, count in counts.items()} if total else {}


def ceiling(*shares: Shares) -> float:
    """A round top for the axis, shared by charts that are to be compared."""
    highest = max((float(share) for each in shares for share in each.values()), default=0)
    return next(top for top in (0.04, 0.1, 0.2, 0.3, 0.4, 0.6, 0.8, 1) if highest <= top)


def _picture(draw: _Drawer, label: str, size: Size, on_a_phone: Size | None = None) -> Html:
    """A chart that shrank to fit a phone could not be read, so it can come in a second size."""
    sizes = {".sh-off-a-phone": size, ".sh-on-a-phone": on_a_phone} if on_a_phone else {"": size}
    return join(
        tag(f"div.sh-chart{style}", Html(drawing(draw(*each), *each, label)))
        for style, each in sizes.items()
    )


def _axis(top: float, width: float, height: float, ink: str = INK) -> list[Shape]:
    shapes: list[Shape] = []
    steps = 3 if top in (0.3, 0.6) else 2 if top in (0.1, 0.2) else 4
    for step in range(steps + 1):
        y = height - _FOOT - step / steps * (height - _FOOT - _TOP)
        shapes.append(line([(_LEFT, y), (width, y)], RULE))
        shapes.append(Text(_LEFT - 5, y, f"{top * step / steps:.0%}", 13, ink, align="right"))
    return shapes


@dataclass(frozen=True)
class Bars:
    """Each outcome's share as a bar, with its exact chance as a line across it."""

    keys: Sequence[Any]
    counts: Mapping[Any, int]
    colour: str
    exact: Shares | None = None
    top: float | None = None
    lines_are: str = "exact chance"

    def shapes(self, width: float, height: float, ink: str = INK) -> tuple[Shape, ...]:
        shares, floor = shares_of(self.counts), height - _FOOT
        top = self.top or ceiling(shares, self.exact or {}, {0: 0.2})
        shapes = _axis(top, width, height, ink)
        slot, scale = (width - _LEFT) / len(self.keys), (floor - _TOP) / top
        has_room_for_counts = max(self.counts.values(), default=0) < 1000
        for at, key in enumerate(self.keys):
            x, name = _LEFT + (at + 0.5) * slot, printed(str(key))
            tall, size = shares.get(key, 0) * scale, min(15, slot * 1.2 / len(name))
            shapes.append(rect(x, floor - tall / 2, slot * 0.72, tall, self.colour))
            shapes.append(Text(x, floor + 14, name, size, ink, bold=True))
            mark = float(self.exact.get(key, 0)) * scale if self.exact else 0
            if self.exact is not None:
                y = floor - mark
                shapes.append(line([(x - slot * 0.44, y), (x + slot * 0.44, y)], ink, 2.5))
            if tall and has_room_for_counts:
                y, fill = floor - 9, _ON_A_BAR
                if tall <= 17 or 0 < mark <= 17:  # no room on the bar, or the line is in the way
                    y, fill = floor - (max(tall, mark) if mark < tall + 18 else tall) - 9, ink
                shapes.append(Text(x, y, str(self.counts[key]), min(14, slot / 2.6), fill, True))
        return tuple(shapes)

    @property
    def words(self) -> str:
        def said(key: Any) -> str:
            exact = f", {self.lines_are} {percent(self.exact.get(key, 0))}" if self.exact else ""
            return f"{printed(str(key))}: {self.counts.get(key, 0):,}{exact}"

        return "Bar chart. " + "; ".join(map(said, self.keys))

    def html(self, size: Size, on_a_phone: Size | None = None) -> Html:
        return _picture(self.shapes, self.words, size, on_a_phone)


def lengths(
    games: Counts, colour: str, longest: int, own: Sequence[int], shows_mean: bool, width: int
) -> Html:
    """How long games lasted: a dot for each of a few, and bars for many."""
    label = "No finished games yet."
    if games.finished:
        label = f"Games lasted from {min(games.lengths)} to {max(games.lengths)} turns."
        label += f" The mean is {games.mean:.1f}." * shows_mean
    draw = partial(_length_shapes, games, colour, longest, own, shows_mean)
    height = 210 if games.finished > _MOST_DOTS else 130
    return _picture(draw, label, (width, height), (PHONE_WIDTH, 0.8 * height))


def _length_shapes(
    games: Counts,
    colour: str,
    longest: int,
    own: Sequence[int],
    shows_mean: bool,
    width: float,
    height: float,
) -> list[Shape]:
    wide = math.ceil(longest / 100)  # turns to a bar
    floor, slot = height - _FOOT, (width - _LEFT - 16) / (longest // wide + 1)
    binned = Counter[int]()
    for turns, number in games.lengths.items():
        binned[min(turns, longest) // wide] += number

    def x_of(turns: float) -> float:
        return _LEFT + (min(turns, longest) / wide + 0.5 / wide) * slot

    shapes: list[Shape] = [line([(_LEFT, floor), (width, floor)], RULE)]
    if games.finished > _MOST_DOTS:
        top = ceiling(shares_of(binned))
        shapes = _axis(top, width, height)
        for at, share in shares_of(binned).items():
            tall = share / top * (floor - _TOP)
            shapes.append(
                rect(_LEFT + (at + 0.5) * slot, floor - tall / 2, slot * 0.85, tall, colour)
            )
    elif binned:
        radius = min(7, max(4, slot))
        step = min(2 * radius + 2, (floor - _TOP) / max(binned.values()))
        for at, number in binned.items():
            x = _LEFT + (at + 0.5) * slot
            shapes += (circle(x, floor - 9 - n * step, radius, colour) for n in range(number))
    tick = next(tick for tick in (1, 5, 10, 25, 50, 100, 250) if longest / tick <= width / 48)
    for turns in range(0, longest + 1, tick):
        shapes.append(Text(x_of(turns), floor + 17, f"{turns}{'+' * (turns == longest)}", 14, INK))
    for x in map(x_of, own):
        shapes.append(polygon([(x, floor - 8), (x - 9, floor + 8), (x + 9, floor + 8)], PAIR, INK))
    if shows_mean and games.finished:
        x, words = x_of(games.mean), f"mean {games.mean:.1f}"
        shapes.append(line([(x, _TOP), (x, floor)], INK, 2, dash=3))
        shapes.append(Text(x + 7, _TOP + 10, words, 15, INK, bold=True, align="left"))
    return shapes


def span(*games: Counts) -> int:
    """A round end for the lengths' axis, which leaves out one game in 500 at most."""
    turns = [each.turns for each in games if each.finished]
    longest = max((each[len(each) * 499 // 500] for each in turns), default=50)
    step = 10 if longest < 100 else 50
    return (longest // step + 1) * step


def grid(seen: Mapping[int, int], last: int | None, lit: Sequence[int] = ()) -> Html:
    """Two rolls as 36 squares. An outcome is 10 × the first roll + the second."""
    edge, side, most = 52, 58, max(seen.values(), default=1)
    middle = edge + 3 * side
    shapes: list[Shape] = [Text(middle, 12, "Second roll", 15, INK)]
    shapes += [
        Text(0, 28, "First", 15, INK, align="left"),
        Text(0, 44, "roll", 15, INK, align="left"),
    ]
    for face in FACES:
        along = edge + (face - 0.5) * side
        shapes += [
            Text(along, 38, str(face), 18, INK, True),
            Text(36, along, str(face), 18, INK, True),
        ]
    for first in FACES:
        for second in FACES:
            x, y = edge + (second - 0.5) * side, edge + (first - 0.5) * side
            times = seen.get(10 * first + second, 0)
            is_lit = first + second in lit or 10 * first + second == last
            fill = faded(COMPUTER, 0.05 + 0.45 * times / most)
            shapes.append(
                rect(x, y, side - 5, side - 5, fill, PAIR if is_lit else RULE, 1 + 3 * is_lit, 6)
            )
            shapes.append(Text(x, y - 8, str(first + second), 21, INK, bold=True))
            shapes.append(Text(x, y + 14, f"×{times:,}" if times else "", 13, INK))
    label = "A grid of the 36 ways for two rolls to fall, each with its total."
    return _picture(lambda *size: shapes, label, (edge + 6 * side, edge + 6 * side))


def strip(rolls: Sequence[int]) -> Html:
    """Rolls in order, with the streaks picked out."""
    marked = list(zip(rolls, streaks(rolls)))
    return tag(
        "p.sh-strip",
        (tag("mark" if is_streak else "span", roll) for roll, is_streak in marked),
        role="img",
        aria_label=f"{len(rolls)} rolls, {sum(each for _, each in marked)} of them in streaks.",
    )


def votes(choices: Sequence[str], counts: Mapping[int, int], right: int | None) -> Html:
    """How the class predicted, with the right choice marked once it is given."""
    most = max(counts.values(), default=1)
    rows = (
        tag(
            "tr",
            tag("th", "✓ " * (at == right), choice, scope="row"),
            tag(
                "td",
                tag("i", style=f"width:{85 * counts.get(at, 0) / most:.0f}%"),
                counts.get(at, 0),
            ),
            class_=at == right and "sh-right",
        )
        for at, choice in enumerate(choices)
    )
    return tag("table.sh-votes", tag("tbody", rows))


def figure(title: str, note: object, *pictures: object) -> Html:
    return tag(
        "figure.sh-figure", tag("figcaption", tag("b", title), " ", tag("span", note)), pictures
    )
