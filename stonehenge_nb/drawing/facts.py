"""The scene of a game that brings none: its scores and facts in words, and a button a move."""

import textwrap
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby

from stonehenge_nb.drawing import art
from stonehenge_nb.drawing.scene import SIZE, Box, Choice, Display, Menu, Scene
from stonehenge_nb.drawing.shapes import Art, Shape, Text, rect
from stonehenge_nb.engine.events import Event
from stonehenge_nb.engine.moves import Move
from stonehenge_nb.engine.registry import GAMES
from stonehenge_nb.engine.state import OpenView, View
from stonehenge_nb.engine.words import seat_name

_MARGIN, _GAP = 36, 14
_WIDTH = SIZE - 2 * _MARGIN
_TOP, _SEAT_HEIGHT, _TALLEST_FACT = 112, 200, 130
_CARD, _EDGE, _QUIET = "#1a2248", "#323c70", "#c3c9e8"
_LETTER = 0.56  # a letter's usual width, as a share of its size
_SMALLEST = 18
_MOVES_IN_A_ROW = 6  # more than these are sorted by kind
_OPEN_MENU = 100  # more than these of one kind are folded away


def scene(view: View, events: Sequence[Event], display: Display) -> Scene:
    facts = _facts(view)
    places = _places(view.players, list(facts))
    live = [shape for seat in range(view.players) for shape in _seat(view, seat, display, places)]
    for name in filter(places.__contains__, facts):
        live += _fact(name, facts[name], places[name])
    scores = (f"{seat_name(seat)} has a score of {n}." for seat, n in enumerate(view.scores))
    return Scene(
        still=_still(GAMES[view.game].title),
        live=tuple(live),
        description=(*scores, *(f"{_label(name)}: {text}." for name, text in facts.items())),
        places=places,
        menus=menus(view.legal_moves()),
    )


def cover(title: str) -> Art:
    return art.cover(_fitted(200, 84, title, 44, 360)._replace(serif=True, bold=True))


@cache
def _still(title: str) -> tuple[Shape, ...]:
    heading = _fitted(SIZE / 2, 62, title, 52, _WIDTH)._replace(serif=True, bold=True)
    return rect(SIZE / 2, SIZE / 2, SIZE, SIZE, "#0e1430"), heading


def _facts(view: View) -> dict[str, str]:
    """The game's own fields, in words."""
    source = view.sample() if isinstance(view, OpenView) else view
    usual = {*View._field_names(), "scores"}
    names = [name for name in source._field_names() if name not in usual and name[0] != "_"]
    facts = {name: getattr(source, name) for name in names}
    if type(turn := facts.get("turn")) is int and 0 <= turn < view.players:
        del facts["turn"]  # a seat's number, which the lit card shows better
    return {name: _in_words(value) for name, value in facts.items()}


def _in_words(value: object) -> str:
    if isinstance(value, frozenset):
        value = tuple(sorted(value, key=str))
    if isinstance(value, tuple):
        joint = " / " if any(isinstance(each, tuple | frozenset) for each in value) else " "
        return joint.join(map(_in_words, value)) or "–"
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "–" if value in (None, "") else str(value)


def _label(name: str) -> str:
    return name.replace("_", " ").capitalize()


def _fitted(x: float, y: float, text: str, size: float, width: float) -> Text:
    """Smaller if need be, and cut short after that."""
    size = max(_SMALLEST, min(size, width / (_LETTER * max(1, len(text)))))
    room = max(2, round(width / (_LETTER * size)))
    return Text(x, y, text if len(text) <= room else text[: room - 1] + "…", size, art.CHALK)


def _places(players: int, facts: list[str]) -> dict[str, Box]:
    """The seats, above as many facts as can be read. The description has them all."""
    room = SIZE - _MARGIN - _TOP - _SEAT_HEIGHT - _GAP
    shown = facts[: room // (2 * _SMALLEST)]
    width, height = (_WIDTH + _GAP) / players, min(_TALLEST_FACT, room / max(1, len(shown)))
    top = _TOP + (room - height * len(shown)) / 3
    places = {}
    for seat in range(players):
        x = _MARGIN + width * (seat + 0.5) - _GAP / 2
        places[seat_name(seat)] = Box(x, top + _SEAT_HEIGHT / 2, width - _GAP, _SEAT_HEIGHT, False)
    for row, name in enumerate(shown):
        y = top + _SEAT_HEIGHT + _GAP + height * (row + 0.5)
        places[name] = Box(SIZE / 2, y, _WIDTH, height - 8, False)
    return places


def _seat(view: View, seat: int, display: Display, places: dict[str, Box]) -> Iterator[Shape]:
    x, y, width, height, *_ = places[seat_name(seat)]
    is_lit = seat == view.to_move or seat in view.winners
    yield rect(x, y, width, height, _CARD, art.GOLD if is_lit else _EDGE, 5 if is_lit else 2, 18)
    yield _fitted(x, y - 56, display.names[seat], 36, width - 16)._replace(fill=_QUIET)
    yield _fitted(x, y + 28, str(view.scores[seat]), 100, width - 16)._replace(bold=True)


def _fact(name: str, text: str, box: Box) -> Iterator[Shape]:
    size = min(56, box.height * 0.6)
    yield rect(box.x, box.y, box.width, box.height, _CARD, radius=12)
    label = _fitted(_MARGIN + 20, box.y, _label(name), min(40, size), 190)
    yield label._replace(align="left", fill=_QUIET)
    room = _WIDTH - 250
    is_long = len(text) * _LETTER * 24 > room and box.height > 60
    lines = textwrap.wrap(text, int(room / _LETTER / 22), max_lines=2) if is_long else [text]
    for number, line in enumerate(lines):
        y = box.y + 28 * (number - (len(lines) - 1) / 2)
        words = _fitted(SIZE - _MARGIN - 20, y, line, 22 if is_long else size, room)
        yield words._replace(align="right", bold=True)


def menus(moves: tuple[Move, ...]) -> tuple[Menu, ...]:
    if len(moves) <= _MOVES_IN_A_ROW:
        whole = tuple(Choice(str(move).capitalize(), str(move)) for move in moves)
        return (Menu("", whole, columns=min(3, len(whole))),) if moves else ()
    kinds = list(dict.fromkeys(move.kind for move in moves))
    ordered = sorted(moves, key=lambda move: kinds.index(move.kind))
    return tuple(
        _menu(kind, [*map(str, same)]) for kind, same in groupby(ordered, lambda m: m.kind)
    )


def _menu(kind: str, texts: list[str]) -> Menu:
    if len(texts) == 1:
        return Menu("", (Choice(texts[0].capitalize(), texts[0]),))
    choices = tuple(Choice(text.removeprefix(f"{kind} "), text, spoken=text) for text in texts)
    return Menu(kind.capitalize(), choices, folded=len(choices) > _OPEN_MENU)
