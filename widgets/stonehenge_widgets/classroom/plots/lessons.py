"""The chart that goes with each answer."""

import math
from collections import Counter
from dataclasses import replace

from stonehenge_nb.classroom.experiments import Counts
from stonehenge_nb.classroom.findings import FARTHEST, Findings
from stonehenge_nb.drawing.shapes import Group, Shape, Text, circle, faded, line, rect
from stonehenge_nb.probability import estimate_share
from stonehenge_widgets.classroom.charts import COMPUTER, shares_of
from stonehenge_widgets.classroom.plots import rings
from stonehenge_widgets.classroom.plots.axes import (
    CURVE_KEY,
    FONT,
    MARKER_KEY,
    Axes,
    area_key,
    categories,
    legend,
    logarithmic,
    percentages,
    whole_numbers,
)
from stonehenge_widgets.classroom.plots.figure import INK, PAPER, Figure

_WIDE, _SMALL = (560, 256), (400, 200)
_ROLLS = (2, 5, 20, 100)
_FEWEST_GAMES, _POINTS = 30, 150
_MOST_DOTS = 120


def game_lengths(games: Counts) -> Figure:
    """For the first lesson's answer key."""
    shares = shares_of(games.lengths)
    across = whole_numbers(min(shares), max(shares), most_ticks=8)
    axes = Axes.filling(*_SMALL, across, percentages(0, max(shares.values())))
    shapes = [
        *axes.frame("Turns in a game", "Share of games"),
        *axes.bars(shares),
        axes.upright(games.mean),
        *legend(axes.left, [(MARKER_KEY, f"Mean, {games.mean:.1f}")]),
    ]
    return Figure("The lengths of games", shapes, *_SMALL)


def chart(exercise: str, findings: Findings) -> Figure:
    """For an exercise of the second lesson."""
    return _CHARTS[exercise](findings)


def _wide(label: str, *shapes: Shape) -> Figure:
    return Figure(label, shapes, *_WIDE, scale=1.2)


def _gain(findings: Findings) -> Figure:
    title = "Expected stones from\nthe next roll, if you\nstand here"
    return rings.heat_map(findings.track.words, findings.gains, title)


def _hit(findings: Findings) -> Figure:
    title = "The chance of a hit,\nif your opponent\nstands here"
    return rings.heat_map(findings.track.words, findings.risks, title)


def _ever(findings: Findings) -> Figure:
    up = percentages(0, float(max(findings.landings.values())))
    axes = Axes.filling(*_WIDE, whole_numbers(1, FARTHEST), up)
    return _wide(
        "The chance of ever landing on a space ahead",
        *axes.frame("Spaces ahead", "Chance of ever landing"),
        *axes.bars(findings.landings),
    )


def _chain(findings: Findings) -> Figure:
    track, gap = findings.track, 14
    panels = {rolls: track.after_rolls(0, rolls) for rolls in _ROLLS}
    up = percentages(0, float(max(max(chances.values()) for chances in panels.values())))
    whole = Axes.filling(*_WIDE, whole_numbers(0, len(track) - 1, most_ticks=3), up)
    pitch = (whole.right - whole.left + gap) / len(panels)
    shapes = list(legend(whole.left, [(MARKER_KEY, "The long run")]))
    for at, (rolls, chances) in enumerate(panels.items()):
        left = whole.left + at * pitch
        axes = replace(whole, left=left, right=left + pitch - gap, top=whole.top + 20)
        shapes += (
            Text(left + (pitch - gap) / 2, axes.top - 13, f"After {rolls} rolls", FONT, INK),
            *axes.frame("Space", None if at else "Chance"),
            *axes.bars(chances),
            axes.level(float(track.long_run()[0])),
        )
    return _wide("Where a pawn stands after more and more rolls", *shapes)


