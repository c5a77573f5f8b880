"""What is in the Stonehenge box: the colours, the ring of 30 spaces and the 65 cards."""

from __future__ import annotations

import re
from typing import Any, NamedTuple, Self

COLOURS = ("white", "blue", "green", "yellow", "red", "black")
TRILITHON_COLOURS = COLOURS[:5]
COLOUR_INDEX = {colour: index for index, colour in enumerate(COLOURS)}
RING = 30
SPACES = range(1, RING + 1)
_new_tuple = tuple.__new__


def space_colour(space: int) -> str:
    return COLOURS[(space - 1) % len(COLOURS)]


def clockwise(space: int, steps: int) -> int:
    """The space `steps` further round the ring; negative steps go the other way."""
    return (space - 1 + steps) % RING + 1


class ByColour(NamedTuple):
    """A number for each colour: `counts.red`, or `counts.of("red")`."""

    white: int = 0
    blue: int = 0
    green: int = 0
    yellow: int = 0
    red: int = 0
    black: int = 0

    def of(self, colour: str) -> int:
        return self[COLOUR_INDEX[colour]]

    def plus(self, colour: str, change: int) -> ByColour:
        counts = [*self[:]]
        counts[COLOUR_INDEX[colour]] += change
        return _new_tuple(ByColour, counts)  # a third of the cost of ByColour(*counts)

    def spread(self) -> list[str]:
        """One colour name for each thing counted."""
        return [colour for colour, number in zip(COLOURS, self, strict=True) for _ in range(number)]


class Card(str):
    """One of the 65 cards. It equals its notation: `CARDS["29d"] == "29d"`."""

    number: int  # 0 on a trilithon
    colour: str
    is_day: bool
    is_night: bool
    is_trilithon: bool

    def __new__(cls, notation: str) -> Self:
        card = super().__new__(cls, notation)
        card.is_trilithon = notation.startswith("T")
        card.number = 0 if card.is_trilithon else int(notation[:-1])
        card.colour = notation[1:] if card.is_trilithon else space_colour(card.number)
        card.is_day = not card.is_trilithon and notation.endswith("d")
        card.is_night = not card.is_trilithon and not card.is_day
        return card

    def __reduce__(self) -> tuple[Any, ...]:
        return find_card, (str(self),)

    @property
    def name(self) -> str:
        """As a player says it: "29 day" or "red trilithon"."""
        if self.is_trilithon:
            return f"{self.colour} trilithon"
        return f"{self.number} {'day' if self.is_day else 'night'}"


NUMBER_CARDS = tuple(Card(f"{number}{half}") for half in "dn" for number in SPACES)
TRILITHON_CARDS = tuple(Card(f"T{colour}") for colour in TRILITHON_COLOURS)
DECK = NUMBER_CARDS + TRILITHON_CARDS
CARDS = {str(card): card for card in DECK}

_ANY_TRILITHON = "(?:" + "|".join(TRILITHON_COLOURS) + ")"
CARD_PATTERN = (
    rf"(?:\d{{1,2}} ?(?:day|night|d|n)|(?:trilithon|t) ?{_ANY_TRILITHON}"
    rf"|{_ANY_TRILITHON} ?trilithon)"
)


def find_card(text: str) -> Card | None:
    """The card that `text` names, in any of the ways that people type one."""
    text = " ".join(text.lower().split())
    if not re.fullmatch(CARD_PATTERN, text):
        return None
    if numbered := re.match(r"(\d+) ?([dn])", text):
        return CARDS.get(f"{int(numbered[1])}{numbered[2]}")
    return next(card for card in TRILITHON_CARDS if card.colour in text)
