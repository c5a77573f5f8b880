"""Sets of games side by side: a pair's, the class's and the computer's."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from stonehenge_nb.classroom.experiments import Counts
from stonehenge_nb.classroom.setups import Setup
from stonehenge_nb.games.stones.board import FACES
from stonehenge_nb.probability import Track, estimate_mean
from stonehenge_widgets.classroom import charts
from stonehenge_widgets.markup import Html, button, join, tag

WINNERS = (("", "Nobody yet"), ("first", "The first player"), ("second", "The second"))


class Sample(NamedTuple):
    title: str
    games: Counts
    colour: str
    when_empty: str = "No games yet."


def many(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def tabs(action: str, chosen: str, choices: dict[str, str]) -> Html:
    buttons = (
        button(label, action, value, aria_pressed=str(value == chosen).lower())
        for value, label in choices.items()
    )
    return tag("div.sh-buttons", buttons)


def shares(
    setup: Setup, samples: Sequence[Sample], of: str, shows_exact: bool, size: charts.Size
) -> Html:
    """One chart a sample, of "faces" or of "spaces", on one scale."""
    track = Track(**setup.ring)
    exact: dict[Any, Any] = track.faces if of == "faces" else track.by_kind(track.long_run())
    keys: list[Any] = list(FACES if of == "faces" else setup.kinds)
    counted: list[Any] = [
        sample.games.faces if of == "faces" else track.by_kind(sample.games.spaces)
        for sample in samples
    ]
    top = charts.ceiling(exact, {0: 0.3}, *map(charts.shares_of, counted))
    figures = []
    for sample, counts in zip(samples, counted):
        rolls, seen = sum(counts.values()), charts.shares_of(counts)
        games = sample.games.games
        note = f"{many(games, 'game')}, " * bool(games) + many(rolls, "roll")
        bars = charts.Bars(keys, counts, sample.colour, exact if shows_exact else None, top)
        chart = bars.html(size, (charts.PHONE_WIDTH, 150 if len(samples) < 3 else 110))
        gap = max(abs(seen.get(key, 0) - float(exact.get(key, 0))) for key in keys)
        under = shows_exact and rolls > 0 and tag("p", f"Biggest gap: {100 * gap:.1f} points")
        figures.append(
            charts.figure(sample.title, note if rolls else sample.when_empty, chart, under)
        )
    key = (
        charts.EXACT_KEY
        if of == "faces"
        else "The lines are the long run. Short games differ a little, as all start on corners."
    )
    gaps = " A gap is from a bar to its line, in percentage points."
    return join(tag("div.sh-abreast", figures), shows_exact and tag("p.sh-small", key, gaps))


def lengths(
    samples: Sequence[Sample], shows_mean: bool, own: Sequence[int] = (), width: int = 820
) -> Html:
    longest = charts.span(*(sample.games for sample in samples))
    figures = []
    for title, games, colour, when_empty in samples:
        note = many(games.finished, "finished game") if games.finished else when_empty
        if games.games > games.finished > 0:
            note += f", and {games.games - games.finished:,} with no winner left out"
        if shows_mean and games.finished > 2:
            mean = estimate_mean(games.turns)
            note += f". The true mean is likely to be from {mean.low:.1f} to {mean.high:.1f} turns."
        chart = charts.lengths(games, colour, longest, own, shows_mean, width)
        figures.append(charts.figure(title, note, chart))
    key = (
        "Turns in a game. Each roll, by either player, is one turn."
        + " ▲ marks your own." * bool(own)
    )
    return join(figures, tag("p.sh-small", key))
