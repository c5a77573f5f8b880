"""Who sits where, on which deal."""

from collections.abc import Iterable, Sequence
from itertools import combinations
from math import comb
from random import Random
from typing import NamedTuple

from stonehenge_nb.engine.checks import require
from stonehenge_nb.engine.registry import GAMES
from stonehenge_nb.engine.state import State

MOST_GAMES = 100_000
FEWEST_DEALS = 10  # for ranking three bots or more: with fewer, the intervals say nothing


class Fixture(NamedTuple):
    number: int
    deal: int  # the match's seed
    bots: tuple[str, ...]  # by seat


def sides(start: State) -> int:
    """How many players or teams compete. Seat `s` is on side `s % sides`."""
    return GAMES[start.game].teams or start.players


def schedule(
    listed: list[str], start: State, games: int, seed: int, against: str | None
) -> list[Fixture]:
    """On each deal, each group of bots plays every rotation.

    There are at least `games` in all or, with a baseline, for each of the other bots.
    """
    size = sides(start)
    listed = listed + listed[-1:] * (size - len(listed))
    groups: Iterable[Sequence[str]]
    if against:
        entries = [name for name in dict.fromkeys(listed) if size == 1 or name != against]
        require(bool(entries), f"Enter a bot to play against {against}.")
        groups = [[name, *[against] * (size - 1)] for name in entries]
        a_deal, games = len(entries) * size, games * len(entries)
    else:
        a_deal = comb(len(listed), size) * size
    deals = FEWEST_DEALS if against or len(set(listed)) > 2 else 1
    require(
        (needed := max(games, deals * a_deal)) <= MOST_GAMES,
        f"{len(listed)} bots need {needed:,} games, and the limit is {MOST_GAMES:,}. "
        "Enter fewer bots, choose fewer players or games, or play each against one baseline.",
    )
    fixtures: list[Fixture] = []
    deal = seed * MOST_GAMES  # so that two seeds share no deal
    while len(fixtures) < games or deal < seed * MOST_GAMES + deals:
        deal += 1
        neighbours = Random(deal)
        for first, *others in groups if against else combinations(listed, size):
            neighbours.shuffle(others)  # rotation alone would always seat a bot after the same one
            table = [first, *others]
            rotations = (
                tuple(table[(seat - turn) % size] for seat in range(start.players))
                for turn in range(size)
            )
            for seated in dict.fromkeys(rotations):  # the same seating would be the same game
                fixtures.append(Fixture(len(fixtures), deal, seated))
    return fixtures
