"""A pair's work on the first lesson, as their browser keeps it."""

from __future__ import annotations

import json
import secrets
from collections import Counter
from collections.abc import Iterable
from dataclasses import asdict, dataclass, field
from typing import Any, NamedTuple

from stonehenge_nb.classroom.experiments import NO_GAMES, Counts
from stonehenge_nb.classroom.setups import Setup
from stonehenge_nb.classroom.tallies import Tally, read_code
from stonehenge_nb.errors import StonehengeError

FORMAT = 1
LONGEST_NOTE = 1000
_MOST_SHEETS = 8


class UnreadableWork(StonehengeError):
    """Stored answers that are damaged, or from a later version."""


class Trial(NamedTuple):
    """A design that a pair simulated."""

    slug: str
    predicted: int  # shorter, about the same, longer
    found: int
    mean: float


@dataclass
class Work:
    """The work for one class, or for one set-up where there is no class."""

    slug: str
    class_code: str = ""
    voter: str = field(default_factory=lambda: secrets.token_hex(8))
    step: str = "start"
    answers: dict[str, int] = field(default_factory=dict)
    revealed: list[str] = field(default_factory=list)  # steps
    notes: dict[str, str] = field(default_factory=dict)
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

    def turn_to(self, setup: Setup, class_code: str = "") -> None:
        alike = [sheet for sheet in reversed(self.sheets) if sheet.slug == setup.slug]
        # Work begun before joining comes along.
        wanted = (sheet for code in (class_code, "") for sheet in alike if sheet.class_code == code)
        sheet = next(wanted, None) or Work(setup.slug)
        sheet.class_code = class_code
        self.sheets = [*(each for each in self.sheets if each is not sheet), sheet][-_MOST_SHEETS:]

    def cleared(self) -> Folder:
        """For the next pupil, who is still in the same class."""
        return Folder([Work(self.work.slug, self.work.class_code)])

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
    _ = work.setup, work.tallies, [work.seen(name).total() for name in work.counts]
    return work
