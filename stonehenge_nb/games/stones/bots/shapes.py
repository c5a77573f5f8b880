"""What each pattern of stones in an area is worth, solved as a small game of its own.

Placings, R1s and TAKEs arrive at the track's long-run rates. The owner places as well as possible
and the raiders do their worst. A pattern's cost is the number of placings that it still needs.
"""

from array import array
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import permutations

from stonehenge_nb.bots import Thinking, remembered

from ..board import CELLS, COLUMNS, locked

BITS = {cell: 1 << index for index, cell in enumerate(CELLS)}
_SIDE = len(COLUMNS)
_SWEEPS = 14


def mask(area: Iterable[str]) -> int:
    return sum(map(BITS.__getitem__, area))


def symmetries() -> list[list[int]]:
    """The 32 ways to rearrange the cells that turn lines into lines, diagonals included."""
    found = []
    for order in permutations(range(_SIDE)):
        if order[0] + order[-1] == _SIDE - 1:
            for across in (order, order[::-1]):
                pairs = [(column, row) for column in order for row in across]
                found.append([column * _SIDE + row for column, row in pairs])
                found.append([row * _SIDE + column for column, row in pairs])
    return found


def _sort_patterns(cells: int) -> Thinking["array[int]"]:
    """For each pattern, the lowest one that is the same but for symmetry."""
    halves = []
    for moved in symmetries():
        low, high = [0], [0]
        for index in range(8):
            low += [bits | 1 << moved[index] for bits in low]
            high += [bits | 1 << moved[index + 8] for bits in high]
        halves.append((low, high))
    yield
    kinds = array("H", bytes(2 << cells))
    for pattern in range(1, len(kinds)):
        if not kinds[pattern]:
            for low, high in halves:
                kinds[low[pattern & 255] | high[pattern >> 8]] = pattern
        if not pattern & 255:
            yield
    return kinds


@dataclass(frozen=True)
class Shapes:
    kinds: "array[int]"
    costs: dict[int, float]

    def cost(self, pattern: int) -> float:
        return self.costs[self.kinds[pattern]]


def _solve(key: tuple[int, bool, float, float]) -> Thinking[Shapes]:
    """`removes` and `takes` are the raids to expect for each stone placed; together below 1."""
    goal, diagonals, removes, takes = key
    kinds = yield from _kinds(len(CELLS))
    patterns = sorted(set(kinds), key=lambda pattern: (-pattern.bit_count(), pattern))
    costs = {p: max(0, goal - p.bit_count()) / (1 - removes - takes) for p in patterns}
    choices = []
    for number, pattern in enumerate(p for p in patterns if p.bit_count() < goal):
        area = [cell for cell in CELLS if pattern & BITS[cell]]
        held = mask(locked(area, diagonals))
        fuller, robbed, trimmed = (
            tuple({kinds[pattern ^ bit] for bit in BITS.values() if bit & cells})
            for cells in (~pattern, pattern, pattern ^ held)
        )
        choices.append((pattern, fuller, robbed, trimmed))
        if not number % 64:
            yield

    cost = costs.__getitem__
    for _ in range(_SWEEPS):
        for number, (pattern, fuller, robbed, trimmed) in enumerate(choices):
            total, rate = 1 + min(map(cost, fuller)), 1.0
            if robbed:
                total, rate = total + takes * max(map(cost, robbed)), rate + takes
            if trimmed:
                total, rate = total + removes * max(map(cost, trimmed)), rate + removes
            costs[pattern] = total / rate
            if not number % 512:
                yield
    return Shapes(kinds, costs)


_kinds, solve = remembered(_sort_patterns, most=1), remembered(_solve, most=8)
