"""The gate, and what lies in it: the clue, the round's queries, their traits, and the result."""

from collections.abc import Iterator
from functools import cache
from random import Random

from stonehenge_nb.drawing import CENTRE, Art, Box, Group, Piece, Point, Shape, Sprite, Text, art
from stonehenge_nb.drawing.shapes import circle, faded, glow, line, polar, rect, star
from stonehenge_nb.toolbox import CARDS, COLOURS, Card, count

from ..board import Result, decoders_from, reward
from ..state import StarGateView
from ..traits import shared_traits, traits

SEAT_COLOURS = ("blue", "yellow", "red", "green", "white", "orange", "black")
STARLIGHT = "#9fe8ff"
_VIOLET = "#8f7bff"
RADIUS = 186
_X, _Y = CENTRE
_TITLE, _CLUE, _QUERIES, _ANSWERS, _TRAITS, _STAKE, _SLIPS = (
    _Y + down for down in (-157, -98, -20, 21, 66, 110, 146)
)
_GOOD, _BAD, _QUIET = "#8ff0b0", "#ffa79e", "#c3c9e8"
_WORDS = {"yes": ("yes", _GOOD), "no": ("no", _BAD), "silence": ("shh", _QUIET)}


@cache
def portal(radius: float) -> Art:
    rng, middle = Random(29), (0, 0)
    shapes: list[Shape] = [
        glow(0, 0, radius * 1.13, STARLIGHT, 0.5),
        circle(0, 0, radius, "#0d0f33"),
        glow(0, 0, radius * 0.95, _VIOLET, 0.4),
    ]
    for arm in range(6):
        swirl = (polar(middle, radius * n / 24, 60 * arm + 6.5 * n) for n in range(5, 24))
        shapes.append(line(swirl, faded(_VIOLET, 0.1), radius / 8))
    for _ in range(round(radius / 5)):
        x, y = polar(middle, radius * rng.uniform(0.75, 0.96), rng.uniform(0, 360))
        shapes.append(circle(x, y, rng.choice((0.8, 1.2)), faded(art.CHALK, 0.6)))
    shapes.append(circle(0, 0, radius, None, STARLIGHT, 2.5))
    shapes += (star(*polar(middle, radius, 36 * n), 8, 2, 4, art.CHALK) for n in range(10))
    return Art((Group(tuple(shapes)),), 2.3 * radius, 2.3 * radius)


def cover() -> Art:
    return art.cover(
        portal(72).at(200, 98),
        art.trilithon().at(84, 140, 0.95),
        art.trilithon().at(316, 140, 0.95),
        art.card_face(CARDS["5n"]).at(160, 108, 1.05, -16),
        art.card_face(CARDS["12d"]).at(240, 108, 1.05, 16),
        art.card_back("?").at(200, 96, 1.45),
        art.figure("yellow").at(138, 186, 0.8),
        art.figure("green").at(262, 186, 0.8),
        low="#2d4a86",
    )


def _pitch(slots: int) -> float:
    return min(48, 352 / slots)


def slot(index: int, slots: int, y: float = _QUERIES) -> Point:
    """A disk waits here until it is spent, and the query then takes its place."""
    return round(_X + (index - (slots - 1) / 2) * _pitch(slots), 1), y


def under_way(view: StarGateView, chosen: Card | None) -> Iterator[Piece]:
    yield _title(f"Round {view.round} of {view.rounds}")
    if view.is_clue_down:
        face = art.card_face(view.clue) if view.clue else art.card_back("?")
        yield Sprite(f"clue {view.round}", face, _X, _CLUE, 1.35, entrance="drop")
    else:
        yield rect(_X, _CLUE, 52, 73, "#ffffff10", "#ffffff60", 1.5, 8)
    yield from _query_row(view, view.disks)
    yield from _comparison(view, chosen)
    if view.is_clue_down:
        # Before a query, the next chance to guess comes with one disk fewer.
        points = reward(view.disks_left - (view.step == "query"))
        yield Text(_X, _STAKE, f"A right guess: {count(points, 'point')}", 19, _QUIET)
    guessed = [seat for seat, disks in enumerate(view.guessed_at) if disks is not None]
    for index, seat in enumerate(guessed):
        x = _X + (index - (len(guessed) - 1) / 2) * 40
        yield Sprite(f"slip {seat}", _slip(seat), x, _SLIPS, entrance="drop")


def _title(words: str) -> Text:
    return Text(_X, _TITLE, words, 20, STARLIGHT, bold=True, serif=True)


