"""Walkthroughs as data."""

from contextvars import copy_context

from stonehenge_nb.engine import checks
from stonehenge_nb.engine.parts import loaded
from stonehenge_nb.engine.registry import GAMES
from stonehenge_nb.learning.walkthroughs.steps import IS_AWAITED, Step


def has_walkthrough(game: str) -> bool:
    return bool(GAMES[game].walkthrough)


def steps_of(game: str) -> tuple[Step, ...]:
    awaiting = copy_context()
    awaiting.run(IS_AWAITED.set, True)
    steps = awaiting.run(lambda: loaded(GAMES[game].walkthrough))
    checks.require(steps, f"{GAMES[game].title} has no walkthrough.")
    return tuple(steps)
