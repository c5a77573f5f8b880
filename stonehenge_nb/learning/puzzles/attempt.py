"""Somebody's attempt at a puzzle, run as a walkthrough's step is."""

from collections.abc import Sequence
from enum import StrEnum

from stonehenge_nb.engine.moves import Move
from stonehenge_nb.engine.state import State
from stonehenge_nb.learning.puzzles.puzzle import Puzzle
from stonehenge_nb.learning.walkthroughs.steps import Step
from stonehenge_nb.learning.walkthroughs.tutor import Task, Tutor


class Help(StrEnum):
    """The most that a solver has needed."""

    NONE = "none"
    SOME = "some"  # a hint, or a second try
    ANSWER = "answer"


class Attempt(Tutor):
    """A try may take several moves. It is judged when it is whole, so that it is seen to fail."""

    def __init__(self, puzzle: Puzzle, help: Help = Help.NONE) -> None:
        self.puzzle, self.help = puzzle, help
        self.line: tuple[str, ...] = ()  # the moves of the try on show
        self._hints = len(puzzle.hints)  # before the one that gives the answer
        super().__init__(
            Step(
                puzzle.title,
                puzzle.position,
                puzzle.setting,
                teaches=puzzle.rules,
                seat=puzzle.seat,
            )
        )

    @property
    def success(self) -> str:
        return f"Solved. {self.puzzle.outcome(self.line)}".strip()

    @property
    def marks(self) -> Sequence[str]:
        """The places that show why a whole try fails or works."""
        return () if self.task else self.puzzle.marks(self.line)

    def play(self, move: Move | str) -> None:
        given = self.hints_given
        super().play(move)
        # Off every right line there is no move to point at.
        self.hints_given = given if self.puzzle.way_on(self.line) else min(given, self._hints)
        if self.miss and self.help is Help.NONE:
            self.help = Help.SOME

    def hint(self) -> None:
        if self.is_done:
            return
        if self.miss or not self.puzzle.way_on(self.line):
            self._restart()
        self.hints_given = min(self.hints_given, self._hints) + 1
        if self.help is not Help.ANSWER:
            self.help = Help.ANSWER if self.hints_given > self._hints else Help.SOME

    def retry(self) -> None:
        """Start again: after a wrong try, with the next hint short of the answer."""
        if self.miss:
            self.hints_given = min(self.hints_given + 1, self._hints)
        if not self.is_done:
            self._restart()

    def _restart(self) -> None:
        self.miss, self.line = None, ()
        del self._states[1:], self._events[:]
        self.revision += 1

    def _push(self, move: Move | str) -> State:
        text, after = str(self.state.parse(move)), super()._push(move)
        self.line += (text,)
        return after

    @property
    def _next(self) -> Task | str | None:
        puzzle, line = self.puzzle, self.line
        if not puzzle.goes_on(line, self.state):
            return None
        if self.state.to_move != puzzle.seat:
            return puzzle.way_on(line)
        return Task(puzzle.goal, puzzle.way_on(line), puzzle.hints, self._judge)

    def _judge(self, before: State, move: Move, after: State) -> str | None:
        puzzle, line = self.puzzle, self.line
        is_right = puzzle.goes_on(line, after) or line in puzzle.solutions
        return None if is_right else puzzle.outcome(line)
