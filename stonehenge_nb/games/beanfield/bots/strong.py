"""The strong bot plans the round over every card that may come, and solves the last one exactly."""

from collections.abc import Sequence
from random import Random
from typing import TYPE_CHECKING

from stonehenge_nb import Move
from stonehenge_nb.bots import Thinking

from ..board import ALL_HIPPIES, ROUNDS, Board
from ..moves import Dump, Play
from .normal import placing

if TYPE_CHECKING:
    from .planning import Plan

_HOPELESS = 0.5  # hippies behind the plan's favourite, past which a bobby gets no deals
_DEALS_AT_ONCE = 250


def _plan(board: Board) -> "Plan":
    from . import planning, prospects

    return planning.Plan(board, prospects.networks())


def choose(board: Board, rng: Random, budget: int) -> Thinking[Move]:
    plan = _plan(board)
    # Rounded, so that a last digit that differs between machines decides nothing.
    rough = {bobby: round(plan.roughly(at), 6) for at, bobby in enumerate(board.waiting)}
    ranked = sorted(rough, key=rough.__getitem__)
    moves = [placing(board, b) for b in ranked if rough[b] < rough[ranked[0]] + _HOPELESS]
    if len(moves) == 1 or board.round == ROUNDS:
        return moves[0]
    worth = yield from _on_the_same_deals(board, plan, rng, budget, moves)
    return max(moves, key=worth.__getitem__)


def appraise(
    board: Board, rng: Random, budget: int, moves: tuple[Move, ...]
) -> Thinking[dict[Move, float]]:
    """The final score to expect after each move."""
    return _on_the_same_deals(board, _plan(board), rng, budget, moves)


def _on_the_same_deals(
    board: Board, plan: "Plan", rng: Random, budget: int, moves: Sequence[Move]
) -> Thinking[dict[Move, float]]:
    each, losses = max(1, budget // len(moves)), dict.fromkeys(moves, 0.0)
    for done in range(0, each, _DEALS_AT_ONCE):
        deals = plan.deals(min(_DEALS_AT_ONCE, each - done), rng.getrandbits(32))
        for move in losses:
            assert isinstance(move, Play | Dump)
            yield
            first = board.waiting.index(move.bobby)
            losses[move] += len(deals) * plan.closely(first, deals, is_dumped=type(move) is Dump)
    return {move: round(ALL_HIPPIES - loss / each, 6) for move, loss in losses.items()}
