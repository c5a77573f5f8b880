"""The steps, and a plan: those that a teacher has ticked, for her set-up."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import NamedTuple

from stonehenge_nb.classroom.setups import Setup
from stonehenge_nb.engine.errors import InvalidSetup, quoted


class Step(NamedTuple):
    id: str
    letter: str  # in links: a stored format
    title: str
    minutes: int
    standard: str
    teacher: str


_STEPS = (
    Step(
        *("play", "a", "Play", 10, "7.SP.C.6"),
        "Pairs play, and quick pairs play again. Stop them on time: unfinished games count.",
    ),
    Step(
        *("tally", "b", "A few rolls", 5, "7.SP.C.7"),
        "Compare pairs' charts. Ask which face was lucky, and whether it was for everybody.",
    ),
    Step(
        *("pool", "c", "Many rolls", 8, "7.SP.C.6"),
        "Ask whether they would trust one pair or the class. Project two sentences, and have "
        "the class improve them.",
    ),
    Step(
        *("due", "d", "Is it due?", 7, "7.SP.C.7"),
        "Show the votes, and let the two sides argue before they test it. Sum up: results even "
        "out because early luck is swamped, not paid back.",
    ),
    Step(
        *("streaks", "e", "Streaks", 5, "7.SP.C.8c"),
        "Have one pupil call out 20 made-up rolls. Did they dare to make a streak?",
    ),
    Step(
        *("lengths", "f", "How long?", 5, "7.SP.C.6"),
        "Find the shortest and longest games, and who is at the mean.",
    ),
    Step(
        *("start", "g", "How likely?", 5, "7.SP.C.5"),
        "Draw the 0–1 scale, and ask for an event at each end.",
    ),
    Step(
        *("next", "h", "One roll", 10, "7.SP.C.7"),
        "Pairs roll from two spaces, then round the track. Sum up: one roll can depend on "
        "where you stand, and the long run does not.",
    ),
    Step(
        *("two", "i", "Two rolls", 10, "7.SP.C.8a–b"),
        "Pairs roll into the grid. Have them find every square that makes 7, and then 12.",
    ),
    Step(
        *("design", "j", "Design", 10, "7.SP.C.8c"),
        "Pairs change one thing, predict, and choose how many games to run. Ask why 100 games "
        "are often too close to call. Project the best designs.",
    ),
    Step(
        *("exit", "k", "Sum up", 5, "7.SP.C.6"),
        "Pairs answer without help. Read their sentences to see who has the idea.",
    ),
)
STEPS = {step.id: step for step in _STEPS}
CORE = ("play", "tally", "pool", "due", "exit")
FOLLOW_UP = ("start", "next", "two", "design")
EXTENSIONS = ("streaks", "lengths")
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
