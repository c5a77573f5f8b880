"""What a walkthrough is made of."""

import re
from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass, field
from typing import Any

from stonehenge_nb.engine.rulebook import Rule
from stonehenge_nb.engine.state import State

# (state before, a legal move, state after) → why it misses the goal, or None if it will do.
Judge = Callable[[Any, Any, Any], str | None]


def any_move(before: State, move: object, after: State) -> None:
    """The judge of a task with no wrong answer."""


@dataclass(frozen=True)
class Task:
    """One move for the learner to find."""

    goal: str  # as an order
    solution: str  # a move that meets it, shown as the last hint
    hints: tuple[str, ...] = ()
    judge: Judge | str = any_move  # text means: only the solution will do, and this says why


def id_from(title: str) -> str:
    return re.sub(r"\W+", "-", title.casefold()).strip("-") or title


@dataclass(frozen=True)
class Step:
    title: str
    position: State
    text: str = ""
    _: KW_ONLY
    id: str = ""  # what browsers keep progress by, so that the title is free to change
    teaches: tuple[Rule, ...] = ()
    marks: tuple[str, ...] = ()  # names of places or panel items in the game's scene
    shades: Mapping[str, Any] = field(default_factory=dict, hash=False)  # a number by place
    legend: str = ""  # what those numbers are
    format: str = ""  # how they are written
    # The learner's tasks, between the moves of chance and of other seats as text.
    script: tuple[Task | str, ...] = ()
    success: str | Callable[[Any], str] = ""  # or a function of the final state
    seat: int = 0

    def __post_init__(self) -> None:
        object.__setattr__(self, "id", self.id or id_from(str(self.title)))

    def check(self) -> None:
        """Nothing here, as our tests rehearse ours. `sh.Step` plays itself through."""
