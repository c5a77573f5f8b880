"""Where the teacher has her class. Every pair's page follows it."""

from __future__ import annotations

import time
from dataclasses import dataclass

from stonehenge_nb.classroom.first_lesson.steps import STEPS, in_order


@dataclass
class Pacing:
    """The defaults are those of a class of format 1, which nobody steered."""

    steps: tuple[str, ...] = tuple(STEPS)
    held: tuple[str, ...] = tuple(STEPS)  # the run of steps that pairs can open
    focus: str = next(iter(STEPS))  # on the projector, and where a late pair lands
    is_paused: bool = False
    is_self_paced: bool = True  # pairs show each answer themselves
    votes_shown: tuple[str, ...] = ()
    answers_shown: tuple[str, ...] = ()
    round: int = 0  # how often the class has been reset
    since: float = 0.0  # when the class came to its step, or went on after a pause

    def __post_init__(self) -> None:
        if not {self.focus} <= set(self.held) <= set(in_order(self.steps)):
            raise ValueError("the class is held outside its steps")

    @classmethod
    def beginning(cls, steps: tuple[str, ...], round: int = 0) -> Pacing:
        return cls(steps, steps[:1], steps[0], is_self_paced=False, round=round, since=time.time())

    def go_to(self, step: str) -> None:
        """Project a step. If pairs cannot open it yet, they are all taken there."""
        if step in self.steps:
            self.held = self.held if step in self.held else (step,)
            self.focus, self.since = step, time.time()

    def hold(self, *ends: str) -> None:
        """Open the run of steps that takes in these, or else the first step."""
        places = [at for at, step in enumerate(self.steps) if step in ends] or [0]
        self.held = self.steps[places[0] : places[-1] + 1]
        if self.focus not in self.held:
            self.go_to(self.held[0])

    def pause(self, is_paused: bool) -> None:
        self.is_paused, self.since = is_paused, self.since if is_paused else time.time()

    def show(self, step: str, votes: bool, answer: bool) -> None:
        self.votes_shown = (*(s for s in self.votes_shown if s != step), *[step] * votes)
        self.answers_shown = (*(s for s in self.answers_shown if s != step), *[step] * answer)
