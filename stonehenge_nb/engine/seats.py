"""Who sits in a seat."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, TypeVar
from unicodedata import normalize

from stonehenge_nb.engine.edge import public
from stonehenge_nb.engine.errors import InvalidSetup, quoted, unknown
from stonehenge_nb.engine.moves import Move

Bot = Callable[[Any, Random], Move | str]  # (view, rng) → a move or its text
LEVELS = ("random", "normal", "strong")
LONGEST_NAME = 30
BOT_NAMES = ("Ash", "Birch", "Cedar", "Elder", "Fern", "Gorse", "Hazel")

# Unseen marks that a pasted name may bring, and that would turn the rest of its sentence round.
_DIRECTION_MARKS = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")
_Sitter = TypeVar("_Sitter")


@public
@dataclass(frozen=True)
class Seat:
    """A person when `bot` is None; otherwise a level's name or a bot function."""

    name: str
    bot: str | Bot | None = None

    def __post_init__(self) -> None:
        # An accent can be typed or saved as part of its letter or apart from it.
        name = normalize("NFC", self.name) if isinstance(self.name, str) else self.name
        if not isinstance(name, str) or not name.strip() or len(name) > LONGEST_NAME:
            raise InvalidSetup(f"A name needs 1 to {LONGEST_NAME} characters, not {quoted(name)}.")
        if any(char < " " or "\ud800" <= char <= "\udfff" for char in name):
            raise InvalidSetup(f"The name {quoted(name)} holds a character that cannot be shown.")
        if not (self.bot is None or callable(self.bot) or self.bot in LEVELS):
            raise InvalidSetup(unknown("bot level", self.bot, LEVELS))
        name = _DIRECTION_MARKS.sub("", name)
        object.__setattr__(self, "name", name if name.strip() else "?")

    @property
    def level(self) -> str | None:
        """The built-in bot that a saved game puts here, since a function cannot be saved."""
        if not callable(self.bot):
            return self.bot
        level = getattr(self.bot, "level", None)
        return level if level in LEVELS else "normal"

    @property
    def is_person(self) -> bool:
        return self.bot is None


def read_seats(seats: Sequence[Seat | str | Bot]) -> tuple[Seat, ...]:
    """Seats from shorthand: a level or a function is a bot, and any other text a person's name."""
    if isinstance(seats, str) or not isinstance(seats, Sequence):
        raise InvalidSetup(f"seats must be a list like ['Zoë', 'normal'], not {quoted(seats)}.")

    def read(number: int, seat: Seat | str | Bot) -> Seat:
        if isinstance(seat, Seat):
            return seat
        if getattr(seat, "budget", 0) is None:  # what sh.bot returns, which its level stands for
            seat = getattr(seat, "level", seat)
        if callable(seat):
            return Seat(getattr(seat, "__name__", "bot")[:LONGEST_NAME], seat)
        level = str(seat).strip().lower()
        return Seat(BOT_NAMES[number % len(BOT_NAMES)], level) if level in LEVELS else Seat(seat)

    return tuple(read(number, seat) for number, seat in enumerate(seats))


def starting_with(first: int, seats: Sequence[_Sitter]) -> tuple[_Sitter, ...]:
    """The same order round the table, from another seat."""
    return (*seats[first:], *seats[:first])


def by_lot(seats: Sequence[Seat], seed: int) -> tuple[Seat, ...]:
    """Lots go by the deal number, so that the same number gives the same game."""
    return starting_with(Random(seed).randrange(len(seats)), seats)


def against_bots(players: int) -> tuple[Seat, ...]:
    """You in the first seat, and normal bots in the rest."""
    return read_seats(["You", *["normal"] * (players - 1)])
