"""The legal moves of Sun & Moon, from small tables.

Listing a turn's actions is the costliest part of a step. Here a set of spaces is one number, with
a bit for each space clockwise from 27, so that a quarter's bits can index a table of its moves.
"""

from collections.abc import Iterable
from functools import cache
from itertools import product

from stonehenge_nb import Move
from stonehenge_nb.toolbox import COLOURS, SPACES, TRILITHON_COLOURS

from .board import (
    BUILDING_QUARTER,
    QUARTERS,
    ByCultist,
    Cards,
    build_spaces,
    mask,
    next_quarter,
    quarters_to_build,
)
from .moves import Build, Pay, Replenish, Show

_CLOCKWISE = sum(QUARTERS, ())
_BITS = [0, *(1 << _CLOCKWISE.index(space) for space in SPACES)]  # by space
_QUARTER = (1 << len(BUILDING_QUARTER)) - 1  # enough bits for any quarter
_ONE = {colour: 1 << 4 * index for index, colour in enumerate(COLOURS)}  # four bits count ten

_Table = list[tuple[Move, ...]]


def _table(moves: Iterable[Move]) -> _Table:
    """A quarter's moves, by the bits of the spaces that are closed."""
    table: _Table = [()]
    for move in moves:
        table = [(*earlier, move) for earlier in table] + table
    return table * ((_QUARTER + 1) // len(table))  # a short quarter ignores its last bit


def _routes(colour: str) -> dict[int, tuple[int, _Table, int, int, _Table]]:
    """For this cultist on each space: what `actions` needs, in the order in which it unpacks."""
    replenishes = {q: _table(Replenish(colour, space) for space in q) for q in QUARTERS}
    builds = _table(Build(colour, space) for space in BUILDING_QUARTER)
    routes = {}
    for index, start in enumerate(_CLOCKWISE):
        ahead = next_quarter(start)
        way = sum(_BITS[space] for space in _CLOCKWISE[index + 1 :]) & ~_QUARTER
        shift = _CLOCKWISE.index(ahead[0])
        routes[start] = shift, replenishes[ahead], quarters_to_build(start), way, builds
    return routes


_ROUTES = tuple(enumerate(map(_routes, TRILITHON_COLOURS)))


@cache
def _closed(start: int, building: int) -> int:
    """Where a builder cannot end, if it passes nobody before the building quarter."""
    occupied = mask(space for space in BUILDING_QUARTER if building & _BITS[space])
    return _QUARTER - sum(_BITS[space] for space in build_spaces(start, occupied))


def actions(
    cultists: ByCultist, parts: ByCultist, hand: Cards, shown: Cards, team_mates: Cards
) -> list[Move]:
    """`shown` is the mover's face-up cards, and `team_mates` the rest of the team's."""
    held = 0
    for card in hand:
        held += _ONE[card]
    for card in shown:
        held += _ONE[card]
    blacks = held // _ONE["black"]
    for card in team_mates:
        held += _ONE[card]
    spaces, standing = cultists[:], parts[:]  # plain tuples are quicker to read
    a, b, c, d, e = spaces
    occupied = _BITS[a] + _BITS[b] + _BITS[c] + _BITS[d] + _BITS[e]
    building = occupied & _QUARTER
    moves: list[Move] = []
    for index, routes in _ROUTES:
        start = spaces[index]
        shift, replenishes, quarters, way, builds = routes[start]
        moves += replenishes[occupied >> shift & _QUARTER]
        if (held & 15) + blacks >= quarters + standing[index]:
            closed = building & ~_BITS[start] if occupied & way else _closed(start, building)
            moves += builds[closed]
        held >>= 4
    return moves


@cache
def shows(drawn: Cards) -> tuple[Move, ...]:
    return tuple(map(Show, dict.fromkeys(drawn)))


@cache
def payments(hand: int, black: int, shown: int, least: int) -> tuple[Move, ...]:
    choices = product(range(hand + 1), range(black + 1), range(shown + 1))
    return tuple(Pay(*cards) for cards in choices if sum(cards) >= least)
