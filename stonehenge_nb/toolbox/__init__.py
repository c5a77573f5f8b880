"""For a game's author: what the Stonehenge box holds, and helpers for rules and sentences."""

from collections.abc import Iterable
from typing import TypeVar

from stonehenge_nb.engine import checks
from stonehenge_nb.engine.checks import require
from stonehenge_nb.engine.components import (
    CARDS,
    COLOUR_INDEX,
    COLOURS,
    DECK,
    NUMBER_CARDS,
    RING,
    SPACES,
    TRILITHON_CARDS,
    TRILITHON_COLOURS,
    ByColour,
    Card,
    clockwise,
    space_colour,
)
from stonehenge_nb.engine.errors import quoted, unknown
from stonehenge_nb.engine.moves import DEALS, Deal, tidy
from stonehenge_nb.engine.parts import Unimported
from stonehenge_nb.engine.rulebook import Rule, Rulebook, Standing
from stonehenge_nb.engine.state import DELIBERATE, PRIVATE, PUBLIC, Poll
from stonehenge_nb.engine.words import count, listed, seat_name

NOCTURNE = "Stonehenge: Nocturne (Titanic Games and Paizo Publishing, 2007)"
BIT = {card: 1 << index for index, card in enumerate(DECK)}

_T = TypeVar("_T")


def bits(cards: Iterable[Card]) -> int:
    """Different cards as one whole number, so that counting what two sets share is one step."""
    return sum(map(BIT.__getitem__, cards))


def cards_in(these: int) -> list[Card]:
    cards = []
    while these:
        lowest = these & -these
        cards.append(DECK[lowest.bit_length() - 1])
        these ^= lowest
    return cards


def with_item(values: tuple[_T, ...], index: int, value: _T) -> tuple[_T, ...]:
    """States keep their facts in tuples, so a step copies the one that it changes."""
    changed = [*values]
    changed[index] = value
    return tuple(changed)
