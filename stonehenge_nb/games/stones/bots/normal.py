"""The normal bot: keep your stones locked, and spoil the leader's best line."""

from collections.abc import Collection
from random import Random

from stonehenge_nb import Move

from ..board import lines, locked
from ..moves import Place, Remove, Take
from ..state import StonesView


def shape(area: Collection[str], diagonals: bool) -> tuple[int, int]:
    """Higher is better: locked stones first, then how nearly the other lines are full."""
    filled = (len(line.intersection(area)) for line in lines(diagonals).values())
    return len(locked(area, diagonals)), sum(stones**3 for stones in filled)


def choose(view: StonesView, rng: Random) -> Move:
    def merit(move: Move) -> tuple[float, ...]:
        match move:
            case Place(cell):
                return shape((*view.areas[view.turn], cell), view.diagonals)
            case Remove(seat, cell) | Take(seat, cell):
                area = view.areas[seat]
                lead = len(area) + min(view.piles[seat], view.goal - len(area)) / 2
                held, promise = shape(set(area) - {cell}, view.diagonals)
                return lead, -held, -promise
        return (0,)  # passing gains nothing

    merits = {move: merit(move) for move in view.legal_moves()}
    best = max(merits.values())
    return rng.choice([move for move, worth in merits.items() if worth == best])
