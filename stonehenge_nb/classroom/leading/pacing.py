"""Where the teacher has her class. Every pair's page follows it."""

from __future__ import annotations

import time
from dataclasses import dataclass, replace
from typing import Any

from stonehenge_nb.classroom.first_lesson.steps import STEPS, in_order
from stonehenge_nb.classroom.stored import require_like, with_tuples

ASKED, VOTES_SHOWN, ANSWER_SHOWN = range(3)


@dataclass(frozen=True)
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

    @classmethod
    def beginning(cls, steps: tuple[str, ...], round: int = 0) -> Pacing:
        return cls(steps, steps[:1], steps[0], is_self_paced=False, round=round, since=time.time())

    @classmethod
    def read(cls, saved: dict[str, Any]) -> Pacing:
        pacing = cls(**with_tuples(saved))
        require_like(pacing, cls())
        if not {pacing.focus} <= set(pacing.held) <= set(in_order(pacing.steps)):
            raise ValueError("the class is held outside its steps")
        return pacing

    def stage(self, step: str) -> int:
        return ANSWER_SHOWN if step in self.answers_shown else int(step in self.votes_shown)

    def at(self, step: str) -> Pacing:
        """Project a step. If pairs cannot open it yet, they are all taken there."""
        if step not in self.steps:
            return self
        held = self.held if step in self.held else (step,)
        return replace(self, held=held, focus=step, since=time.time())

    def holding(self, first: str, last: str, *, is_self_paced: bool) -> Pacing:
        if not {first, last} <= set(self.steps):
            return self
        low, high = sorted(map(self.steps.index, (first, last)))
        held = self.steps[low : high + 1]
        pacing = replace(self, held=held, is_self_paced=is_self_paced)
        return pacing if self.focus in held else pacing.at(held[0])

    def pausing(self, is_paused: bool) -> Pacing:
        return replace(self, is_paused=is_paused, since=self.since if is_paused else time.time())

    def showing(self, step: str, stage: int) -> Pacing:
        def with_step(steps: tuple[str, ...], is_in: bool) -> tuple[str, ...]:
            return tuple(each for each in STEPS if (is_in if each == step else each in steps))

        return replace(
            self,
            votes_shown=with_step(self.votes_shown, stage >= VOTES_SHOWN),
            answers_shown=with_step(self.answers_shown, stage >= ANSWER_SHOWN),
        )

    def with_steps(self, steps: tuple[str, ...]) -> Pacing:
        kept = [step for step in self.held if step in steps] or [steps[0]]
        pacing = replace(self, steps=steps)
        return pacing.holding(kept[0], kept[-1], is_self_paced=self.is_self_paced)
