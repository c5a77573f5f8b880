"""A kind of puzzle: a goal, the exact worth of each try at it, and the words for both."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from stonehenge_nb.engine.moves import Move
from stonehenge_nb.engine.rulebook import Rule
from stonehenge_nb.engine.state import State

Worth = Fraction | int
Line = tuple[Move, ...]

_View = TypeVar("_View")


class Try(NamedTuple, Generic[_View]):
    """The solver's moves, between two of the solver's views. No hidden card is in it."""

    before: _View
    moves: Line
    after: _View


class Kind(ABC, Generic[_View]):
    """Sentences name the other seats p1, p2, …, and the solver "you"."""

    name: ClassVar[str]
    title: ClassVar[str]
    steps: ClassVar[tuple[str, ...]]  # a try starts at the first, and goes on through any of them
    rules: ClassVar[tuple[Rule, ...]]
    order: ClassVar[str]  # the goal, if it is always the same
    method: ClassVar[str]  # the first hint
    short: ClassVar[str] = ""  # said after the outcome of a wrong try
    # What `worth` measures, where the odds are the point and so are shown afterwards.
    odds: ClassVar[str] = ""
    format: ClassVar[str] = ".3g"  # how a worth is written there
    is_aided: ClassVar[bool] = True  # False if the buttons' small print would give the answer

    # For the miner.
    players: ClassVar[tuple[int, ...]] = ()  # none, for a kind that is no longer mined
    margin: ClassVar[Worth] = 1  # by which the right tries beat all others
    left_out: ClassVar[tuple[str, ...]] = ()  # keywords of the position that would be clutter

    def goal(self, view: _View) -> str:
        """One sentence, as an order."""
        return self.order

    def setting(self, view: _View) -> str:
        """What to know or suppose."""
        return ""

    @abstractmethod
    def worth(self, tried: Try[_View]) -> Worth:
        """Exact. The right tries are those worth most."""

    def looks(self, tried: Try[_View]) -> float:
        """How good it seems by the obvious rule of thumb. This sets the level and nothing else."""
        return 0

    def idea(self, tried: Try[_View]) -> str:
        """A short name, shared by tries that differ in a detail."""
        return ", then ".join(map(str, tried.moves)).capitalize()

    @abstractmethod
    def outcome(self, tried: Try[_View]) -> str:
        """What any try does, with its sums: why a wrong one fails, or a right one works."""

    @abstractmethod
    def pointer(self, right: Try[_View]) -> str:
        """The second hint."""

    def rule(self, right: Try[_View]) -> Rule:
        """The one that an answer turns on."""
        return self.rules[0]

    def marks(self, tried: Try[_View]) -> Sequence[str]:
        """The places that the outcome speaks of."""
        return ()

    def variations(self, state: State) -> Iterable[State]:
        """The positions to look at, for one that came up in a game."""
        return [state]

    def suits(self, view: _View) -> bool:
        """Whether a position is worth the miner's proof."""
        return False

    def is_dull(self, right: Sequence[Try[_View]], wrong: Sequence[Try[_View]]) -> bool:
        return False

    def goes_on(self, state: State, seat: object) -> bool:
        return state.to_move == seat and state.step in self.steps

    def tries(self, state: State) -> Iterator[Try[Any]]:
        """Every line of moves that the rules allow the mover."""
        seat = state.to_move
        assert isinstance(seat, int)
        view = state.view(seat)

        def onward(now: State, line: Line) -> Iterator[Try[Any]]:
            for move in now.legal_moves():
                after = now.apply(move)
                if self.goes_on(after, seat):
                    yield from onward(after, (*line, move))
                else:
                    yield Try(view, (*line, move), after.view(seat))

        return onward(state, ())
