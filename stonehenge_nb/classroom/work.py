"""A pair's work at one sitting of the first lesson, as their browser keeps it."""

from __future__ import annotations

import secrets
import time
from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from stonehenge_nb.classroom import stored
from stonehenge_nb.classroom.experiments import Counts
from stonehenge_nb.classroom.first_lesson.activities import Task
from stonehenge_nb.classroom.first_lesson.designs import Trial
from stonehenge_nb.classroom.first_lesson.steps import CORE, STEPS, in_order
from stonehenge_nb.classroom.leading.reports import Report, name_for
from stonehenge_nb.classroom.setups import Setup
from stonehenge_nb.classroom.tallies import Tally, read_code

LONGEST_NOTE = 1000
SIMULATED = ("games", "faces", "spaces", "lengths")  # the counts of the computer's games


@dataclass
class Work:
    """The work for one class, or for one set-up where there is no class."""

    slug: str
    class_code: str = ""
    voter: str = field(default_factory=lambda: secrets.token_hex(8))
    name: str = ""  # made up, by the class's server
    round: int = 0  # how often the class had been reset when this sheet joined it
    steps: tuple[str, ...] = CORE
    step: str = ""
    answers: dict[str, int] = field(default_factory=dict)
    opened: list[str] = field(default_factory=list)  # steps
    revealed: list[str] = field(default_factory=list)  # steps
    notes: dict[str, str] = field(default_factory=dict)
    is_helped: bool = True  # the computer places their stones
    record: str = ""  # the game in hand
    codes: list[str] = field(default_factory=list)  # every game, that one included
    counts: dict[str, Counter[int]] = field(default_factory=dict)  # by experiment and outcome
    design: str = ""
    trials: list[Trial] = field(default_factory=list)
    used: float = field(default_factory=lambda: time.time())  # when it was last worked on

    @classmethod
    def read(cls, saved: dict[str, Any], format: int = 3) -> Work:
        work = stored.read(cls, saved)
        work.steps = in_order(work.steps)
        in_order([*work.steps, *work.opened, *filter(None, [work.step])])
        _ = int(work.voter, 16), work.setup, work.tallies
        _ = [trial.words(work.setup) for trial in work.trials]
        if format == 1 and work.is_blank:
            work.step = ""
        elif format == 1:  # it had one lesson of all the steps, two of which have been split
            split = {"play": "tally", "due": "streaks"}
            work.steps = tuple(STEPS)
            work.revealed += [split[step] for step in work.revealed if step in split]
        return work

    @property
    def setup(self) -> Setup:
        return Setup.from_slug(self.slug)

    @property
    def tallies(self) -> list[Tally]:
        return [read_code(code, self.setup) for code in self.codes]

    @property
    def title(self) -> str:
        return self.name or name_for(self.voter)

    @property
    def report(self) -> Report:
        # Only a step that has been opened is worked out, as one of them takes a simulation.
        tried = {step for step in self.opened if not self.task(step)}
        return Report(
            *(self.voter, self.title, self.step),
            *(dict(self.answers), tuple(sorted({*tried, *self.revealed})), dict(self.notes)),
            *(tuple(self.trials), tuple(self.codes)),
            active=self.used,
        )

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

    def task(self, step: str) -> Task | None:
        """The first instruction that has not been met."""
        tasks = STEPS[step].activity(self.setup).tasks
        return next((task for task in tasks if self._ran(task.experiment) < task.times), None)

    def _ran(self, experiment: str) -> int:
        if experiment == "played":
            return sum(each.is_real or each.winner is not None for each in self.tallies)
        return len(self.trials) if experiment == "designs" else self.seen(experiment).total()

    def keep(self, tally: Tally) -> None:
        """Add a game, or bring it up to date."""
        codes = {each.identity: each.code for each in self.tallies}
        self.codes = list((codes | {tally.identity: tally.code}).values())

    def seen(self, experiment: str) -> Counter[int]:
        return self.counts.get(experiment) or Counter()

    def note(self, experiment: str, outcomes: list[int] | Counter[int]) -> Counter[int]:
        """Count more outcomes, and return all so far."""
        self.counts[experiment] = self.seen(experiment) + Counter(outcomes)
        return self.counts[experiment]

    @property
    def simulated(self) -> Counts:
        games, *counted = map(self.seen, SIMULATED)
        return Counts(games[0], *counted)

    def add_simulated(self, more: Counts) -> None:
        counted = Counter({0: more.games}), more.faces, more.spaces, more.lengths
        for name, outcomes in zip(SIMULATED, counted):
            self.note(name, outcomes)
