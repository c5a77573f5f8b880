"""The rulebooks' worked examples. A game that has some keeps `EXAMPLES` in its module here."""

from stonehenge_nb.engine.registry import game_part, has_part
from stonehenge_nb.learning.examples.stages import Examples


def has_examples(game: str) -> bool:
    return has_part("examples", game, "EXAMPLES")


def examples_of(game: str) -> Examples:
    found: Examples = game_part("examples", game, "EXAMPLES") if has_examples(game) else Examples()
    return found
