"""The proof of a puzzle: every try and its worth, and from those the answers and the level."""

from bisect import bisect_right
from fractions import Fraction
from typing import Any

from stonehenge_nb.engine.state import State
from stonehenge_nb.learning.puzzles.kind import Kind, Try, Worth

LEVELS = (1, 2, 3)
_MISSES = (1, 2)  # from which a puzzle is of level 2, and of level 3
_FEW = Fraction(1, 3)  # of the ideas may be right


class Proof:
    def __init__(self, kind: Kind[Any], position: State) -> None:
        self.kind = kind
        self.worths = [(tried, kind.worth(tried)) for tried in kind.tries(position)]
        self.best = max(worth for _, worth in self.worths)
        self.right = [tried for tried, worth in self.worths if worth == self.best]
        self.wrong = [tried for tried, worth in self.worths if worth != self.best]

    @property
    def solutions(self) -> tuple[tuple[str, ...], ...]:
        return tuple(tuple(map(str, tried.moves)) for tried in self.right)

    def ideas(self) -> dict[str, Worth]:
        """Each idea at its best, the best first."""
        found: dict[str, Worth] = {}
        for tried, worth in sorted(self.worths, key=lambda pair: -pair[1]):
            found.setdefault(self.kind.idea(tried), worth)
        return found

    @property
    def misses(self) -> Fraction:
        """The wrong ideas that somebody expects to try, going by the rule of thumb alone."""
        right = self._looks(self.right)
        wrong = [looks for idea, looks in self._looks(self.wrong).items() if idea not in right]
        best = max(right.values())
        tied = Fraction(wrong.count(best), 1 + [*right.values()].count(best))
        return sum(looks > best for looks in wrong) + tied

    @property
    def level(self) -> int:
        return LEVELS[bisect_right(_MISSES, self.misses)]

    @property
    def is_puzzle(self) -> bool:
        """Whether few tries are right, clearly so, and not for a dull reason."""
        worths = [*self.ideas().values()]
        return (
            worths.count(self.best) <= _FEW * len(worths)
            and all(w == self.best or self.best - w >= self.kind.margin for _, w in self.worths)
            and not self.kind.is_dull(self.right, self.wrong)
        )

    def _looks(self, tries: list[Try[Any]]) -> dict[str, float]:
        found: dict[str, float] = {}
        for tried in tries:
            idea, looks = self.kind.idea(tried), self.kind.looks(tried)
            found[idea] = max(looks, found.get(idea, looks))
        return found
