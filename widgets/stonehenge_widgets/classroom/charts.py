"""The first lesson's charts and pictures on a screen. No plotting library loads."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from stonehenge_nb.classroom.experiments import Counts
from stonehenge_nb.classroom.first_lesson import charts
from stonehenge_nb.classroom.first_lesson.activities import Dice
from stonehenge_nb.classroom.first_lesson.charts import CLASS, COMPUTER, PAIR, Size
from stonehenge_nb.classroom.setups import Setup
from stonehenge_nb.drawing.charts import Figure, shares_of
from stonehenge_nb.drawing.shapes import Art, circle
from stonehenge_nb.drawing.svg import drawing
from stonehenge_nb.engine.words import count
from stonehenge_nb.games.stones.board import FACES
from stonehenge_nb.games.stones.scene import pieces
from stonehenge_nb.probability import estimate_mean
from stonehenge_widgets.markup import Content, Html, blocks, icon, join, tag

_PHONE_WIDTH = 340


class Sample(NamedTuple):
    title: str
    games: Counts
    colour: str


def figure(title: str, note: str, *pictures: Content) -> Html:
    caption = tag("figcaption", tag("b", title), " ", tag("span", note))
    return tag("figure.sh-plot", caption, pictures)


def chart(draw: Callable[[Size], Figure], size: Size, phone_height: float = 200) -> Html:
    """A chart that shrank to fit a phone could not be read, so it comes in a second size."""
    sizes = {"sh-off-a-phone": size, "sh-on-a-phone": (_PHONE_WIDTH, phone_height)}
    drawn = ((look, draw(each), each) for look, each in sizes.items())
    return join(
        tag("div.sh-chart", Html(drawing(it.shapes, *each, it.label)), class_=look)
        for look, it, each in drawn
    )


def shares(setup: Setup, samples: Sequence[Sample], of: str, shows_exact: bool, size: Size) -> Html:
    """One chart a sample, of "faces" or of "spaces", on one scale."""
    track = setup.chances
    keys: Sequence[Any] = FACES
    exact: Mapping[Any, Any] = track.faces
    counted: list[Mapping[Any, Any]] = [sample.games.faces for sample in samples]
    key = "The lines are the exact chances."
    if of == "spaces":
        keys, exact = setup.kinds, track.by_kind(track.long_run())
        counted = [track.by_kind(sample.games.spaces) for sample in samples]
        key = "The lines are the long run. Short games differ a little, as all start on corners."
    top, figures = charts.ceiling(exact, {0: 0.3}, *map(shares_of, counted)), []
    for (title, games, colour), counts in zip(samples, counted):
        rolls, seen = sum(counts.values()), shares_of(counts)
        note = f"{count(games.games, 'game')}, " * bool(games.games) + count(rolls, "roll")
        lines = exact if shows_exact else None
        bars = partial(charts.bars, keys, counts, colour, exact=lines, top=top)
        gap = max(abs(seen.get(each, 0) - float(exact.get(each, 0))) for each in keys)
        under = shows_exact and rolls > 0 and tag("p", f"Biggest gap: {100 * gap:.1f} points")
        figures.append(
            figure(title, note, chart(bars, size, min(size[1], 120 if samples[2:] else 170)), under)
        )
    gaps = " A gap is from a bar to its line, in percentage points."
    return join(tag("div.sh-abreast", figures), shows_exact and blocks.small(key, gaps))


def lengths(
    samples: Sequence[Sample], shows_mean: bool, own: Sequence[int] = (), width: int = 780
) -> Html:
    longest, figures = charts.span(*(sample.games for sample in samples)), []
    for title, games, colour in samples:
        note = count(games.finished, "finished game")
        if games.games > games.finished:
            note += f", and {games.games - games.finished:,} with no winner left out"
        if shows_mean and games.finished > 2:
            mean = estimate_mean(games.turns)
            note += f". True mean: probably {mean.low:.1f} to {mean.high:.1f}."
        draw = partial(charts.lengths, games, colour, longest, own=own, shows_mean=shows_mean)
        height = 190 if games.finished > charts.MOST_DOTS else 110
        figures.append(figure(title, note, chart(draw, (width, height), 0.8 * height)))
    key = "Turns in a game. Each roll, by either player, is one turn."
    return join(figures, blocks.small(key, bool(own) and " ▲ marks your own."))


def votes(choices: Sequence[str], counts: Counter[int], right: int | None) -> Html:
    """How the class predicted, with the right choice marked once it is given."""

    def row(at: int, choice: str) -> Html:
        bar = tag("i", style=f"width:{85 * counts[at] / max(counts.values(), default=1):.0f}%")
        words = tag("th", "✓ " * (at == right), choice, scope="row")
        return tag("tr", words, tag("td", bar, counts[at]), class_=at == right and "sh-right")

    return tag("table.sh-votes", tag("tbody", (row(*each) for each in enumerate(choices))))


def cue(dice: Dice | None) -> Html:
    """A question's dice. One with none compares one game, a class's and the computer's."""
    if not dice:
        crowds = ("One pair", 1, PAIR), ("The class", 4, CLASS), ("The computer", 16, COMPUTER)
        return tag("div.sh-picture", tag("div", (_crowd(*each) for each in crowds)))
    drawn = (
        icon(pieces.die(face, PAIR) if face in (dice.lit, None) else pieces.die(face))
        for face in dice.faces
    )
    return tag("div.sh-picture", tag("div", drawn), dice.caption and tag("p", dice.caption))


def _crowd(title: str, side: int, colour: str) -> Html:
    gap = min(22, 126 / side)
    along = [gap * (at - (side - 1) / 2) for at in range(side)]
    dots = tuple(circle(x, y, gap * 0.4, colour) for x in along for y in along)
    return tag("figure", icon(Art(dots, 130, 130)), tag("figcaption", title))
