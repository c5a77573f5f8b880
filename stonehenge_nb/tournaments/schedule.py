"""Who sits where, on which deal."""

from itertools import combinations
from math import comb
from random import Random
from typing import NamedTuple

from stonehenge_nb.engine.checks import require
from stonehenge_nb.engine.registry import GAMES
from stonehenge_nb.engine.state import State

MOST_GAMES = 100_000


class Fixture(NamedTuple):
    number: int
    deal: int  # the match's seed
    bots: tuple[str, ...]  # by seat


def sides(start: State) -> int:
    """How many players or teams compete. Seat `s` is on side `s % sides`."""
    return GAMES[start.game].teams or start.players


def schedule(listed: list[str], start: State, games: int, seed: int) -> list[Fixture]:
    """At least `games` fixtures. On each deal, each group of bots plays every rotation."""
    size = sides(start)
    listed = listed + listed[-1:] * (size - len(listed))
    a_deal = comb(len(listed), size) * size
    require(
        a_deal <= MOST_GAMES,
        f"{len(listed)} bots need {a_deal:,} games for every {size} of them to meet, and the "
        f"limit is {MOST_GAMES:,}. Enter fewer bots, or choose fewer players.",
    )
    fixtures: list[Fixture] = []
    deal = seed * MOST_GAMES  # so that two seeds share no deal
    while len(fixtures) < games:
        deal += 1
        neighbours = Random(deal)
        for first, *others in combinations(listed, size):
            neighbours.shuffle(others)  # rotation alone would always seat a bot after the same one
            table = [first, *others]
            rotations = (
                tuple(table[(seat - turn) % size] for seat in range(start.players))
                for turn in range(size)
            )
            for seated in dict.fromkeys(rotations):  # the same seating would be the same game
                fixtures.append(Fixture(len(fixtures), deal, seated))
    return fixtures
