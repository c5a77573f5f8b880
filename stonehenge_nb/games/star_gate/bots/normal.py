"""Rules of thumb: hide a look-alike, halve what is left, and guess when waiting stops paying."""

from collections.abc import Iterable
from functools import cache
from random import Random

from stonehenge_nb import Move
from stonehenge_nb.toolbox import NUMBER_CARDS, Card, bits

from ..board import spent_numbers
from ..moves import ANSWERS, NO, SILENCE, WAIT, YES, Clue, Guess, Query
from ..state import StarGateView
from ..traits import YES_TO, agreeing, false_answers, true_answer
from .stakes import to_win

ALIKE = 8  # two cards look alike if at most this many of the 60 queries tell them apart
_TELLING = 0.4  # an answer that leaves less than this share of the cards is worth hiding


def choose(view: StarGateView, rng: Random) -> Move:
    if view.step == "clue":
        return Clue(max(rng.sample(view.hand, len(view.hand)), key=look_alikes))
    if view.step == "answer":
        return _answer(view)
    cards = view.candidates()
    if view.step == "query":
        return Query(rng.choice(evenest(bits(cards), open_spaces(view))))
    return WAIT if _waiting_pays(view, len(cards)) else Guess(rng.choice(cards))


@cache
def look_alikes(card: Card) -> int:
    """How many other cards would answer nearly every query as this one does."""
    # Sharing a trait goes both ways, so YES_TO also holds the queries that a clue says yes to.
    differences = ((YES_TO[card] ^ YES_TO[other]).bit_count() for other in NUMBER_CARDS)
    return sum(number <= ALIKE for number in differences) - 1


def open_spaces(view: StarGateView) -> list[Card]:
    spent = spent_numbers(view.queries)
    return [card for card in NUMBER_CARDS if card.number not in spent]


def evenest(cards: int, spaces: Iterable[Card]) -> list[Card]:
    """The spaces that split these cards most evenly into yes and no."""
    total = cards.bit_count()
    gaps = {space: abs(2 * (cards & YES_TO[space]).bit_count() - total) for space in spaces}
    least = min(gaps.values())
    return [space for space, gap in gaps.items() if gap == least]


def left_after(view: StarGateView, answer: str) -> int:
    """How many cards every decoder would still have to consider after this answer."""
    return (agreeing(view.queries, (*view.answers, answer)) & ~bits(view.discards)).bit_count()


def _answer(view: StarGateView) -> Move:
    assert view.clue
    truth = true_answer(view.queries[-1], view.clue)
    if false_answers(view.queries, view.answers, view.clue):
        return NO if truth == "yes" else YES  # the penalty is due already, and comes only once
    left, now = left_after(view, truth), left_after(view, "silence")
    if view.may_be_silent and (left == 1 < now or left < _TELLING * now or not view.disks_left):
        return SILENCE
    return ANSWERS[truth]


def _waiting_pays(view: StarGateView, cards: int) -> bool:
    """Reckons that each answer doubles the odds, and that an unspent silence wastes one disk."""
    stakes = to_win(view)
    now = stakes.worth(1 / cards, view.disks_left)
    for more in range(1, view.disks_left + 1):
        chance = min(1, 2 ** (more - view.may_be_silent) / cards)
        if stakes.worth(chance, view.disks_left - more) > now:
            return True
    return False
