"""The field: the bus and the deck above, and a column for each bobby with his card and line."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache

from stonehenge_nb.drawing import SIZE, Box, Event, Path, Piece, Point, Shape, Sprite, Text, art
from stonehenge_nb.drawing.art import CHALK, GOLD, INK
from stonehenge_nb.drawing.shapes import circle, glow, rect
from stonehenge_nb.toolbox import Card

from ..board import ALL_HIPPIES, BOBBIES, FITS_ON, FREES, HIPPIE_COLOURS, ROUNDS, Board
from ..moves import Dump, Play
from . import figures

_PITCH = 88
_HORIZON = 190
_BUS, _DECK, _TURNED = (510, 122), (62, 120), (182, 120)
_TOP, _BOBBY_Y, _CARD_Y, _TAKES_Y, _LINE_Y, _TAG_Y = 212, 264, 359, 414, 456, 686
_ROW_HEIGHT = 57
_CARD_SCALE = 1.5
_SOIL = "#57462f"


def column_x(bobby: int) -> float:
    return SIZE / 2 + _PITCH * (bobby - 4.5)


def column(bobby: int, *, with_tag: bool = True) -> Box:
    bottom = _TAG_Y + (24 if with_tag else -24)
    return Box(column_x(bobby), (_TOP + bottom) / 2, _PITCH - 4, bottom - _TOP, round=False)


def tag(bobby: int) -> Box:
    return Box(column_x(bobby), _TAG_Y, _PITCH - 10, 42, round=False)


@cache
def still() -> tuple[Shape, ...]:
    downs = ((0, 168), (130, 140, 330, 166), (560, 186, SIZE, 150), (SIZE, 200), (0, 200))
    shapes: list[Shape] = [
        art.night_sky(SIZE, _HORIZON, figures.SKY_TOP, figures.SKY_LOW),
        glow(284, 152, 74, GOLD, 0.6),
        circle(284, 152, 27, "#ffe9a8"),
        art.trilithon(3, "#4d4470").at(284, 143, 0.5),
        Path(downs, "#3f5f58"),
        rect(SIZE / 2, (SIZE + _HORIZON) / 2 - 4, SIZE, SIZE - _HORIZON + 8, "#27553a"),
        figures.beans(8, 330, 200, 0.8),
        figures.bus().at(*_BUS),
        figures.beans(340, SIZE, 204, 0.8),
    ]
    for bobby in BOBBIES:
        x, y, width, height, *_ = column(bobby)
        shapes += (
            rect(x, y, width, height, _SOIL, radius=10),
            figures.bobby(bobby).at(x, _BOBBY_Y, 0.94),
            rect(x, _CARD_Y, 56, 80, "#00000033", "#ffffff40", 1.5, 8),
        )
    return tuple(shapes)


def pieces(view: Board, events: Sequence[Event]) -> Iterator[Piece]:
    yield from _header(view)
    last_bobby, freed = _last_move(events)
    for bobby in BOBBIES:
        yield from _column(view, bobby, bobby == last_bobby)
    # Those just freed keep their keys, so they are seen to run to the bus.
    for index, (key, colour, look) in enumerate(freed):
        x = _BUS[0] + 40 * (index - (len(freed) - 1) / 2)
        yield Sprite(key, figures.hippie(colour, look), x, _BUS[1] - 80)


def _header(view: Board) -> Iterator[Piece]:
    when = f"Round {view.round} of {ROUNDS}" if view.round else "Set-up"
    yield Text(24, 26, "Game over" if view.is_over else when, 26, CHALK, True, "left", True)
    yield art.card_back(str(len(view.deck))).at(*_DECK, 1.7)
    if view.card:
        yield Sprite(view.card, art.card_face(view.card), *_TURNED, 2.2, entrance="flip")
        if view.card.is_trilithon:
            yield art.disk(FREES[view.card]).at(_TURNED[0] + 40, _TURNED[1] + 50, 1.3)
    yield figures.passengers(frozenset(view.bus)).at(*_BUS)
    yield Text(_BUS[0] + 2, _BUS[1] + 26, f"{view.scores[0]} of {ALL_HIPPIES}", 28, INK, bold=True)


def _hippies(view: Board, bobby: int) -> Iterator[tuple[str, str, int]]:
    """A key, a colour and a look for each one in the line, which last until they are freed."""
    for colour, number in Counter(sorted(view.line(bobby), key=HIPPIE_COLOURS.index)).items():
        for index in range(number):
            yield f"{bobby} {colour} {index}", colour, (bobby + len(colour) + 2 * index) % 5


def _slot(bobby: int, index: int) -> Point:
    row, side = divmod(index, 2)
    return column_x(bobby) + (-19.5, 19.5)[side], _LINE_Y + _ROW_HEIGHT * row


@cache
def numbers_taken(under: Card) -> str:
    """The numbers that fit on a card: "12–30"."""
    if under.is_trilithon:
        return "any"
    numbers = [card.number for card in FITS_ON[under] if not card.is_trilithon]
    return "–".join(map(str, dict.fromkeys((min(numbers), max(numbers)))))


def _column(view: Board, bobby: int, is_last: bool) -> Iterator[Piece]:
    x = column_x(bobby)
    if under := view.card_of(bobby):
        yield Sprite(under, art.card_face(under), x, _CARD_Y, _CARD_SCALE, origin=_TURNED)
    for index, (key, colour, look) in enumerate(_hippies(view, bobby)):
        yield Sprite(key, figures.hippie(colour, look), *_slot(bobby, index))
    if bobby not in view.waiting and not view.is_over:
        # Only the bobby is veiled: the next round is planned from these cards and lines.
        edge = "#ffffff" if is_last else None
        yield rect(x, _BOBBY_Y - 5, _PITCH - 4, 94, "#0b103080", edge, 2, 10)


def prospects(view: Board, suggests: bool) -> tuple[Shape, ...]:
    return tuple(shape for bobby in BOBBIES for shape in _prospect(view, bobby, suggests))


def _prospect(view: Board, bobby: int, suggests: bool) -> Iterator[Shape]:
    """What a bobby's card takes, and what the turned card would do there."""
    x, freed = column_x(bobby), view.would_free(bobby)
    if under := view.card_of(bobby):
        yield Text(x, _TAKES_Y, numbers_taken(under), 20, CHALK, bold=True)
    for index, (_, colour, _) in enumerate(_hippies(view, bobby)):
        if freed and view.card and colour == FREES[view.card]:
            yield rect(*_slot(bobby, index), 39, 55, "#ffe9a8", radius=9)
    if not view.line(bobby) and view.step != "hippie":
        yield Text(x, _LINE_Y + 70, "all", 21, "#a6e3a1", serif=True)
        yield Text(x, _LINE_Y + 96, "free", 21, "#a6e3a1", serif=True)

    if view.is_over:
        return
    if bobby not in view.waiting:
        yield Text(x, _TAG_Y, "done", 19, "#d5d9ee")
    elif freed and suggests:
        yield rect(*tag(bobby)[:4], GOLD, radius=8)
        yield Text(x, _TAG_Y, f"free {freed}", 20, INK, bold=True)
    elif view.fits(bobby):
        words = f"free {freed}" if freed else "fits" if view.round else "place"
        yield Text(x, _TAG_Y, words, 20, GOLD if suggests else CHALK, bold=True)
    elif view.card:
        yield Text(x, _TAG_Y, "dump", 19, "#e6d9c3")


def _last_move(events: Sequence[Event]) -> tuple[int | None, list[tuple[str, str, int]]]:
    """The bobby who got the last card, and the hippies that it freed."""
    for told in reversed(events[-2:]):
        move, before = told.move, told.before
        if isinstance(move, Play | Dump) and before.card:
            is_freeing = isinstance(move, Play) and before.would_free(move.bobby)
            colour = FREES[before.card] if is_freeing else None
            return move.bobby, [each for each in _hippies(before, move.bobby) if each[1] == colour]
    return None, []


@cache
def places() -> dict[str, Box]:
    found = {
        "bus": Box(_BUS[0], _BUS[1] + 8, 366, 130, round=False),
        "deck": Box(*_DECK, 68, 96, round=False),
        "card": Box(*_TURNED, 88, 124, round=False),
    }
    for bobby in BOBBIES:
        x = column_x(bobby)
        found[f"bobby {bobby}"] = Box(x, _BOBBY_Y, 62, 90, round=False)
        found[f"card {bobby}"] = Box(x, _CARD_Y + 14, 66, 110, round=False)
        found[f"line {bobby}"] = Box(x, _LINE_Y + 1.5 * _ROW_HEIGHT, 74, 222, round=False)
    return found
