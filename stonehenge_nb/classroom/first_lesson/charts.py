"""The first lesson's two kinds of chart, for the screen, the board and paper."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from stonehenge_nb.classroom.experiments import Counts
from stonehenge_nb.classroom.questions import percent
from stonehenge_nb.drawing import charts
from stonehenge_nb.drawing.charts import Axes, Figure, Scale, Shares, rounded, shares_of
from stonehenge_nb.drawing.shapes import Text, circle, line, polygon
from stonehenge_nb.games.stones.board import printed

# Each stands out on both the light page and the dark one.
PAIR, CLASS, COMPUTER = "#d9822b", "#1f9e89", charts.BLUE
MOST_DOTS = 60
_INK = "currentColor"

Size = tuple[float, float]


def ceiling(*shares: Shares) -> float:
    """A round top for the axis, shared by charts that are to be compared."""
    highest = max((float(share) for each in shares for share in each.values()), default=0)
    return next(top for top in (0.04, 0.1, 0.2, 0.3, 0.4, 0.6, 0.8, 1) if highest <= top)


def bars(
    keys: Sequence[Any],
    counts: Mapping[Any, int],
    colour: str,
    size: Size,
    exact: Shares | None = None,
    *,
    top: float = 0,
    lines_are: str = "exact chance",
    ink: str = _INK,
) -> Figure:
    """Each outcome's share as a bar, with its exact chance as a line across it."""
    shares, said = shares_of(counts), []
    up = rounded(0, top or ceiling(shares, exact or {}, {0: 0.2}), 4)
    axes = Axes(Scale(-0.5, len(keys) - 0.5, {}), up, 42, 18, size[0], size[1] - 26, ink)
    heights = {at: shares.get(key, 0) for at, key in enumerate(keys)}
    shapes, half = [*axes.frame(), *axes.bars(heights, colour)], axes.slot * 0.44
    for at, key in enumerate(keys):
        (x, y), name, times = axes.at(at, heights[at]), printed(str(key)), counts.get(key, 0)
        shapes.append(Text(x, axes.floor + 14, name, min(15, 2.7 * half / len(name)), ink, True))
        said.append(f"{name}: {times:,}")
        if exact:
            level = axes.at(at, float(exact.get(key, 0)))[1]
            shapes.append(line([(x - half, level), (x + half, level)], ink, 2.5))
            said[-1] += f", {lines_are} {percent(exact.get(key, 0))}"
            y = level if 0 < y - level < 18 else y  # the line is where the count would go
        if times and max(counts.values()) < 1000:
            shapes.append(Text(x, y - 9, str(times), min(14, half), ink, True))
    return Figure("Bar chart. " + "; ".join(said), shapes, *size)


def span(*games: Counts) -> int:
    """A round end for the lengths' axis, which leaves out one game in 500 at most."""
    turns = [each.turns for each in games if each.finished]
    longest = max((each[len(each) * 499 // 500] for each in turns), default=50)
    step = 10 if longest < 100 else 50
    return (longest // step + 1) * step


def lengths(
    games: Counts,
    colour: str,
    longest: int,
    size: Size,
    own: Sequence[int] = (),
    shows_mean: bool = True,
) -> Figure:
    """How long games lasted: a dot for each of a few, and bars for many."""
    wide = math.ceil(longest / 100)  # turns to a bar
    binned = Counter[float]()  # by the middle of each bar
    for turns, number in games.lengths.items():
        binned[min(turns, longest) // wide * wide + (wide - 1) / 2] += number
    across, shares = charts.whole_numbers(0, longest, int(size[0] / 48)), shares_of(binned)
    ticks = {turns: words + "+" * (turns == longest) for turns, words in across.ticks.items()}
    has_bars = games.finished > MOST_DOTS
    up = rounded(0, ceiling(shares), 3) if has_bars else Scale(0, 1, {})
    axes = Axes(across._replace(ticks=ticks), up, 42, 12, size[0] - 12, size[1] - 26, _INK)
    shapes, floor, label = [*axes.frame()], axes.floor, "No finished games yet."
    if has_bars:
        shapes += axes.bars(shares, colour, wide)
    elif binned:
        radius = min(7, max(4, wide * axes.slot / 2))
        step = min(2 * radius + 2, (floor - axes.top) / max(binned.values()))
        for middle, number in binned.items():
            x = axes.at(middle, 0)[0]
            shapes += (circle(x, floor - 9 - n * step, radius, colour) for n in range(number))
    for x, _ in (axes.at(min(turns, longest), 0) for turns in own):
        shapes.append(polygon([(x, floor - 4), (x - 8, floor + 8), (x + 8, floor + 8)], PAIR, _INK))
    if binned:
        label = f"Games lasted from {min(games.lengths)} to {max(games.lengths)} turns."
    if binned and shows_mean:
        label += f" The mean is {games.mean:.1f}."
        x, y = axes.at(min(games.mean, longest), up.high)
        shapes.append(axes.upright(min(games.mean, longest)))
        shapes.append(Text(x + 7, y + 10, f"mean {games.mean:.1f}", 15, _INK, True, "left"))
    return Figure(label, shapes, *size)