def _length(findings: Findings) -> Figure:
    longest = int(findings.lengths.cumsum().searchsorted(0.999))
    longest = max(longest, math.ceil(findings.mean_length))
    exact = list(enumerate(findings.lengths[: longest + 1].tolist()))
    played = shares_of(Counter(findings.alone.turns.tolist()))
    seen = {turns: share for turns, share in played.items() if turns <= longest}
    highest = max([*seen.values(), *(chance for _, chance in exact)])
    axes = Axes.filling(*_WIDE, whole_numbers(0, longest), percentages(0, highest))
    keys = [
        (area_key(COMPUTER), f"{len(findings.alone):,} games"),
        (CURVE_KEY, "Exact"),
        (MARKER_KEY, f"Mean, {findings.mean_length:.1f}"),
    ]
    return _wide(
        "The length of a game alone, simulated and exact",
        *axes.frame("Turns, playing alone", "Chance"),
        *axes.bars(seen),
        axes.curve(exact),
        *(circle(*axes.at(*point), 1.8, INK) for point in exact if longest <= _MOST_DOTS),
        axes.upright(findings.mean_length),
        *legend(axes.left, keys),
    )


def _first(findings: Findings) -> Figure:
    wins = (findings.two_players.winners == 0).cumsum()
    growth = (len(wins) / _FEWEST_GAMES) ** (1 / _POINTS)
    sizes = (round(_FEWEST_GAMES * growth**step) for step in range(_POINTS + 1))
    rates = {size: estimate_share(int(wins[size - 1]), size) for size in sizes}
    lows = [(size, rate.low) for size, rate in rates.items()]
    highs = [(size, rate.high) for size, rate in rates.items()]
    shares = [0.5, *(share for _, share in lows + highs)]
    across = logarithmic(_FEWEST_GAMES, len(wins))
    axes = Axes.filling(*_WIDE, across, percentages(min(shares), max(shares)))
    band = faded(COMPUTER, 0.35)
    keys = [(area_key(band), "95% interval"), (CURVE_KEY, "So far"), (MARKER_KEY, "A fair game")]
    return _wide(
        "The first player's share of wins, as the games add up",
        *axes.frame("Games played (log scale)", "First player's wins"),
        axes.area(lows + highs[::-1], band),
        axes.level(0.5),
        axes.curve((size, rate.value) for size, rate in rates.items()),
        *legend(axes.left, keys),
    )


def _lock(findings: Findings) -> Figure:
    contests = findings.contests
    ends = [0.5, *(end for share in contests.values() for end in (share.low, share.high))]
    room = 0.05 * (max(ends) - min(ends))
    up = percentages(max(0, min(ends) - room), min(1, max(ends) + room))
    names = categories(name.replace(" against", "\nagainst") for name in contests)
    axes = Axes.filling(*_WIDE, names, up)
    shapes = [*axes.frame("", "Share of games won"), axes.level(0.5)]
    for at, share in enumerate(contests.values()):
        x, y = axes.at(at, share.value)
        top, foot = (axes.at(at, end)[1] - y for end in (share.high, share.low))
        shapes.append(Group(_error_bar(top, foot), x, y))
        shapes.append(rect(x + 37, y, 54, FONT, PAPER))  # no line may strike the number out
        shapes.append(Text(x + 13, y, f"{share.value:.1%}", FONT, INK, bold=True, align="left"))
    keys = [(Group(_error_bar(-6, 6)), "95% interval"), (MARKER_KEY, "An even match")]
    return _wide("Each strategy's share of wins", *shapes, *legend(axes.left, keys))


def _error_bar(top: float, foot: float) -> tuple[Shape, ...]:
    caps = (line([(-7, y), (7, y)], INK, 1.5) for y in (top, foot))
    return (line([(0, top), (0, foot)], INK, 1.5), *caps, circle(0, 0, 3, INK, PAPER, 0.5))


_CHARTS = {
    "gain": _gain,
    "hit": _hit,
    "ever": _ever,
    "chain": _chain,
    "length": _length,
    "first": _first,
    "lock": _lock,
}
