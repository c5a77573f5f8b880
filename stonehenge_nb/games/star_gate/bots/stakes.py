"""What a guess is worth to the decoder who makes it."""

from functools import lru_cache
from math import exp, sqrt
from typing import NamedTuple

from ..board import WRONG_GUESS, encoder_of, reward
from ..state import StarGateView

# What good players make of a round, on average, and how far the scores drift in one.
_DECODING = 1.2
_ENCODING = 0.25  # from each decoder
_DRIFT = 1.5  # much less, and a trailer guesses blind with rounds still to play
_DECIDED = 0.01  # when no guess can move the chance of winning by this much, play for points


class Stakes(NamedTuple):
    right: tuple[float, ...]  # by disks left
    wrong: float

    def worth(self, chance: float, disks_left: int) -> float:
        return chance * self.right[disks_left] + (1 - chance) * self.wrong


def in_points(view: StarGateView) -> Stakes:
    """Points of lead over the average rival."""
    return Stakes(tuple(map(reward, range(view.disks + 1))), -WRONG_GUESS / (view.players - 1))


def to_win(view: StarGateView) -> Stakes:
    """Rough chances of winning the game, so that a leader plays safe and a trailer gambles."""
    later = range(view.round + 1, view.rounds + 1)
    stakes = _chances(view.points, view.seat, view.encoder, later, view.disks)
    return stakes if stakes.right[-1] - stakes.wrong > _DECIDED else in_points(view)


@lru_cache(maxsize=64)
def _chances(points: tuple[int, ...], me: int, encoder: int, later: range, disks: int) -> Stakes:
    players, expected = len(points), []
    for seat, score in enumerate(points):
        encoding = sum(encoder_of(round, players) == seat for round in later)
        decoding = len(later) - encoding + (seat not in (me, encoder))
        expected.append(score + decoding * _DECODING + encoding * _ENCODING * (players - 1))
    doubt = _DRIFT * sqrt(len(later) + 0.5)

    def chance(seat: int, gain: int) -> float:
        final = [score + gain * (each == seat) for each, score in enumerate(expected)]
        odds = [exp((score - max(final)) / doubt) for score in final]
        return round(odds[me] / sum(odds), 9)  # the same on every machine

    right = tuple(chance(me, reward(left)) for left in range(disks + 1))
    return Stakes(right, chance(encoder, WRONG_GUESS))
