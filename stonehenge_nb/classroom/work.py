"""A pair's work on the first lesson, as their browser keeps it."""

from __future__ import annotations

import json
import secrets
from collections import Counter
from collections.abc import Iterable
from dataclasses import asdict, dataclass, field
from typing import Any

from stonehenge_nb.classroom.experiments import NO_GAMES, Counts
from stonehenge_nb.classroom.first_lesson.activities import Activity, Task
from stonehenge_nb.classroom.first_lesson.designs import Trial
from stonehenge_nb.classroom.first_lesson.steps import CORE, STEPS, Plan, in_order
from stonehenge_nb.classroom.setups import Setup
from stonehenge_nb.classroom.tallies import Tally, read_code
from stonehenge_nb.engine.errors import StonehengeError

FORMAT = 2
LONGEST_NOTE = 1000
_MOST_SHEETS = 12


class UnreadableWork(StonehengeError):
    """Stored answers that are damaged, or from a later version."""


@dataclass
class Work:
    """The work for one class, or for one set-up where there is no class."""

    slug: str
    class_code: str = ""
    voter: str = field(default_factory=lambda: secrets.token_hex(8))
    name: str = ""  # made up, by the class's server
    round: int = 0  # how often the class had been reset when this sheet joined it
    steps: list[str] = field(default_factory=lambda: list(CORE))
    step: str = ""
    answers: dict[str, int] = field(default_factory=dict)
    opened: list[str] = field(default_factory=list)  # steps
    revealed: list[str] = field(default_factory=list)  # steps
    notes: dict[str, str] = field(default_factory=dict)
    is_helped: bool = True  # the computer places their stones
    record: str = ""  # the game in hand
    codes: list[str] = field(default_factory=list)  # every game, that one included
    counts: dict[str, dict[str, int]] = field(default_factory=dict)  # by experiment and outcome
    design: str = ""
    trials: list[Trial] = field(default_factory=list)

    @property
    def setup(self) -> Setup:
        return Setup.from_slug(self.slug)

    @property
    def tallies(self) -> list[Tally]:
        return [read_code(code, self.setup) for code in self.codes]

    @property
    def is_blank(self) -> bool:
        return not (self.answers or self.codes or self.trials or any(self.notes.values()))

    def task(self, asked: Activity) -> Task | None:
        """The first instruction that has not been met."""
        return next((task for task in asked.tasks if self._ran(task.experiment) < task.times), None)

    def _ran(self, experiment: str) -> int:
        if experiment == "played":
            return sum(each.is_real or each.winner is not None for each in self.tallies)
        return len(self.trials) if experiment == "designs" else self.seen(experiment).total()

    def keep(self, tally: Tally) -> None:
        """Add a game, or bring it up to date."""
        codes = {each.identity: each.code for each in self.tallies}
        self.codes = list((codes | {tally.identity: tally.code}).values())

    def seen(self, experiment: str) -> Counter[int]:
        return Counter({int(key): n for key, n in self.counts.get(experiment, {}).items()})

    def note(self, experiment: str, outcomes: Iterable[int]) -> None:
        """Count more outcomes, given one by one or as {outcome: how many}."""
        seen = self.seen(experiment)
        seen.update(outcomes)
        self.counts[experiment] = {str(outcome): n for outcome, n in seen.items()}

    @property
    def simulated(self) -> Counts:
        if not (games := self.seen("games")[0]):
            return NO_GAMES
        return Counts(games, self.seen("faces"), self.seen("spaces"), self.seen("lengths"))

    def add_simulated(self, more: Counts) -> None:
        self.note("games", {0: more.games})
        for name in ("faces", "spaces", "lengths"):
            self.note(name, getattr(more, name))


@dataclass
class Folder:
    """All that one browser holds, the work in hand last. A new class starts on a clean sheet."""

    sheets: list[Work] = field(default_factory=lambda: [Work(Setup.read().slug)])

    @property
    def work(self) -> Work:
        return self.sheets[-1]

    def sheet_for(self, setup: Setup, class_code: str = "", round: int = 0) -> Work | None:
        """The work that joining would bring up. What was begun outside any class comes along."""
        alike = [sheet for sheet in reversed(self.sheets) if sheet.slug == setup.slug]
        own = (each for each in alike if (each.class_code, each.round) == (class_code, round))
        return next(own, None) or next((each for each in alike if not each.class_code), None)

    def turn_to(self, plan: Plan, class_code: str = "", round: int = 0) -> None:
        sheet = self.sheet_for(plan.setup, class_code, round) or Work(plan.setup.slug)
        sheet.class_code, sheet.round, sheet.steps = class_code, round, list(plan.steps)
        kept = (each for each in self.sheets if each is not sheet and not each.is_blank)
        self.sheets = [*kept, sheet][-_MOST_SHEETS:]

    def cleared(self) -> Folder:
        """For the next pupil, who is still in the same class."""
        work = self.work
        return Folder([Work(work.slug, work.class_code, round=work.round, steps=work.steps)])

    def to_json(self) -> str:
        return json.dumps({"format": FORMAT, "sheets": [asdict(sheet) for sheet in self.sheets]})

    @classmethod
    def from_json(cls, text: str) -> Folder:
        try:
            saved = json.loads(text)
            if is_newer := saved["format"] > FORMAT:
                sheets = []
            else:
                sheets = [_read_sheet(sheet) for sheet in saved["sheets"]]
                if saved["format"] == 1:
                    sheets = list(map(_with_every_step, sheets))
        except (ValueError, TypeError, KeyError, AttributeError):
            is_newer, sheets = False, []
        if not sheets:
            cause = "are from a later version" if is_newer else "are damaged"
            raise UnreadableWork(f"The answers saved in this browser {cause}.")
        return cls(sheets)


def _read_sheet(saved: dict[str, Any]) -> Work:
    work, blank = Work(**saved), Work("")
    if any(type(value) is not type(getattr(blank, name)) for name, value in saved.items()):
        raise TypeError("a field has the wrong type")
    work.trials = [Trial(*trial) for trial in work.trials]
    work.answers = {question: int(choice) for question, choice in work.answers.items()}
    work.steps = list(in_order(work.steps))
    _ = (
        int(work.voter, 16),
        work.setup,
        work.tallies,
        [work.seen(name).total() for name in work.counts],
    )
    return work


def _with_every_step(work: Work) -> Work:
    """Format 1 had one lesson of all the steps, and two of its steps have been split."""
    if work.is_blank:
        work.step = ""
        return work
    parts = {"play": "tally", "due": "streaks"}
    work.steps = list(STEPS)
    work.revealed += [parts[step] for step in work.revealed if step in parts]
    return work