def _query_row(played: StarGateView | Result, slots: int) -> Iterator[Piece]:
    scale = min(1, _pitch(slots) / 42)
    for index, query in enumerate(played.queries):
        point = slot(index, slots)
        yield Sprite(f"query {query}", art.card_face(query), *point, scale, "flip")
    for index, answer in enumerate(played.answers):
        word, colour = _WORDS[answer]
        yield Text(*slot(index, slots, _ANSWERS), word, 19, colour, bold=slots < 8)


def _comparison(view: StarGateView, chosen: Card | None) -> Iterator[Piece]:
    """The traits of the card in question, lit where the encoder sees them in the clue."""
    card = chosen or (view.queries[-1] if view.queries else None)
    # With errors allowed, comparing is the encoder's own job.
    is_unaided = view.errors and view.step == "answer"
    shared = shared_traits(card, view.clue) if card and view.clue and not is_unaided else ()
    if view.clue:
        half, colour, *digits = (_chip(each, each in shared) for each in traits(view.clue))
        yield half.at(_X - 40 - half.width / 2, _CLUE - 14)
        yield colour.at(_X - 40 - colour.width / 2, _CLUE + 21)
        yield from (digit.at(_X + 57 + 38 * n, _CLUE + 3) for n, digit in enumerate(digits))
    if card:
        row = [art.card_face(card), *(_chip(each, each in shared) for each in traits(card))]
        x = _X - sum(each.width + 4 for each in row) / 2
        for each in row:
            yield each.at(x + each.width / 2 + 2, _TRAITS, 0.85 if each is row[0] else 1)
            x += each.width + 4


@cache
def _chip(trait: str, is_lit: bool) -> Art:
    fill, edge, ink = (art.GOLD, art.CHALK, art.INK) if is_lit else ("#1d2350", "#6a72ad", _QUIET)
    if trait.isdigit():
        return Art(
            (rect(0, 0, 33, 31, fill, edge, 1.5, 9), Text(0, 0, trait, 21, ink, True)), 33, 31
        )
    width = 39 + 10 * len(trait)
    sign = art.sun("#c47a10") if trait == "day" else art.moon("#7f90d8")
    icon = art.disk(trait).at(0, 0, 0.72) if trait in COLOURS else sign.at(0, 0, 0.85)
    shapes = (
        rect(0, 0, width, 31, fill, edge, 1.5, 9),
        icon._replace(x=15 - width / 2),
        Text(12, -1, trait, 19, ink),
    )
    return Art(shapes, width, 31)


@cache
def _slip(seat: int) -> Art:
    """A folded guess."""
    paper = rect(0, 0, 36, 28, "#fdf3d5", art.INK, 1.5, 3)
    fold = line(((-17, -13), (0, 2), (17, -13)), "#a8966a", 1.5)
    return Art((paper, fold, art.disk(SEAT_COLOURS[seat]).at(0, 2, 0.66)), 38, 30)


def scored(view: StarGateView, result: Result) -> Iterator[Piece]:
    number = view.round - (view.step not in ("draw", "over"))
    yield _title(f"Round {number} scored")
    yield Text(_X - 38, _CLUE, "The clue", 19, _QUIET, align="right")
    yield Sprite(f"shown {number}", art.card_face(result.clue), _X, _CLUE, 1.35, entrance="flip")
    yield from _query_row(result, view.disks)
    for query in result.errors:
        x, y = slot(result.queries.index(query), view.disks, _ANSWERS)
        yield rect(x, y - 27, _pitch(view.disks), 86, None, "#ff6b5e", 3, 7)
    seats = (result.encoder, *decoders_from(view.players, result.encoder, result.encoder))
    pitch = min(64, 266 / len(seats))
    for index, seat in enumerate(seats):
        x = _X + (index - (len(seats) - 1) / 2) * pitch
        guess, points, colour = result.guesses[seat], result.points[seat], SEAT_COLOURS[seat]
        if guess:
            yield Sprite(f"guess {seat}", art.card_face(guess), x, _TRAITS, 0.9, "flip")
            yield art.disk(colour).at(x, _TRAITS + 34, 0.66)
        else:
            yield art.figure(colour).at(x, _TRAITS + 10, 0.85)
        ink = _GOOD if points > 0 else _BAD if points else _QUIET
        signed = f"{points:+}".replace("-", "−") if points else "0"
        yield Text(x, _TRAITS + 60, signed, 21, ink, bold=True)


def places(view: StarGateView) -> dict[str, Box]:
    return {
        "clue": Box(_X, _CLUE, 54, 75, round=False),
        "disks": Box(_X, _QUERIES, _pitch(view.disks) * view.disks - 6, 52, round=False),
        "answers": Box(_X, _QUERIES + 11, _pitch(view.disks) * view.disks - 4, 80, round=False),
        "stake": Box(_X, _STAKE, 230, 22, round=False),
    }
