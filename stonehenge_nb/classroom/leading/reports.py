"""What a pair tells the teacher: live, or as a code for their predictions."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple
from zlib import crc32

from stonehenge_nb.classroom import codes
from stonehenge_nb.classroom.first_lesson import activity
from stonehenge_nb.classroom.first_lesson.designs import Trial
from stonehenge_nb.classroom.leading.names import name_for
from stonehenge_nb.classroom.leading.pacing import Pacing
from stonehenge_nb.classroom.setups import Setup
from stonehenge_nb.classroom.stored import require, require_like, with_tuples
from stonehenge_nb.classroom.tallies import PREDICTIONS_FORM, SHORTEST_CODE, read_code
from stonehenge_nb.classroom.work import Work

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


class Writeup(NamedTuple):
    """What a pair wrote or designed in one step, as it stood at one moment."""

    voter: str
    step: str
    name: str
    note: str
    trial: Trial | None

    @classmethod
    def read(cls, saved: list[Any]) -> Writeup:
        writeup = cls(*saved)
        require(str, writeup[:-1])
        return writeup._replace(trial=Trial.read(saved[-1]) if writeup.trial else None)

    @property
    def stamp(self) -> str:
        """Changes when the pair changes their work."""
        return f"{self.voter} {self.step} {crc32(ascii(self).encode())}"


@dataclass(frozen=True)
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

    @classmethod
    def of(cls, work: Work) -> Report:
        # Only a step that has been opened is worked out, as one of them takes a simulation.
        tried = (step for step in work.opened if not work.task(activity(step, work.setup)))
        return cls(
            *(work.voter, name_of(work), work.step),
            *(dict(work.answers), tuple(sorted({*tried, *work.revealed})), dict(work.notes)),
            *(tuple(work.trials), tuple(work.codes)),
            active=work.used,
        )

    @classmethod
    def read(cls, saved: dict[str, Any]) -> Report:
        report = cls(**with_tuples(saved))
        return replace(report, trials=tuple(Trial(*trial) for trial in report.trials))

    def checked(self, setup: Setup) -> Report:
        """Raises if it is damaged, as one from a file or a browser may be."""
        require_like(self, Report(""))
        require(int, self.answers.values())
        require(str, self.notes.values())
        _ = [read_code(code, setup) for code in self.codes]
        _ = [Trial.read(list(trial)) for trial in self.trials]
        return self

    @property
    def mark(self) -> str:
        """As much of the voter as a code carries."""
        return self.voter[:_MARK_DIGITS]

    def choice(self, question: str) -> int | None:
        chosen = self.answers.get(question, -1)
        return chosen if 0 <= chosen < CHOICES[question][1] else None

    def writeup(self, step: str) -> Writeup | None:
        note = self.notes.get(step, "").strip()
        trial = self.trials[-1] if step == "design" and self.trials else None
        return Writeup(self.voter, step, self.name, note, trial) if note or trial else None

    def is_done(self, step: str, setup: Setup, pacing: Pacing) -> bool:
        if step not in self.tried:
            return False
        asked = activity(step, setup)
        is_unanswered = asked.question and self.choice(asked.question.id) is None
        if is_unanswered and step not in pacing.answers_shown:
            return False
        return not asked.writing or bool(self.notes.get(step, "").strip())

    def code(self, setup: Setup) -> str:
        chosen = (self.choice(question) for question in CHOICES)
        values = [PREDICTIONS_FORM, _print(setup), int(self.mark, 16)]
        values += (0 if choice is None else choice + 1 for choice in chosen)
        return codes.spell(codes.pack(zip(values, _SIZES)), SHORTEST_CODE)


def name_of(work: Work) -> str:
    """With no server, the teacher's page gets the same name from the pair's code."""
    return work.name or name_for(work.voter[:_MARK_DIGITS])


def _print(setup: Setup) -> int:
    return (setup.fingerprint + setup.goal) % _PRINTS


def _read_code(text: str, setup: Setup) -> Report | None:
    (form, fingerprint, mark, *chosen), rest = codes.unpack(codes.read(text) or 0, _SIZES)
    if (form, fingerprint, rest) != (PREDICTIONS_FORM, _print(setup), 0):
        return None
    answers = {question: choice - 1 for question, choice in zip(CHOICES, chosen) if choice}
    return Report(f"{mark:0{_MARK_DIGITS}x}", answers=answers)


def take_reports(text: str, setup: Setup) -> tuple[str, list[Report]]:
    """The text without this set-up's prediction codes, and what those say."""
    kept, reports, end = [], [], 0
    for found in codes.find(text):
        if report := _read_code(found[0], setup):
            kept.append(text[end : found.start()])
            reports.append(report)
            end = found.end()
    return "".join([*kept, text[end:]]), reports
