"""Walkthroughs as data. Each game's module here holds its `STEPS`."""

from stonehenge_nb.games import GAMES, game_part, has_part, reading
from stonehenge_nb.walkthroughs.steps import Step


def has_walkthrough(game: str) -> bool:
    return has_part(__name__, game, "STEPS")


def steps_of(game: str) -> tuple[Step, ...]:
    steps = game_part(__name__, game, "STEPS")
    reading.require(steps, f"{GAMES[game].title} has no walkthrough.")
    return tuple(steps)
