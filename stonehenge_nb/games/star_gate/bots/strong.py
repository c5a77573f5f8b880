"""Search. A decoder looks ahead through the answers; an encoder plays the round out many times."""

from math import sqrt
from random import Random

from stonehenge_nb import Move
from stonehenge_nb.bots import Thinking, search

from ..moves import WAIT, Guess, Query
from ..state import StarGateState, StarGateView
from . import normal, stakes
from .outlook import Outlook

_NODES_A_ROLLOUT = 5  # so that one budget costs an encoder and a decoder about the same
_QUERIES_TRIED = 8
_WIDEST = 4
_LUCK = 3


def choose(view: StarGateView, rng: Random, budget: int) -> Thinking[Move]:
    if view.seat == view.encoder:
        worth = yield from appraise(view, rng, budget, view.legal_moves())
        # Rollouts are noisy, so they must beat the rule of thumb by more than luck would.
        worth[normal.choose(view, rng)] += _LUCK / sqrt(_rounds(view, budget))
    else:
        outlook = Outlook(view, stakes.to_win(view))
        moves: tuple[Move, ...] = (Guess(outlook.likeliest()), WAIT)[: 1 + bool(view.disks_left)]
        if view.step == "query":
            moves = tuple(map(Query, outlook.best_splits(_QUERIES_TRIED)))
        worth = yield from _look_ahead(outlook, budget, moves)
    return max(worth, key=worth.__getitem__)


def appraise(
    view: StarGateView, rng: Random, budget: int, moves: tuple[Move, ...]
) -> Thinking[dict[Move, float]]:
    """What each move should add, this round, to the mover's lead over the average rival."""
    if view.seat != view.encoder:
        return _look_ahead(Outlook(view, stakes.in_points(view)), budget, moves)
    return search.mean_worth(view, rng, _rounds(view, budget), moves, _play_out)


def _rounds(view: StarGateView, budget: int) -> int:
    """Playing a round out counts as one rollout for each decoder."""
    return max(1, budget // (view.players - 1))


def _look_ahead(
    outlook: Outlook, budget: int, moves: tuple[Move, ...]
) -> Thinking[dict[Move, float]]:
    while True:
        worth: dict[Move, float] = {}
        for move in moves:
            if isinstance(move, Guess):
                worth[move] = outlook.guessing(move.card)
            elif isinstance(move, Query):
                worth[move] = yield from outlook.querying(move.card)
            else:
                worth[move] = yield from outlook.waiting()
        # One more query at every turn costs several times as much again.
        if outlook.width == _WIDEST or outlook.nodes * 5 > budget * _NODES_A_ROLLOUT:
            return worth
        outlook.widen()


def _play_out(state: StarGateState, seat: int, rng: Random) -> float:
    while isinstance(state.to_move, int):
        state = state.apply(normal.choose(state.view(state.to_move), rng))
    assert state.last_round
    points = state.last_round.points
    return points[seat] - (sum(points) - points[seat]) / (state.players - 1)
