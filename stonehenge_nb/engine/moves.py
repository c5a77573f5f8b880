"""Typed moves and their notation. One template per kind both prints and reads a move."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, fields
from functools import cache, cached_property
from string import Formatter
from typing import Any, ClassVar, NamedTuple, dataclass_transform

from stonehenge_nb.engine.components import CARD_PATTERN, CARDS, DECK, Card, find_card
from stonehenge_nb.engine.edge import plain
from stonehenge_nb.engine.errors import InvalidSetup, UnreadableMove, nearest, quoted
from stonehenge_nb.engine.words import listed, seat_name

LONGEST_TEXT = 80


class _Field(NamedTuple):
    pattern: str
    read: Callable[[str], object]  # None when the text names nothing
    write: Callable[[Any], str] = str


def _read_seat(text: str) -> int | None:
    number = int(text[1:])
    return number - 1 if number else None


_FIELDS = {
    "int": _Field(r"\d{1,4}", int),
    "word": _Field(r"[^\W\d]\w*", str),
    "seat": _Field(r"p ?\d", _read_seat, seat_name),
    "colour": _Field("white|blue|green|yellow|red|black|orange", str),
    "card": _Field(CARD_PATTERN, find_card),
    "cell": _Field(r"[a-z] ?\d\d?", lambda text: text.replace(" ", "")),
}

# Kept off the classes, whose attributes travel when a notebook's game is sent to a worker.
_MADE: dict[type, dict[tuple[object, ...], Any]] = {}


def _check_notation(kind: Any) -> None:
    written = {name: how for _, name, how, _ in Formatter().parse(kind.notation) if name}
    if set(written) != {each.name for each in fields(kind)} or set(written.values()) - {*_FIELDS}:
        raise InvalidSetup(
            f"The notation of {kind.__name__}, {kind.notation!r}, must name each of its fields "
            f'with a form, as in "die {{face:int}}". The forms are {listed(_FIELDS)}.'
        )


@dataclass_transform(frozen_default=True, eq_default=False)
class _MoveType(type):
    """Makes each kind of move a frozen dataclass with one object per value.

    Equal moves are then identical, so checking a move against the legal ones runs at C speed.
    """

    def __init__(cls, name: str, bases: tuple[type, ...], namespace: dict[str, Any]) -> None:
        super().__init__(name, bases, namespace)
        dataclass(frozen=True, eq=False)(cls)  # type: ignore[arg-type]
        _MADE[cls] = {}
        if "notation" in namespace:
            _check_notation(cls)

    def __call__(cls, *values: Any, **named: Any) -> Any:
        made = _MADE[cls]
        if not named and values in made:
            return made[values]
        move = super().__call__(*plain(values), **plain(named))
        held = {**vars(move)}  # in a dict of its own, where fields are quicker to look up
        if isinstance(held.get("card"), str):  # Deal("29d") must hold the Card, not the text
            held["card"] = CARDS.get(held["card"], held["card"])
        object.__setattr__(move, "__dict__", held)
        return made.setdefault(tuple(held.values()), move)


class Move(metaclass=_MoveType):
    """A move of any game. `str(move)` is its notation, and `move.kind` the first word of that.

    A subclass lists its fields and a `notation` such as "build {colour:colour} {space:int}".
    """

    notation: ClassVar[str]

    @property
    def kind(self) -> str:
        return self.notation.partition(" ")[0]

    @cached_property
    def _text(self) -> str:
        return "".join(
            literal + (_FIELDS[field].write(getattr(self, name)) if name and field else "")
            for literal, name, field, _ in Formatter().parse(self.notation)
        )

    def __str__(self) -> str:
        return self._text

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), tuple(getattr(self, each.name) for each in fields(self))


class Deal(Move):
    """Chance turns up one of the 65 cards."""

    notation = "card {card:card}"
    card: Card


DEALS = {card: Deal(card) for card in DECK}


@cache
def _reader(kind: type[Move]) -> tuple[re.Pattern[str], dict[str, _Field]]:
    parts: list[str] = []
    wanted = {}
    for literal, name, field, _ in Formatter().parse(kind.notation):
        parts += re.findall(r"\w+|=", literal)
        if name and field:
            wanted[name] = _FIELDS[field]
            parts.append(f"(?P<{name}>{wanted[name].pattern})")
    return re.compile(" ?".join(parts)), wanted


def tidy(text: str) -> str:
    """Typed text without its letter case, odd spacing and full-width digits."""
    return " ".join(unicodedata.normalize("NFKC", text).lower().split())


def read_move(text: str, kinds: Iterable[type[Move]]) -> Move | None:
    """The move that `text` spells, legal or not."""
    text = tidy(text)
    if len(text) > LONGEST_TEXT:
        return None
    for kind in kinds:
        pattern, wanted = _reader(kind)
        if found := pattern.fullmatch(text):
            values = {name: field.read(found[name]) for name, field in wanted.items()}
            if None not in values.values():
                return kind(**values)
    return None


def unreadable(text: object, legal: Sequence[object]) -> UnreadableMove:
    """The error for text that spells no move, pointing at the nearest of `legal`."""
    suggestion = nearest(tidy(str(text)), map(str, legal), cutoff=0)
    advice = f" Did you mean {suggestion!r}?" if suggestion else ""
    return UnreadableMove(f"{quoted(text)} is not a move in this game.{advice}", suggestion)
