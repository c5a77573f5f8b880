"""Somebody's attempt at a puzzle, run as a walkthrough's step is."""

from collections.abc import Sequence
from enum import StrEnum

from stonehenge_nb.engine.moves import Move
from stonehenge_nb.engine.state import State
from stonehenge_nb.learning.puzzles.puzzle import Puzzle
from stonehenge_nb.learning.walkthroughs.steps import Step, Task
from stonehenge_nb.learning.walkthroughs.tutor import Tutor

_HINTS = 2  # before the one that gives the answer


class Help(StrEnum):
    """The most that a solver has needed."""

    NONE = "none"
    SOME = "some"  # a hint, or a second try
    ANSWER = "answer"


class Attempt(Tutor):
    """A try may take several moves. It is judged when it is whole, so that it is seen to fail."""

    def __init__(self, puzzle: Puzzle, help: Help = Help.NONE) -> None:
        self.puzzle, self.help, kind = puzzle, help, puzzle.kind
        self._line: tuple[str, ...] = ()
        self._goal = puzzle.goal
        self._hints = (kind.method, kind.pointer(puzzle.tried(puzzle.solutions[0])))
        step = Step(
            title=kind.title,
            position=puzzle.position,
            text=puzzle.setting,
            teaches=kind.rules,
            seat=puzzle.seat,
        )
        super().__init__(step)

    @property
    def line(self) -> tuple[str, ...]:
        """The moves of the try on show."""
        return self._line

    @property
    def success(self) -> str:
        return f"Solved. {self.puzzle.kind.outcome(self.puzzle.tried(self._line))}"

    @property
    def marks(self) -> Sequence[str]:
        """The places that show why a whole try fails or works."""
        return () if self.task else self.puzzle.kind.marks(self.puzzle.tried(self._line))

    def play(self, move: Move | str) -> None:
        given = self.hints_given
        super().play(move)
        self._line += (str(self._states[-2].parse(move)),)
        # Off every right line there is no move to point at.
        self.hints_given = given if self._way_on() else min(given, _HINTS)
        if self.miss and self.help is Help.NONE:
            self.help = Help.SOME

    def hint(self) -> None:
        if self.is_done:
            return
        if self.miss or not self._way_on():
            self._restart()
        self.hints_given = min(self.hints_given, _HINTS) + 1
        if self.help is not Help.ANSWER:
            self.help = Help.ANSWER if self.hints_given > _HINTS else Help.SOME

    def retry(self) -> None:
        """Start again: after a wrong try, with the next hint short of the answer."""
        if self.miss:
            self.hints_given = min(self.hints_given + 1, _HINTS)
        if not self.is_done:
            self._restart()

    def _restart(self) -> None:
        self.miss, self._line = None, ()
        del self._states[1:], self._events[:]
        self.revision += 1

    def _way_on(self) -> str:
        """A move that keeps the try so far right, if there is one."""
        made = len(self._line)
        rests = (line[made:] for line in self.puzzle.solutions if line[:made] == self._line)
        return next((rest[0] for rest in rests if rest), "")

    @property
    def _next(self) -> Task | None:
        if not self.puzzle.kind.goes_on(self.state, self.step.seat):
            return None
        return Task(self._goal, self._way_on(), self._hints, self._judge)

    def _judge(self, before: State, move: Move, after: State) -> str | None:
        puzzle, line = self.puzzle, (*self._line, str(move))
        if puzzle.kind.goes_on(after, self.step.seat) or line in puzzle.solutions:
            return None
        return f"{puzzle.kind.outcome(puzzle.tried(line))} {puzzle.kind.short}".strip()
