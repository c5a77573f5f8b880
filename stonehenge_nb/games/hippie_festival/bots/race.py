"""The race to a goal, solved for one player alone by dynamic programming.

A position's promise is the mean of PATIENCE ** (turns still needed), with the best play: 1 for a
win now, and less the longer it takes. Every flip is taken to come from a whole deck, and nothing
to sell out. What a turn can do comes from `reach`. Arrays are indexed by space - 1. Sums run along
the first axis and avoid BLAS, so that they come out the same on every machine.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from stonehenge_nb.bots import Thinking, remembered
from stonehenge_nb.toolbox import (
    COLOUR_INDEX,
    COLOURS,
    DECK,
    NUMBER_CARDS,
    RING,
    SPACES,
    TRILITHON_CARDS,
    ByColour,
    Card,
)

from ..board import TRILITHONS, colours_in
from ..goals import FLAGS_EACH, SNACKS_TO_STOCK, wins
from .reach import Ending, by_dancing, by_jumping, on_foot
from .turns import kinds

Array = NDArray[Any]
Tagged = tuple[int, ...]  # the trilithons that fly one's flags

PATIENCE = 0.5  # about the chance that no rival wins in a late round
_SPARES = 2  # more snacks than this to feed dances with make no difference
_SWEEPS = 12  # turns looked ahead in a table
_NONE = ByColour()

KINDS = kinds(DECK)  # the numbers in order, then the trilithons
COLUMN = {card: column for column, card in enumerate(KINDS)}
_ODDS = np.array(list(KINDS.values()), np.float32) / np.float32(len(DECK))


def _padded(choices: Sequence[Sequence[int]]) -> Array:
    """A row for each list of indices, filled by repeating, which leaves a maximum as it is."""
    width = max(map(len, choices))
    return np.array([(list(row) * width)[:width] for row in choices])


def _cells(choices: Sequence[Sequence[Ending]]) -> Array:
    """Each ending's index into [gain, space], flattened."""
    return _padded(
        [[_GAINS.index(gain) * RING + space - 1 for space, gain in row] for row in choices]
    )


_GAINS = (None, *COLOURS, *TRILITHONS)
_OF_A_COLOUR = {card.colour: card for card in NUMBER_CARDS}
_ON_FOOT = _cells(
    [on_foot(space, _OF_A_COLOUR[colour]) for colour in COLOURS for space in SPACES]
).reshape(len(COLOURS), RING, -1)
_JUMPS = _cells([by_jumping(card) for card in KINDS])
_DANCES = {
    card: _padded([by_dancing(space, card) for space in SPACES]) - 1
    for card in KINDS
    if by_dancing(1, card)
}
_CARD_COLOUR = np.array([COLOUR_INDEX[card.colour] for card in KINDS])
_FROM_DATE = (np.arange(RING)[:, None] - np.arange(RING)) % RING


def _best_actions(by_gain: Sequence[Array]) -> Array:
    """The promise by [action card, space, ...], from that of ending a turn with each gain."""
    cells = np.concatenate(by_gain)
    walks, jumps = cells[_ON_FOOT].max(axis=2), cells[_JUMPS].max(axis=1)
    best: Array = np.maximum(walks[_CARD_COLOUR], jumps[:, None])
    for card, spaces in _DANCES.items():
        best[COLUMN[card]] = best[COLUMN[card], spaces].max(axis=1)
    return best


def _over_cards(by_card: Array) -> Array:
    mean: Array = (by_card * _ODDS.reshape(-1, *[1] * (by_card.ndim - 1))).sum(axis=0)
    return mean


@lru_cache(maxsize=4096)
def _essence(snacks: ByColour, card: Card) -> ByColour:
    """One holding to stand for all those that serve this card equally well."""
    own = COLOUR_INDEX[card.colour]
    counts = [0 if card.is_trilithon else min(number, 1) for number in snacks]
    counts[own] = 0
    spares = min(sum(snacks) - snacks[own] - sum(counts), _SPARES)
    counts[counts.index(1) if 1 in counts else own - 1] += spares
    counts[own] = min(snacks[own], SNACKS_TO_STOCK)
    return ByColour(*counts)


def _with_flag(flags: Tagged, trilithon: int) -> Tagged:
    return tuple(sorted({*flags, trilithon})) if len(flags) < FLAGS_EACH else flags


class _Table(NamedTuple):
    """For a player who keeps one card."""

    holdings: dict[ByColour, int]
    flag_sets: dict[Tagged, int]
    promise: Array  # by [as a turn ends or as one starts, space, flags, holding]


