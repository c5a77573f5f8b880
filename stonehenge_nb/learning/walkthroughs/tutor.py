"""`sh.Task`, and the tutor who sets a step's tasks for a learner."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from copy import copy
from dataclasses import dataclass
from fnmatch import fnmatchcase
from typing import TYPE_CHECKING, Any, Self

from stonehenge_nb.drawing import Display
from stonehenge_nb.engine.edge import public
from stonehenge_nb.engine.errors import StonehengeError
from stonehenge_nb.engine.events import Event, event
from stonehenge_nb.engine.moves import Move
from stonehenge_nb.engine.registry import GAMES
from stonehenge_nb.engine.seats import against_bots
from stonehenge_nb.engine.state import CHANCE, State, View

if TYPE_CHECKING:
    from stonehenge_nb.learning.walkthroughs.steps import Step


def several(value: Any) -> tuple[Any, ...]:
    is_one = isinstance(value, str) or not isinstance(value, Iterable)
    return (value,) if is_one else tuple(value)


def names_around(seat: int, players: int) -> tuple[str, ...]:
    """Bots' names, with "You" in that seat."""
    names = [each.name for each in against_bots(players)]
    names[0], names[seat] = names[seat], names[0]
    return tuple(names)


@public
@dataclass(frozen=True)
class Task:
    """One move for the learner to find.

    goal: what to do, as an order.
    solution: a move that does it. It is shown after the `hints`.
    judge: what to say to any other move; or a function (before, move, after) that returns that,
        or None for a move that will do.
    also: a pattern for other moves that will do, such as "place *".
    """

    goal: str
    solution: str
    hints: Sequence[str] = ()
    judge: Callable[[Any, Any, Any], str | None] | str = "That is allowed, but it is not the move."
    also: str = ""

    def __post_init__(self) -> None:
        vars(self).update(solution=str(self.solution), hints=several(self.hints))


class Tutor:
    def __init__(self, step: Step) -> None:
        self.step = step
        self.miss: str | None = None  # why the move on show fails; `retry` takes it back
        self.hints_given = 0
        self.revision = 0  # grows with every change
        self._states = [step.position]
        self._events: list[Event] = []
        self._deal()

    @property
    def state(self) -> State:
        return self._states[-1]

    @property
    def view(self) -> View:
        view = self.state.view(self.step.seat)
        return view if self.task else view.offering()

    @property
    def events(self) -> tuple[Event, ...]:
        return tuple(self._events)

    @property
    def task(self) -> Task | None:
        """What the learner is to do now."""
        return self._next if isinstance(self._next, Task) else None

    @property
    def is_moving_itself(self) -> bool:
        return isinstance(self._next, str)

    @property
    def is_done(self) -> bool:
        return self._next is None and not self.miss

    @property
    def success(self) -> str:
        said = self.step.success
        return said if isinstance(said, str) else said(self.state)

    @property
    def hints(self) -> tuple[str, ...]:
        """The hints given so far for this task."""
        if not self.task:
            return ()
        given = tuple(self.task.hints[: self.hints_given])
        if not self.solution:
            return given
        move = GAMES[self.state.game].phrase(self.view, self.state.parse(self.solution))
        return (*given, f"Try {move}.")

    @property
    def solution(self) -> str | None:
        """The move to point at, once the hints have run out."""
        return self.task.solution if self.task and self.hints_given > len(self.task.hints) else None

    @property
    def is_pointing(self) -> bool:
        """Whether the step's marks and shades are shown."""
        return not (self._events and self.is_done)

    @property
    def marks(self) -> Sequence[str]:
        return self.step.marks if self.is_pointing else ()

    def display(self, selection: str = "") -> Display:
        """Where the learner has a choice, the board must not make it for them."""
        offered = tuple(map(str, self.view.legal_moves()))
        names = names_around(self.step.seat, self.state.players)
        return Display(names, offered, selection, tuple(self.marks), suggests=len(offered) < 2)

    def hint(self) -> None:
        self.hints_given += 1

    def play(self, move: Move | str) -> None:
        """Try a move. An illegal one raises; a legal one is played, even if it misses the goal."""
        task, before = self.task, self.state
        if task is None:
            raise StonehengeError("There is no move to make just now.")
        move = before.parse(move)
        after = self._push(move)
        if fnmatchcase(str(move), task.also):
            self.miss = None
        elif isinstance(task.judge, str):
            self.miss = None if move is before.parse(task.solution) else task.judge
        else:
            self.miss = task.judge(before, move, after)
        if not self.miss:
            self.hints_given = 0
            self._deal()

    def retry(self) -> None:
        if self.miss:
            self.miss = None
            del self._states[-1], self._events[-1]
            self.revision += 1

    def fork(self) -> Self:
        """A copy that goes its own way."""
        twin = copy(self)
        twin._states, twin._events = list(self._states), list(self._events)
        return twin

    def advance(self) -> None:
        """Play another seat's scripted move."""
        if isinstance(self._next, str):
            self._push(self._next)
            self._deal()

    def go_on(self) -> None:
        """Play the script's next move, whoever's it is."""
        if self.task:
            self.play(self.task.solution)
        else:
            self.advance()

    @property
    def _next(self) -> Task | str | None:
        script, played = self.step.script, len(self._events)
        return script[played] if played < len(script) and not self.miss else None

    def _push(self, move: Move | str) -> State:
        before = self.state
        after = before.apply(move)
        self._states.append(after)
        self._events.append(event(before, before.parse(move), after, self.step.seat))
        self.revision += 1
        return after

    def _deal(self) -> None:
        while self.state.to_move is CHANCE and isinstance(self._next, str):
            self._push(self._next)
