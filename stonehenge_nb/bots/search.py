"""Search over what a seat cannot see: sample a whole state, try each move, play on."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any

from stonehenge_nb.bots.brain import Thinking
from stonehenge_nb.engine.moves import Move
from stonehenge_nb.engine.state import State, View

# (the sampled state after the move, the searching seat, rng) → its worth to that seat.
# One call should take no more than a few milliseconds.
Rollout = Callable[[Any, int, Random], float]


def draw(state: State, rng: Random) -> Move:
    """A chance step's outcome, by its odds."""
    odds = state.chances()
    return rng.choices(list(odds), list(odds.values()))[0]


def mean_worth(
    view: View, rng: Random, budget: int, moves: Sequence[Move], rollout: Rollout
) -> Thinking[dict[Move, float]]:
    """Each move's mean over about `budget` rollouts in all.

    Every move meets the same samples and the same luck, so differences show early.
    """
    assert view.seat is not None
    samples = max(1, budget // len(moves))
    totals = dict.fromkeys(moves, 0.0)
    luck = Random()
    for _ in range(samples):
        state, seed = view.sample(rng), rng.getrandbits(32)
        for move in totals:
            luck.seed(seed)
            totals[move] += rollout(state.apply(move), view.seat, luck)
            yield
    return {move: total / samples for move, total in totals.items()}


def best_move(
    view: View, rng: Random, budget: int, moves: Sequence[Move], rollout: Rollout
) -> Thinking[Move]:
    """Successive halving: each round drops the worse half. Ties go to the earlier move."""
    left = list(moves)
    rounds = (len(left) - 1).bit_length()
    totals = dict.fromkeys(left, 0.0)
    while len(left) > 1:
        means = yield from mean_worth(view, rng, budget // rounds, left, rollout)
        for move, mean in means.items():
            totals[move] += mean / len(left)  # later rounds have more samples a move
        left = sorted(left, key=lambda move: -totals[move])[: (len(left) + 1) // 2]
    return left[0]
