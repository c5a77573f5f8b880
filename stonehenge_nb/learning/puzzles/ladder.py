"""Which puzzle comes next. A solver's standing is a number whose whole part is their level."""

from collections.abc import Collection

from stonehenge_nb.learning.puzzles import puzzles
from stonehenge_nb.learning.puzzles.attempt import Help
from stonehenge_nb.learning.puzzles.proof import LEVELS
from stonehenge_nb.learning.puzzles.puzzle import Puzzle

_RUNG = 0.25
_RUNGS = {Help.NONE: 1, Help.SOME: -1, Help.ANSWER: -2}


def entering(level: int) -> float:
    """Three clean answers below the next level, and two slips above the last."""
    return level + _RUNG


def level_at(standing: float) -> int:
    return max((level for level in LEVELS if level <= standing), default=LEVELS[0])


def moved(standing: float, help: Help) -> float:
    return min(max(LEVELS[0], standing + _RUNG * _RUNGS[help]), LEVELS[-1] + 1 - _RUNG)


def coming(game: str, level: int, solved: Collection[str], after: str = "") -> list[Puzzle]:
    """Every puzzle: the unsolved first, the nearest level first, going round from an id."""
    return sorted(
        puzzles(game),
        key=lambda p: (p.id in solved, abs(p.level - level), p.id <= after, p.id),
    )
