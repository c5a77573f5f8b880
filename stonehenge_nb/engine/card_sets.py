"""A set of cards as one whole number, so that counting what two sets share is one quick step."""

from collections.abc import Iterable

from stonehenge_nb.engine.components import DECK, Card

BIT = {card: 1 << index for index, card in enumerate(DECK)}


def bits(cards: Iterable[Card]) -> int:
    """The cards must all be different."""
    return sum(map(BIT.__getitem__, cards))


def cards_in(these: int) -> list[Card]:
    cards = []
    while these:
        lowest = these & -these
        cards.append(DECK[lowest.bit_length() - 1])
        these ^= lowest
    return cards
