"""What a pair tells the teacher, live or as a code, and the made-up name that it goes under."""

from __future__ import annotations

from collections.abc import Container, Iterator
from dataclasses import dataclass, field
from itertools import count
from typing import NamedTuple
from zlib import crc32

from stonehenge_nb.classroom import codes
from stonehenge_nb.classroom.first_lesson.designs import Trial
from stonehenge_nb.classroom.first_lesson.steps import STEPS
from stonehenge_nb.classroom.leading.pacing import Pacing
from stonehenge_nb.classroom.setups import Setup
from stonehenge_nb.classroom.tallies import PREDICTIONS_FORM, SHORTEST_CODE, read_code

_LOOKS = """Amber Azure Bold Brave Bright Bronze Calm Cheery Clever Copper Coral Cosmic Crimson
Daring Eager Emerald Gentle Golden Happy Hazel Indigo Jade Jolly Keen Kind Lilac Lively Lucky Lunar
Merry Mighty Misty Nimble Noble Olive Plucky Quick Rapid Royal Ruby Scarlet Silver Snowy Solar Sunny
Swift Violet"""
_ANIMALS = """Badgers Bears Bees Bison Cheetahs Condors Cranes Dolphins Doves Dragons Eagles
Falcons Finches Foxes Gazelles Geckos Hares Hawks Hedgehogs Herons Jaguars Kestrels Kiwis Koalas
Larks Lemurs Leopards Lions Llamas Meerkats Ocelots Orcas Otters Owls Pandas Panthers Parrots
Penguins Puffins Pumas Ravens Robins Seals Sparrows Swans Tigers Toucans Wolves"""
LOOKS, ANIMALS = _LOOKS.split(), _ANIMALS.split()

# A stored format. The code is one number: its form (among a tally code's 16), the set-up's
# fingerprint, the pair's mark, and for each question 0 or one more than their choice.
_FORMS, _PRINTS, _MARK_DIGITS = 16, 2**12, 5
CHOICES = {  # question → its step, and how many choices it has
    "even": ("tally", 2),
    "size": ("pool", 4),
    "due": ("due", 3),
    "exit": ("exit", 3),
    "mixed": ("streaks", 2),
    "mean": ("lengths", 3),
    "scale": ("start", 5),
    "here": ("next", 3),
    "totals": ("two", 3),
}
_SIZES = (_FORMS, _PRINTS, 16**_MARK_DIGITS, *(choices + 1 for _, choices in CHOICES.values()))
_DESIGNS = 3  # the latest are listed among a pair's answers


class Writeup(NamedTuple):
    """What a pair wrote or designed in one step, as it stood at one moment."""

    voter: str
    step: str
    name: str
    note: str
    trial: Trial | None

    @property
    def stamp(self) -> int:
        """Changes when the pair changes their work."""
        return crc32(ascii(self).encode())


class Answer(NamedTuple):
    step: str
    question: str
    said: str = ""
    is_right: bool | None = None  # None where nothing can mark it


@dataclass
class Report:
    voter: str
    name: str = ""
    step: str = ""  # empty if the report came by code
    answers: dict[str, int] = field(default_factory=dict)  # −1 where a reset struck one out
    tried: tuple[str, ...] = ()  # steps whose instructions are all met
    notes: dict[str, str] = field(default_factory=dict)
    trials: tuple[Trial, ...] = ()
    codes: tuple[str, ...] = ()
    wants_help: bool = False
    is_unsaved: bool = False  # their browser will not keep their work
    seen: float = field(default=0.0, compare=False)  # when their page was last in sight
    active: float = field(default=0.0, compare=False)  # when they last did anything

    def check(self, setup: Setup) -> None:
        """Raise if a game or a design is damaged, as one from a file or a browser may be."""
        _ = [read_code(code, setup) for code in self.codes]
        _ = [trial.words(setup) for trial in self.trials]

    @property
    def mark(self) -> str:
        """As much of the voter as a code carries."""
        return self.voter[:_MARK_DIGITS]

    def choice(self, question: str) -> int | None:
        chosen = self.answers.get(question, -1)
        return chosen if 0 <= chosen < CHOICES[question][1] else None

    def note(self, step: str) -> str:
        return self.notes.get(step, "").strip()

    def writeup(self, step: str) -> Writeup | None:
        note, trial = self.note(step), self.trials[-1] if step == "design" and self.trials else None
        return Writeup(self.voter, step, self.name, note, trial) if note or trial else None

    def is_done(self, step: str, setup: Setup, pacing: Pacing) -> bool:
        if step not in self.tried:
            return False
        asked = STEPS[step].activity(setup)
        is_unanswered = asked.question and self.choice(asked.question.id) is None
        if is_unanswered and step not in pacing.answers_shown:
            return False
        return not asked.writing or bool(self.note(step))

    def said(self, setup: Setup, steps: tuple[str, ...]) -> Iterator[Answer]:
        """For those steps, and any other in which the pair did something."""
        asked_in = {step for question, (step, _) in CHOICES.items() if question in self.answers}
        worked = {*steps, *asked_in, *self.notes, *["design"] * bool(self.trials)}
        for step in filter(worked.__contains__, STEPS):
            asked = STEPS[step].activity(setup)
            if (question := asked.question) and (at := self.choice(question.id)) is not None:
                yield Answer(step, question.prompt, question.choices[at], at == question.right)
            elif question:
                yield Answer(step, question.prompt)
            for trial in self.trials[-_DESIGNS:] if step == "design" else ():
                yield Answer(step, "A design", trial.words(setup))
            if asked.writing:
                yield Answer(step, asked.writing.prompt, self.note(step))

    def code(self, setup: Setup) -> str:
        values = [PREDICTIONS_FORM, _print(setup), int(self.mark, 16)]
        values += (0 if choice is None else choice + 1 for choice in map(self.choice, CHOICES))
        return codes.spell(codes.pack(zip(values, _SIZES)), SHORTEST_CODE)


def name_for(voter: str, taken: Container[str] = ()) -> str:
    """With no server, the teacher's page gets from a pair's code the name that they see."""
    numbers = count(crc32(voter[:_MARK_DIGITS].encode(errors="replace")))
    names = (f"{LOOKS[n % len(LOOKS)]} {ANIMALS[n % len(ANIMALS)]}" for n in numbers)
    return next(name for name in names if name not in taken)


def _print(setup: Setup) -> int:
    return (setup.fingerprint + setup.goal) % _PRINTS


def take_reports(text: str, setup: Setup) -> tuple[str, list[Report]]:
    """The text without this set-up's prediction codes, and what those say."""
    kept, reports, end = [], [], 0
    for found in codes.find(text):
        (form, fingerprint, mark, *chosen), rest = codes.unpack(codes.read(found[0]) or 0, _SIZES)
        if (form, fingerprint, rest) == (PREDICTIONS_FORM, _print(setup), 0):
            answers = {question: at - 1 for question, at in zip(CHOICES, chosen) if at}
            reports.append(Report(f"{mark:0{_MARK_DIGITS}x}", answers=answers))
            kept.append(text[end : found.start()])
            end = found.end()
    return "".join([*kept, text[end:]]), reports
