"""What pupils do in one step: predict, try, explain, and then see the answer."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from stonehenge_nb.classroom.questions import Question, Slip
from stonehenge_nb.classroom.setups import Setup
from stonehenge_nb.probability import Track


class Task(NamedTuple):
    """One instruction. It is met once an experiment has been run this many times."""

    words: str
    experiment: str
    times: int = 1


class Writing(NamedTuple):
    """A question to answer in their own words."""

    prompt: str
    starter: str
    good: str


@dataclass(frozen=True)
class Activity:
    question: Question | None  # answered before anything is shown
    tasks: tuple[Task, ...] = ()
    writing: Writing | None = None
    support: str = ""
    stretch: str = ""  # for quick pairs
    stretch_answer: Callable[[], str] = str  # only the key needs it, and it may take a simulation
    slip: Slip | None = None  # for a step with no question

    @property
    def slips(self) -> list[Slip]:
        return [slip for slip in (self.slip, self.question and self.question.slip) if slip]


Maker = Callable[[Setup, Track], Activity]
