"""`Grid` and `Ring`: boards that need only be told where the pieces are, and what a click plays."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from functools import cache
from itertools import product
from math import ceil, sqrt
from string import ascii_lowercase
from typing import Any, ClassVar

from stonehenge_nb.drawing import art, facts, henge
from stonehenge_nb.drawing.scene import (
    CENTRE,
    SIZE,
    Box,
    Display,
    Item,
    Panel,
    Row,
    Scene,
    Spot,
    Sprite,
)
from stonehenge_nb.drawing.shapes import Art, Shape, Text, rect
from stonehenge_nb.engine import checks
from stonehenge_nb.engine.components import Card
from stonehenge_nb.engine.edge import plain
from stonehenge_nb.engine.errors import InvalidSetup, quoted
from stonehenge_nb.engine.moves import tidy
from stonehenge_nb.engine.state import View
from stonehenge_nb.engine.words import listed, seat_name

_BLANK = re.compile(r"\{[^{}]*\}")  # in `click`, where a place goes
_MOST_BUTTONS = 16  # more would crowd the board, so they are folded away
_MARGIN = 44
_KINDS: dict[str, Callable[[str], Art]] = {
    "figure": art.figure,
    "disk": art.disk,
    "bar": art.bar,
    "card": art.colour_card,
}


@dataclass(frozen=True)
class _Board(ABC):
    _: KW_ONLY
    pieces: Mapping[Any, object] = field(default_factory=dict)
    click: str | Sequence[str] = ()

    _usual_piece: ClassVar[str]
    _known_places: ClassVar[str]

    @abstractmethod
    def _empty(self) -> tuple[tuple[Shape, ...], Mapping[str, Box]]:
        """The empty board, and its places."""

    def scene(self, view: View, display: Display) -> Scene:
        still, places = self._empty()
        seats = [seat_name(seat) for seat in range(view.players)]
        held = self._held([*places, *seats])
        placed = {name: held[name] for name in places if held.get(name)}
        menus = facts.menus(view.legal_moves())
        if self.click:
            is_long = len(view.legal_moves()) > _MOST_BUTTONS
            menus = tuple(m._replace(folded=is_long and len(m.choices) > 1) for m in menus)
        picked = [places[name] for name in display.selection.split(",") if name in places]
        sprites = (each for name in placed for each in _sprites(name, places[name], placed[name]))
        return Scene(
            still=still,
            live=(*sprites, *map(art.highlight, picked)),
            description=_in_words(placed),
            places=places,
            panels=tuple(
                _panel(view, seat, display.names[seat], held.get(name, []))
                for seat, name in enumerate(seats)
            ),
            spots=tuple(self._spots(view, places, display.selection)),
            menus=menus,
        )

    def _held(self, places: Sequence[str]) -> dict[str, list[Item]]:
        if not isinstance(self.pieces, Mapping):
            raise InvalidSetup(f"pieces must be like {{place: piece}}, not {quoted(self.pieces)}.")
        held, known = {}, set(places)
        for place, pieces in plain(dict(self.pieces)).items():
            if (name := _place_name(str(place))) not in known:
                raise InvalidSetup(
                    f"The board has no place {quoted(place)}. It has {self._known_places}, and "
                    "p1, p2, … for what each player holds."
                )
            held[name] = _pieces_in(pieces, self._usual_piece)
        return held

    def _spots(self, view: View, places: Mapping[str, Box], selection: str) -> Iterator[Spot]:
        """A move that names several places takes a click on each. The selection is those so far."""
        clicks = [self.click] if isinstance(self.click, str) else self.click
        routes = _routes(clicks, view)
        so_far = tuple(filter(None, selection.split(",")))
        onward = {route[: len(so_far) + 1] for route in routes}
        firsts = {route[0] for route in routes}
        for name, box in places.items() if routes else ():
            route = (*so_far, name)
            if route in routes:
                yield Spot(box, routes[route], routes[route])
            elif route in onward:
                yield Spot(box, name, pick=",".join(route))
            elif so_far:
                is_fresh = name in firsts and name not in so_far and (name,) not in routes
                yield Spot(box, name, pick=name if is_fresh else "", quiet=True)
            elif name != "middle" and len(_BLANK.findall(clicks[0])) == 1:
                # It is not on offer, so a click shows why.
                yield Spot(box, name, _BLANK.sub(name.removeprefix("space "), clicks[0]))


@dataclass(frozen=True)
class Grid(_Board):
    """A board of cells, with columns a, b, … from the left and rows 1, 2, … from the bottom.

    pieces: {cell: a text, a colour, a drawing, or a list of them}. "p1" is beside that player.
    click: the move that a click plays, as "mark {cell}" or "move {start} {end}"; or several.
    """

    columns: int
    rows: int

    _usual_piece = "disk"
    _known_places = "columns a, b, … and rows 1, 2, …, as far as its size"

    def __post_init__(self) -> None:
        for name in ("columns", "rows"):
            vars(self)[name] = checks.whole(name, getattr(self, name), 1, len(ascii_lowercase))

    def _empty(self) -> tuple[tuple[Shape, ...], Mapping[str, Box]]:
        return _empty_grid(self.columns, self.rows)


@dataclass(frozen=True)
class Ring(_Board):
    """The Stonehenge board, with spaces 1 to 30 and a "middle".

    pieces: {space: a text, a colour, a drawing, or a list of them}. "p1" is beside that player.
    click: the move that a click plays, as "move {space}" or "move {start} {end}"; or several.
    """

    _usual_piece = "figure"
    _known_places = "spaces 1 to 30, 'middle'"

    def _empty(self) -> tuple[tuple[Shape, ...], Mapping[str, Box]]:
        return henge.board(), henge.space_places() | {"middle": Box(*CENTRE, 300, 300)}


def _place_name(text: str) -> str:
    return f"space {text}" if text.isdecimal() else text.lower()


def _routes(clicks: Sequence[str], view: View) -> dict[tuple[str, ...], str]:
    """Each legal move that a template of `click` spells, by the places that it names."""
    routes: dict[tuple[str, ...], str] = {}
    kinds = {kind.notation.split()[0] for kind in getattr(view, "move_types", ())}
    for click in clicks:
        is_template = isinstance(click, str) and _BLANK.search(click)
        checks.require(is_template, f"click must be like 'mark {{cell}}', not {quoted(click)}.")
        if kinds and not click.startswith("{"):
            checks.one_of("move (in click)", click.split()[0], sorted(kinds))
        pattern = re.compile(r"(\w+)".join(map(re.escape, _BLANK.split(tidy(click)))))
        for move in map(str, view.legal_moves()):
            if found := pattern.fullmatch(move):
                routes.setdefault(tuple(map(_place_name, found.groups())), move)
    return routes


def _sprites(place: str, box: Box, pieces: Sequence[Item]) -> Iterator[Sprite]:
    """Several pieces share their place, in rows."""
    across = ceil(sqrt(len(pieces)))
    rows, side = ceil(len(pieces) / across), box.width / across
    room = side * (0.95 if box.round else 0.8)
    for number, piece in enumerate(pieces):
        row, column = divmod(number, across)
        in_row = min(across, len(pieces) - row * across)
        x, y = box.x + side * (column - (in_row - 1) / 2), box.y + side * (row - (rows - 1) / 2)
        scale = min(room / max(piece.art.width, piece.art.height), 2.2 if box.round else 4)
        yield Sprite(f"{piece.label} {number} on {place}", piece.art, x, y, scale, "slide")


def _in_words(placed: Mapping[str, Sequence[Item]]) -> tuple[str, ...]:
    by_piece: dict[str, list[str]] = {}
    for place, pieces in placed.items():
        for piece in pieces:
            by_piece.setdefault(piece.label, []).append(place)
    lines = (f"{label[0].upper()}{label[1:]}: {listed(at)}." for label, at in by_piece.items())
    return tuple(lines) or ("The board is empty.",)


def _panel(view: View, seat: int, name: str, pieces: Sequence[Item]) -> Panel:
    return Panel(
        name,
        rows=(Row("", tuple(pieces)),) if pieces else (),
        note=str(view.scores[seat]) if any(view.scores) else "",
        active=seat == view.to_move,
        own=seat == view.seat,
        name=seat_name(seat),
    )


@cache
def _empty_grid(columns: int, rows: int) -> tuple[tuple[Shape, ...], Mapping[str, Box]]:
    side = (SIZE - 2 * _MARGIN) / max(columns, rows)
    left, bottom = CENTRE[0] - side * (columns - 1) / 2, CENTRE[1] + side * (rows - 1) / 2
    size, away = min(26, 0.75 * side), (side + _MARGIN) / 2
    shapes: list[Shape] = [art.night_sky(SIZE, SIZE)]
    cells = {}
    for column, row in product(range(columns), range(rows)):
        x, y = left + side * column, bottom - side * row
        name = f"{ascii_lowercase[column]}{row + 1}"
        cells[name] = Box(x, y, side, side, False)
        fill = "#2f5a55" if (column + row) % 2 else "#244846"
        shapes.append(rect(x, y, side - 3, side - 3, fill, art.INK, 2, min(12, side / 8)))
        if row == 0:
            shapes.append(Text(x, y + away, name[0], size, art.CHALK, bold=True))
        if column == 0:
            shapes.append(Text(x - away, y, name[1:], size, art.CHALK, bold=True))
    return tuple(shapes), cells


def _pieces_in(given: object, usual_kind: str) -> list[Item]:
    """One piece, a list of them, or none. A bare colour is a piece of the `usual_kind`."""
    if isinstance(given, Item):
        return [given]
    if isinstance(given, Art):
        return [Item(given, "a piece")]
    if isinstance(given, Card):
        return [Item(art.card_face(given), given.name)]
    if isinstance(given, list | tuple):
        return [piece for each in given for piece in _pieces_in(each, usual_kind)]
    if not isinstance(given, str | int | float | None):
        raise InvalidSetup(f"A piece is a text, a colour or a drawing, not {quoted(given)}.")
    text = "" if given is None else str(given).strip()
    text = text if isinstance(given, str) else text.replace("-", "−")
    colour, _, kind = text.partition(" ")
    if colour in art.PAINT and (kind := kind or usual_kind) in _KINDS:
        return [Item(_KINDS[kind](colour), f"{colour} {kind}")]
    return [Item(_tile(text), text)] if text else []


def _tile(text: str) -> Art:
    """Dark on light, so that it reads on any space and in either theme."""
    width = max(38, 14 * len(text) + 10)
    face = rect(0, 0, width, 38, art.CHALK, art.INK, 1.5, 19)
    # The margin lets the space's colour, and the ring of a legal move, show round it.
    return Art((face, Text(0, 0, text, 23, art.INK, bold=True)), width + 10, 48)
