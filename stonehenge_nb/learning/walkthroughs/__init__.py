"""Walkthroughs as data. Each game's module here holds its `STEPS`."""

from stonehenge_nb.engine import checks
from stonehenge_nb.engine.registry import GAMES, game_part, has_part
from stonehenge_nb.learning.walkthroughs.steps import Step


def has_walkthrough(game: str) -> bool:
    return has_part("walkthrough", game, "STEPS")


def steps_of(game: str) -> tuple[Step, ...]:
    steps = game_part("walkthrough", game, "STEPS")
    checks.require(steps, f"{GAMES[game].title} has no walkthrough.")
    return tuple(steps)
