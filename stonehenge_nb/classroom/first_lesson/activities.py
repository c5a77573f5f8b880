"""What a step is made of. The screens, the projector and paper all read it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple

from stonehenge_nb.classroom.questions import Slip
from stonehenge_nb.classroom.setups import Setup
from stonehenge_nb.drawing.charts import Figure


class Question(NamedTuple):
    """Ids and the order of choices are stored with pupils' answers, so they stay as they are."""

    id: str
    prompt: str
    choices: tuple[str, ...]
    right: int
    why: str

    @property
    def answer(self) -> str:
        return self.choices[self.right]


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


class Dice(NamedTuple):
    """A picture for pupils who find a question's words hard. None is a die yet to be rolled."""

    faces: Iterable[int | None]
    caption: str = ""
    lit: int = 0


class Boxes(NamedTuple):
    """A table on paper, whose first row and column are headings. Short rows are left blank."""

    heading: Sequence[str | int]
    rows: Sequence[Sequence[str | int]]


OnPaper = Sequence[str | Boxes | Figure]
Whose = Literal["pair", "class", "computer"]


@dataclass(frozen=True)
class Activity:
    """A step, worded and answered for one set-up. What may take a simulation is a function."""

    question: Question | None  # answered before anything is shown
    teacher: str
    slip: Slip
    tasks: tuple[Task, ...] = ()
    writing: Writing | None = None
    dice: Dice | None = None
    support: str = ""
    stretch: str = ""  # for quick pairs
    stretch_answer: Callable[[], str] = str
    projected: tuple[Whose, ...] = ()  # the games that the projector charts
    charted: Literal["faces", "spaces", "lengths"] = "faces"
    worksheet: OnPaper = ()
    key: Callable[[], OnPaper] = tuple


class Step(NamedTuple):
    id: str
    letter: str  # in links: a stored format
    title: str
    minutes: int
    standard: str
    activity: Callable[[Setup], Activity]


def step(
    id: str, letter: str, title: str, minutes: int, standard: str
) -> Callable[[Callable[[Setup], Activity]], Step]:
    return lambda make: Step(id, letter, title, minutes, standard, lru_cache(maxsize=16)(make))
