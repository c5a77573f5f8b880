"""Worked examples: a position played one stage at a time, with controls to change it."""

from stonehenge_nb.engine.parts import loaded
from stonehenge_nb.engine.registry import GAMES
from stonehenge_nb.learning.examples.stages import Case, Control, Examples, Remark

__all__ = ["Case", "Control", "Examples", "Remark", "examples_of"]


def examples_of(game: str) -> Examples:
    return loaded(GAMES[game].examples or Examples())
