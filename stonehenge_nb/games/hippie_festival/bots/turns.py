"""Plays out the rest of a turn on a sampled state, so that a bot need only judge how turns end."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import replace
from math import fsum
from typing import NamedTuple

from stonehenge_nb import CHANCE, Move
from stonehenge_nb.toolbox import DEALS, DECK, NUMBER_CARDS, Card

from ..board import colours_in
from ..moves import Eat, Keep
from ..state import WHOLE_DECK, HippieFestivalState, HippieFestivalView

# (a state between turns, secret cards) → how good it is for the bot with each; more is better.
Judge = Callable[[HippieFestivalState, list[Card]], list[float]]


def kinds(cards: Iterable[Card]) -> Counter[Card]:
    """Day and night play alike, so the day card stands for both."""
    return Counter(card if card.is_trilithon else NUMBER_CARDS[card.number - 1] for card in cards)


class Prospect(NamedTuple):
    """The secrets that a seat may end its turn with, and the endings that it can then choose."""

    cards: Counter[Card]
    ends: list[HippieFestivalState]  # the same for every card, as legal moves ignore the secret

    def best(self, judge: Judge) -> list[float]:
        """The worth of the best ending for each card."""
        cards = list(self.cards)
        return list(map(max, zip(*[judge(end, cards) for end in self.ends])))

    def worth(self, judge: Judge) -> float:
        weighed = (best * times for best, times in zip(self.best(judge), self.cards.values()))
        return fsum(weighed) / self.cards.total()


def prospects(view: HippieFestivalView, sample: HippieFestivalState, move: Move) -> list[Prospect]:
    """The ways to go on after `move`: one, or two while keep or swap is still to be said."""
    after = sample.apply(move)
    if view.secret is None:
        return [Prospect(kinds(DECK), [after])]
    own = kinds([view.secret])
    if view.step == "eat":
        return [Prospect(own, [after])]
    after = _fed(after)
    found = []
    for state in map(after.apply, after.legal_moves()) if after.step == "choose" else [after]:
        if state.step == "draw":
            # An empty deck is refilled from the discards, which everybody has seen.
            cards = view.unseen() if view.deck_size else state.deck
            found.append(Prospect(kinds(cards), endings(state.apply(state.draws[0]))))
        else:
            found.append(Prospect(own, endings(state)))
    return found


def flipped(state: HippieFestivalState, seat: int, card: Card) -> HippieFestivalState:
    """As if `seat` began a turn now, and flipped that card."""
    starting = replace(state, turn=seat, to_move=CHANCE, step="flip", draws=WHOLE_DECK)
    return starting.apply(DEALS[card])


def endings(state: HippieFestivalState) -> list[HippieFestivalState]:
    """Every way to finish a turn without a swap."""
    state = _fed(state)
    if state.step == "choose":
        state = state.apply(Keep())
    if state.step == "flip" or state.is_over:
        return [state]
    return [end for move in state.legal_moves() for end in endings(state.apply(move))]


def _fed(state: HippieFestivalState) -> HippieFestivalState:
    """After a dance. Rivals are taken to eat from their second pile, the likeliest to be spare."""
    while state.step == "eat":
        held = state.snacks[state.mover]
        state = state.apply(Eat(sorted(colours_in(held), key=held.of)[-2:][0]))
    return state
