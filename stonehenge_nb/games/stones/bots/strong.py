"""The strong bot: average over every way the next few rolls can fall, then judge the race.

Each ending of that look-ahead counts as a rollout. With a budget of 1 it looks no further than
the move itself, and plays by the solved table of shapes alone.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from statistics import fmean

from stonehenge_nb import CHANCE, Move
from stonehenge_nb.bots import Thinking

from ..board import GAINS, LOSE, PLACINGS, REMOVE, SAFE, TAKE, Board
from ..moves import Place, Remove, Take
from ..state import StonesState, StonesView
from .shapes import BITS, Shapes, mask, solve

_CANDIDATES = 4
_DEEPEST = 8  # rolls; a die with one face would allow any number
_SLOWEST = 0.02  # stones a turn
_MOST_RAIDS = 0.7  # for each stone placed


@dataclass(frozen=True)
class Race:
    """Judges a position by how many turns each player still needs."""

    shapes: Shapes
    gaining: float  # stones a turn, in the long run
    placing: float

    def turns_left(self, board: Board, seat: int) -> float:
        placings = self.shapes.cost(mask(board.areas[seat]))
        to_gain = max(0, placings - board.piles[seat]) / self.gaining
        to_place = placings / self.placing
        # Both jobs run at once, but each is sometimes held up by the other.
        return max(to_gain, to_place) + min(to_gain, to_place) / 4

    def lead(self, board: Board, seat: int) -> float:
        """Turns ahead of the field, in which the nearest rival counts for most."""
        turns = [self.turns_left(board, each) for each in range(board.players)]
        own = turns.pop(seat)
        if not turns:
            return -own
        return (3 * min(turns) + sum(turns) / len(turns)) / 4 - own

    def greedy(self, state: StonesState) -> Move:
        """A quick choice for any player inside the look-ahead."""
        moves, cost = state.legal_moves(), self.shapes.cost
        if len(moves) == 1:
            return moves[0]
        patterns = list(map(mask, state.areas))

        def merit(move: Move) -> tuple[float, ...]:
            if isinstance(move, Place):
                return (-cost(patterns[state.turn] | BITS[move.cell]),)
            if isinstance(move, Remove | Take):
                pattern = patterns[move.seat]
                return -cost(pattern), cost(pattern ^ BITS[move.cell])
            return (float("-inf"),)

        return max(moves, key=merit)

    def expected_lead(self, state: StonesState, seat: int, rolls: int) -> Thinking[float]:
        while isinstance(state.to_move, int) and (rolls or state.step != "roll"):
            state = state.apply(self.greedy(state))
        if state.to_move is not CHANCE or not rolls:
            return self.lead(state, seat)
        yield
        total, odds = 0.0, state.chances()
        for face, weight in odds.items():
            total += weight * (yield from self.expected_lead(state.apply(face), seat, rolls - 1))
        return total / sum(odds.values())


def _race(view: StonesView) -> Thinking[Race]:
    # In the long run a pawn lands equally often on every space that it can reach.
    words = [view.track[space] for pawn in view.pawns for space in view.reachable(pawn)]
    gaining = max(_SLOWEST, fmean(GAINS.get(word, 0) - (word == LOSE) for word in words))
    placing = max(_SLOWEST, fmean(PLACINGS.get(word, 0) for word in words))
    exposure = fmean(word != SAFE for word in words) * (view.players > 1) / min(gaining, placing)
    removes, takes = (exposure * words.count(word) / len(words) for word in (REMOVE, TAKE))
    scale = _MOST_RAIDS / max(_MOST_RAIDS, removes + takes)
    shapes = yield from solve((view.goal, view.diagonals, removes * scale, takes * scale))
    return Race(shapes, gaining, placing)


def _leads(
    race: Race, view: StonesView, moves: Sequence[Move], budget: int
) -> Thinking[dict[Move, float]]:
    state, faces = view.sample(), len(view.faces)
    rolls = sum(len(moves) * faces**depth <= budget for depth in range(1, _DEEPEST + 1))
    leads = {}
    for move in moves:
        leads[move] = yield from race.expected_lead(state.apply(move), view.turn, rolls)
    return leads


def choose(view: StonesView, rng: Random, budget: int) -> Thinking[Move]:
    race = yield from _race(view)
    at_once = yield from _leads(race, view, view.legal_moves(), 0)
    # Moves that differ only by symmetry have the very same lead, so one stands for them all.
    distinct = {lead: move for move, lead in reversed(at_once.items())}
    moves = [distinct[lead] for lead in sorted(distinct, reverse=True)[:_CANDIDATES]]
    if len(moves) == 1:
        return moves[0]
    leads = yield from _leads(race, view, moves, budget)
    return max(moves, key=leads.__getitem__)


def appraise(
    view: StonesView, rng: Random, budget: int, moves: tuple[Move, ...]
) -> Thinking[dict[Move, float]]:
    race = yield from _race(view)
    return (yield from _leads(race, view, moves, budget))
