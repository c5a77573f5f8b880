"""The race to a goal, solved for one player alone by dynamic programming.

A position's promise is the mean of PATIENCE ** (turns still needed), with the best play: 1 for a
win now, and less the longer it takes. Every flip is taken to come from a whole deck, and nothing
to sell out. Arrays are indexed by space - 1. Sums run along the first axis and avoid BLAS, so
that they come out the same on every machine.
"""

from functools import cache, lru_cache
from itertools import combinations
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from stonehenge_nb.bots.brain import Thinking
from stonehenge_nb.bots.hippie_festival.turns import kinds
from stonehenge_nb.games.components import (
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
from stonehenge_nb.games.hippie_festival.board import (
    NEIGHBOURS,
    STALLS,
    TRILITHONS,
    card_spaces,
    colours_in,
    slide_spaces,
)
from stonehenge_nb.games.hippie_festival.goals import FLAGS_EACH, SNACKS_TO_STOCK, wins

Array = NDArray[Any]
Tagged = tuple[int, ...]  # the trilithons that fly one's flags

PATIENCE = 0.5  # about the chance that no rival wins in a late round
_SPARES = 2  # more snacks than this to feed dances with make no difference
_SWEEPS = 12  # turns looked ahead in a table
_NONE = ByColour()

KINDS = kinds(DECK)  # the numbers in order, then the trilithons
COLUMN = {card: column for column, card in enumerate(KINDS)}
_ODDS = np.array(list(KINDS.values()), np.float32) / np.float32(len(DECK))


def _indices(choices: Any, width: int) -> list[int]:
    """Padded by repeating, which leaves a maximum as it is."""
    return (list(choices) * width)[:width]


_HERE = np.arange(RING)
_STALL = np.array([COLOUR_INDEX[STALLS[space]] for space in SPACES])
_BACK, _ON = np.array([NEIGHBOURS[space] for space in SPACES]).T - 1
_SLIDES = np.array([[_indices(slide_spaces(s, c), 10) for s in SPACES] for c in COLOURS]) - 1
_JUMPS = np.array([_indices(card_spaces(card), 5) for card in KINDS]) - 1
_CARD_COLOUR = np.array([COLOUR_INDEX[card.colour] for card in KINDS])
_IS_NEAR = {n: np.array([[space in near] for space in SPACES]) for n, near in TRILITHONS.items()}
_FROM_DATE = (_HERE[:, None] - _HERE) % RING


def _best_actions(unchanged: Array, bought: Array, tagged: Array) -> Array:
    """The promise by [action card, space, ...], from that of ending the turn.

    The endings are by [space, ...]; `bought` first has an axis for the colour gained.
    """
    any_card = np.maximum(np.maximum(bought[_STALL, _BACK], bought[_STALL, _ON]), tagged)
    by_colour = np.maximum(unchanged[_SLIDES].max(axis=2), any_card)
    jumps = bought[_STALL, _HERE][_JUMPS].max(axis=1)
    best: Array = np.maximum(by_colour[_CARD_COLOUR], jumps[:, None])
    dances = best[RING:]
    best[RING:] = np.maximum(dances, np.maximum(dances[:, _BACK], dances[:, _ON]))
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


def _solve(card: Card, dance: float) -> Thinking[_Table]:
    """Value iteration. `dance` is the chance of having to eat between two turns."""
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
        meals.append(_indices(eaten or [0], len(COLOURS)))
        by_size = [[wins(card, held, space, size) for space in SPACES] for size in sizes]
        goals.append(np.array(by_size)[list(map(len, flag_sets))])
        yield
    after_gain, after_meal, won = np.array(gains).T, np.array(meals).T, np.array(goals).T
    tags = [[places.get(_with_flag(flags, n), 0) for flags in flag_sets] for n in TRILITHONS]
    ending = won.astype(np.float32)
    for _ in range(_SWEEPS):
        tagged = np.max(
            [ending[:, to] * _IS_NEAR[n][:, None] for n, to in zip(TRILITHONS, tags)], 0
        )
        best = _best_actions(ending, np.moveaxis(ending[:, :, after_gain], 2, 0), tagged)
        yield
        starting = _over_cards(best)
        waiting = (1 - dance) * starting + dance * starting[:, :, after_meal].max(axis=2)
        ending = np.where(won, np.float32(1), PATIENCE * waiting)
        yield
    return _Table(holdings, places, np.array([ending, starting]))


@cache
def _solved(players: int) -> dict[Card, _Table]:
    """Filled by `Race.prepare`, which cannot be cached itself because it yields."""
    return {}


class Race:
    """Promises as a turn ends, by [space, the secret's COLUMN]."""

    def __init__(self, players: int) -> None:
        self._dance = (players - 1) * len(TRILITHON_CARDS) / len(DECK)
        self._tables = _solved(players)
        self._kept: dict[tuple[ByColour, Tagged], Array] = {}
        self._searched: dict[tuple[object, ...], Array] = {}

    def prepare(self) -> Thinking[None]:
        # Turning the ring one space turns the colours too, so card 1 serves for every number.
        for card in (NUMBER_CARDS[0], *TRILITHON_CARDS):
            if card not in self._tables:
                self._tables[card] = yield from _solve(card, self._dance)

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
            bought, tagged = [unchanged] * len(COLOURS), np.zeros_like(ending)
            for index, colour in enumerate(COLOURS if shops else ()):
                bought[index] = yield from self.searching(snacks.plus(colour, 1), flags, later)
            for number, is_near in _IS_NEAR.items():
                # Flags need no snacks, so all holdings share one small search for them.
                flying = yield from self.searching(_NONE, _with_flag(flags, number), later, False)
                tagged = np.maximum(tagged, flying * is_near)
            best = _best_actions(unchanged, np.array(bought), tagged)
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
            promise[:, :, :RING] = first.promise[:, _FROM_DATE, 0, rows[_STALL]]
            for card in TRILITHON_CARDS:
                table = self._tables[card]
                row = table.holdings[_essence(snacks, card)]
                promise[:, :, COLUMN[card]] = table.promise[:, :, table.flag_sets[flags], row]
            self._kept[snacks, flags] = promise
        return self._kept[snacks, flags]