def _solve(key: tuple[Card, float]) -> Thinking[_Table]:
    """Value iteration. `dance` is the chance of having to eat between two turns."""
    card, dance = key
    holdings, found = {ByColour(): 0}, [ByColour()]
    sizes = range(FLAGS_EACH + 1 if card.is_trilithon else 1)
    flag_sets = [flags for size in sizes for flags in combinations(TRILITHONS, size)]
    places = {flags: index for index, flags in enumerate(flag_sets)}

    def index(snacks: ByColour) -> int:
        if (essence := _essence(snacks, card)) not in holdings:
            holdings[essence] = len(found)
            found.append(essence)
        return holdings[essence]

    gains, meals, goals = [], [], []
    for held in found:
        gains.append([index(held.plus(colour, 1)) for colour in COLOURS])
        eaten = [index(held.plus(colour, -1)) for colour in colours_in(held)]
        meals.append(eaten or [0])
        by_size = [[wins(card, held, space, size) for space in SPACES] for size in sizes]
        goals.append(np.array(by_size)[list(map(len, flag_sets))])
        yield
    after_gain, after_meal, won = np.array(gains).T, _padded(meals).T, np.array(goals).T
    tags = [[places.get(_with_flag(flags, n), 0) for flags in flag_sets] for n in TRILITHONS]
    ending = won.astype(np.float32)
    for _ in range(_SWEEPS):
        bought = [ending[:, :, to] for to in after_gain]
        best = _best_actions([ending, *bought, *(ending[:, to] for to in tags)])
        yield
        starting = _over_cards(best)
        waiting = (1 - dance) * starting + dance * starting[:, :, after_meal].max(axis=2)
        ending = np.where(won, np.float32(1), PATIENCE * waiting)
        yield
    return _Table(holdings, places, np.array([ending, starting]))


_solved = remembered(_solve, most=24)  # six cards, for each of the four sizes of table


class Race:
    """Promises as a turn ends, by [space, the secret's COLUMN]."""

    def __init__(self, players: int) -> None:
        self._dance = (players - 1) * sum(KINDS[card] for card in _DANCES) / len(DECK)
        self._tables: dict[Card, _Table] = {}
        self._kept: dict[tuple[ByColour, Tagged], Array] = {}
        self._searched: dict[tuple[object, ...], Array] = {}

    def prepare(self) -> Thinking[None]:
        # Turning the ring one space turns the colours too, so card 1 serves for every number.
        for card in (NUMBER_CARDS[0], *TRILITHON_CARDS):
            self._tables[card] = yield from _solved((card, self._dance))

    def keeping(self, snacks: ByColour, flags: Tagged) -> Array:
        """For a player who never swaps again."""
        promise: Array = self._looked_up(snacks, flags)[0]
        return promise

    def searching(
        self, snacks: ByColour, flags: Tagged, lasting: tuple[float, ...], shops: bool = True
    ) -> Thinking[Array]:
        """Expectimax over the next turns, swaps included, with the tables at its leaves.

        `lasting` is the chance of reaching each of those turns from the one before, and takes the
        place of PATIENCE. So the search plays safe when ahead, and gambles when behind.
        """
        key = snacks, flags, lasting, shops
        if key in self._searched:
            return self._searched[key]
        ending, starting = self._looked_up(snacks, flags)
        if lasting:
            later = lasting[1:]
            unchanged = yield from self.searching(snacks, flags, later, shops)
            bought, tagged = [unchanged] * len(COLOURS), []
            for index, colour in enumerate(COLOURS if shops else ()):
                bought[index] = yield from self.searching(snacks.plus(colour, 1), flags, later)
            for number in TRILITHONS:
                # Flags need no snacks, so all holdings share one small search for them.
                flying = yield from self.searching(_NONE, _with_flag(flags, number), later, False)
                tagged.append(flying)
            best = _best_actions([unchanged, *bought, *tagged])
            # A swap acts with the old secret, for whichever new one comes.
            swapping = _over_cards(np.ascontiguousarray(best.T))
            turn = _over_cards(np.maximum(best, swapping))
            # Dances between turns are taken to cost the same share as they do in the tables.
            unfed = ending / starting / PATIENCE
            ending = np.where(ending == 1, ending, turn * unfed * lasting[0])
            yield
        self._searched[key] = ending
        return self._searched[key]

    def _looked_up(self, snacks: ByColour, flags: Tagged) -> Array:
        if (snacks, flags) not in self._kept:
            promise = np.empty((2, RING, len(KINDS)), np.float32)
            first = self._tables[NUMBER_CARDS[0]]
            turned = [ByColour(*snacks[n:], *snacks[:n]) for n in range(len(COLOURS))]
            rows = np.array([first.holdings[_essence(held, NUMBER_CARDS[0])] for held in turned])
            promise[:, :, :RING] = first.promise[:, _FROM_DATE, 0, rows[_CARD_COLOUR[:RING]]]
            for card in TRILITHON_CARDS:
                table = self._tables[card]
                row = table.holdings[_essence(snacks, card)]
                promise[:, :, COLUMN[card]] = table.promise[:, :, table.flag_sets[flags], row]
            self._kept[snacks, flags] = promise
        return self._kept[snacks, flags]
