"""A pair's work at one sitting of the first lesson, as their browser keeps it."""

from __future__ import annotations

import json
import secrets
import time
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from stonehenge_nb.classroom.experiments import NO_GAMES, Counts
from stonehenge_nb.classroom.first_lesson.activities import Activity, Task
from stonehenge_nb.classroom.first_lesson.designs import Trial
from stonehenge_nb.classroom.first_lesson.steps import CORE, STEPS, in_order
from stonehenge_nb.classroom.setups import Setup
from stonehenge_nb.classroom.stored import UNREADABLE, require, require_like
from stonehenge_nb.classroom.tallies import Tally, read_code

LONGEST_NOTE = 1000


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
    used: float = field(default_factory=lambda: time.time())  # when it was last worked on

    @classmethod
    def read(cls, saved: dict[str, Any]) -> Work:
        work = cls(**saved)
        require_like(work, cls(""))
        require(int, work.answers.values())
        require(str, [*work.notes.values(), *work.revealed])
        work.trials = [Trial.read(trial) for trial in saved.get("trials", ())]
        work.steps = list(in_order(work.steps))
        in_order([*work.steps, *work.opened, *filter(None, [work.step])])
        _ = int(work.voter, 16), work.setup, work.tallies
        _ = [work.seen(name).total() for name in work.counts]
        return work

    @property
    def setup(self) -> Setup:
        return Setup.from_slug(self.slug)

    @property
    def tallies(self) -> list[Tally]:
        return [read_code(code, self.setup) for code in self.codes]

    @property
    def is_blank(self) -> bool:
        return not (self.answers or self.codes or self.trials or any(self.notes.values()))

    @property
    def is_unused(self) -> bool:
        """Nothing on it, and no class that knows of it."""
        return self.is_blank and not self.class_code

    def can_join(self, clean: Work) -> bool:
        """Whether this sheet can stand in for a clean one."""
        is_in = (self.class_code, self.round) == (clean.class_code, clean.round)
        return self.slug == clean.slug and (is_in or not self.class_code)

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


def older_sheets(text: str) -> Iterator[Work]:
    """The sound ones of formats 1 and 2, which had all of a browser's sheets in one text."""
    saved = json.loads(text)
    if saved["format"] > 2:
        raise ValueError("a later format")
    for number, sheet in enumerate(saved["sheets"]):
        with suppress(*UNREADABLE):
            work = Work.read({**sheet, "used": number})  # keeps their order
            yield _with_every_step(work) if saved["format"] == 1 else work


def _with_every_step(work: Work) -> Work:
    """Format 1 had one lesson of all the steps, and two of its steps have been split."""
    if work.is_blank:
        work.step = ""
        return work
    parts = {"play": "tally", "due": "streaks"}
    work.steps = list(STEPS)
    work.revealed += [parts[step] for step in work.revealed if step in parts]
    return work
