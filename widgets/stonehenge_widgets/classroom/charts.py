"""The first lesson's charts, as plain shapes that the browser draws. No plotting library loads."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from stonehenge_nb.classroom.experiments import Counts, streaks
from stonehenge_nb.classroom.questions import percent
from stonehenge_nb.drawing.charts import (
    BLUE,
    MARKER_KEY,
    RULE,
    Axes,
    Figure,
    Scale,
    Shares,
    rounded,
    whole_numbers,
)
from stonehenge_nb.drawing.charts import shares_of as shares_of
from stonehenge_nb.drawing.shapes import Shape, Text, circle, faded, line, polygon, rect
from stonehenge_nb.drawing.svg import drawing
from stonehenge_nb.games.stones.board import FACES, printed
from stonehenge_widgets.markup import Html, join, tag

# Each stands out on both the light page and the dark one.
PAIR, CLASS, COMPUTER = "#d9822b", "#1f9e89", BLUE
ON_THE_BOARD = "#8fe3dc"
EXACT_KEY = "The lines are the exact chances."
PHONE_WIDTH = 340
INK, _ON_A_BAR = "currentColor", "#10142b"
_MOST_DOTS = 60

Size = tuple[float, float]
_Drawer = Callable[[float, float], Sequence[Shape]]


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


def _axes(across: Scale, up: Scale, width: float, height: float, ink: str = INK) -> Axes:
    return Axes(across, up, left=42, top=12, right=width, floor=height - 26, ink=ink)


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
        shares = shares_of(self.counts)
        top = self.top or ceiling(shares, self.exact or {}, {0: 0.2})
        axes = _axes(Scale(-0.5, len(self.keys) - 0.5, {}), rounded(0, top, 4), width, height, ink)
        heights = {at: shares.get(key, 0) for at, key in enumerate(self.keys)}
        shapes = [*axes.frame(), *axes.bars(heights, self.colour)]
        slot, floor, scale = axes.slot, axes.floor, (axes.floor - axes.top) / axes.up.high
        has_room_for_counts = max(self.counts.values(), default=0) < 1000
        for at, key in enumerate(self.keys):
            x, name = axes.at(at, 0)[0], printed(str(key))
            tall, size = shares.get(key, 0) * scale, min(15, slot * 1.2 / len(name))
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
    binned = Counter[float]()  # by the middle of each bar
    for turns, number in games.lengths.items():
        binned[min(turns, longest) // wide * wide + (wide - 1) / 2] += number
    across, shares = whole_numbers(0, longest, int(width / 48)), shares_of(binned)
    ticks = {turns: words + "+" * (turns == longest) for turns, words in across.ticks.items()}
    has_bars = games.finished > _MOST_DOTS
    up = rounded(0, ceiling(shares), 4) if has_bars else Scale(0, 1, {})
    axes = _axes(across._replace(ticks=ticks), up, width - 12, height)
    shapes, floor = [*axes.frame()], axes.floor
    if has_bars:
        shapes += axes.bars(shares, colour, wide)
    elif binned:
        radius = min(7, max(4, wide * axes.slot))
        step = min(2 * radius + 2, (floor - axes.top) / max(binned.values()))
        for middle, number in binned.items():
            x = axes.at(middle, 0)[0]
            shapes += (circle(x, floor - 9 - n * step, radius, colour) for n in range(number))
    for x, _ in (axes.at(min(turns, longest), 0) for turns in own):
        shapes.append(polygon([(x, floor - 8), (x - 9, floor + 8), (x + 9, floor + 8)], PAIR, INK))
    if shows_mean and games.finished:
        x, y = axes.at(min(games.mean, longest), up.high)
        shapes.append(line([(x, y), (x, floor)], INK, 2, dash=3))
        shapes.append(Text(x + 7, y + 10, f"mean {games.mean:.1f}", 15, INK, True, "left"))
    return shapes


def printed_lengths(games: Counts) -> Figure:
    """For the answer key."""
    shares = shares_of(games.lengths)
    across = whole_numbers(min(shares), max(shares), most_ticks=8)
    axes = Axes(across, rounded(0, max(shares.values())), right=368, floor=158)
    return axes.figure(
        "The lengths of games",
        *axes.frame("Turns in a game", "Share of games"),
        *axes.bars(shares),
        axes.upright(games.mean),
        keys=[(MARKER_KEY, f"Mean, {games.mean:.1f}")],
    )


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
