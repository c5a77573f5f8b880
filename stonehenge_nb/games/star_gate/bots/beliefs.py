"""How likely each possible clue is, given that encoders like to hide a hard card."""

from functools import cache

from stonehenge_nb.toolbox import NUMBER_CARDS, Card

from ..board import HAND, encoder_of
from ..state import StarGateView
from .normal import look_alikes

_CHOOSY_AT_FIRST = 0.5  # our trust that an encoder picks the hardest card, before any evidence
_TICKETS = 5  # for a card of average likelihood


@cache
def _favour(card: Card) -> float:
    """How much likelier than average a card is to be the hardest of a hand."""
    rank = sum(
        (look_alikes(other) < look_alikes(card)) + (look_alikes(other) == look_alikes(card)) / 2
        for other in NUMBER_CARDS
    )
    share = rank / len(NUMBER_CARDS)
    return HAND * share * share


def _choosy(view: StarGateView) -> float:
    """The chance that this encoder picks hard cards, by Bayes' rule from their earlier clues."""
    choosy, careless = _CHOOSY_AT_FIRST, 1 - _CHOOSY_AT_FIRST
    for round, clue in enumerate(view.discards, view.round - len(view.discards)):
        if encoder_of(round, view.players) == view.encoder:
            choosy *= (_favour(clue) * 3 + 1) / 4  # even a choosy one's hand runs low
    return choosy / (choosy + careless)


def tickets(view: StarGateView) -> dict[Card, int]:
    """Each card that the notepad leaves, with its odds as a small whole number."""
    choosy = _choosy(view)
    return {
        card: max(1, round(_TICKETS * (choosy * _favour(card) + 1 - choosy)))
        for card in view.candidates()
    }
