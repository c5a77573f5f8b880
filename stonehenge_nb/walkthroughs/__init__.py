"""Walkthroughs as data. Each game's module here holds its `STEPS`."""

from stonehenge_nb.games import game_part
from stonehenge_nb.walkthroughs.steps import Step


def steps_of(game: str) -> tuple[Step, ...]:
    steps: tuple[Step, ...] = game_part(__name__, game, "STEPS")
    return steps
