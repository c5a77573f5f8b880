"""The steps, and a plan: those that a teacher has ticked, for her set-up."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import NamedTuple

from stonehenge_nb.classroom.first_lesson import core, further
from stonehenge_nb.classroom.setups import Setup
from stonehenge_nb.engine.errors import InvalidSetup, quoted

TITLE = "What will the die do?"
AGES = "Ages 12–14, no code"
_STEPS = (
    *(core.play, core.tally, core.pool, core.due, further.streaks, further.lengths),
    *(further.scale, further.one_roll, further.two_rolls, further.design, core.sum_up),
)
STEPS = {step.id: step for step in _STEPS}
CORE = ("play", "tally", "pool", "due", "exit")
FOLLOW_UP = ("start", "next", "two", "design")
EXTENSIONS = ("streaks", "lengths")
LATER = (*EXTENSIONS, *FOLLOW_UP)
PARTS = {"Lesson 1": CORE, "Follow-up": FOLLOW_UP, "Extensions": EXTENSIONS}
AIMS = {
    CORE: "A few rolls are uneven, and many settle near the chance, though the die has no memory.",
    FOLLOW_UP: "Find a chance by counting outcomes, and check it by experiment.",
}
STANDARDS = {
    "7.SP.C.5": "place a chance on the scale from 0 to 1",
    "7.SP.C.6": "relative frequency in the long run",
    "7.SP.C.7": "compare a model with data",
    "7.SP.C.8a–b": "two rolls as a grid",
    "7.SP.C.8c": "use a simulation for a compound event",
}


def in_order(steps: Iterable[str]) -> tuple[str, ...]:
    chosen = set(steps)
    if unknown := chosen - set(STEPS):
        raise InvalidSetup(f"There is no step {quoted(min(unknown))}. Try: {', '.join(STEPS)}.")
    if not chosen:
        raise InvalidSetup("Tick at least one step.")
    return tuple(step for step in STEPS if step in chosen)


def minutes(steps: Iterable[str]) -> int:
    return sum(STEPS[step].minutes for step in steps)


class Plan(NamedTuple):
    setup: Setup
    steps: tuple[str, ...] = CORE

    @classmethod
    def from_word(cls, word: str) -> Plan:
        found = re.fullmatch("(.*)-steps(.*)", word, re.IGNORECASE)
        if not found:
            return cls(Setup.from_slug(word))
        by_letter = {step.letter: step.id for step in _STEPS}
        letters = set(found[2].lower())
        if not letters or letters - set(by_letter):
            raise InvalidSetup(f"{quoted(word)} in the link is damaged. Ask for the link again.")
        return cls(Setup.from_slug(found[1]), in_order(map(by_letter.__getitem__, letters)))

    @property
    def word(self) -> str:
        """The set-up and the steps as one word, for a link."""
        letters = "".join(STEPS[step].letter for step in self.steps)
        return self.setup.slug + f"-steps{letters}" * (self.steps != CORE)
