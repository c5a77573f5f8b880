"""What a reading found, and the gathering of it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from stonehenge_nb.classroom.setups import Setup
from stonehenge_nb.classroom.tallies import MOST_TALLIES, InvalidTally, Tally, records
from stonehenge_nb.engine.errors import StonehengeError


class ColumnUse(NamedTuple):
    letter: str
    heading: str
    sample: Sequence[str]
    role: str  # "" if it was not used


@dataclass
class Reading:
    tallies: list[Tally] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)  # what may be a tally, but is not counted
    left_out: list[str] = field(default_factory=list)  # what is plainly none: titles, totals, notes
    shape: str = ""
    columns: list[ColumnUse] = field(default_factory=list, repr=False)
    candidates: list[str] = field(default_factory=list, repr=False)  # the shapes that fit

    def __copy__(self) -> Reading:
        return deepcopy(self)

    def records(self) -> list[dict[str, object]]:
        """A flat dict for each tally, for pandas or polars."""
        return records(self.tallies)


class Gathering:
    """Fills a reading, so that one bad row stops no other."""

    def __init__(self, setup: Setup, chosen: Mapping[str, str]) -> None:
        self.setup, self.reading = setup, Reading()
        self.chosen = chosen  # the roles that the teacher gave to columns, by letter
        self._unnamed = Counter[Tally]()
        self._seen: dict[str, int] = {}  # where each identity is among the tallies
        self._places = 0

    @contextmanager
    def at(self, place: object) -> Iterator[None]:
        """A refusal inside this becomes a problem that names the row or column."""
        self._places += 1
        self.expect(self._places)
        try:
            yield
        except StonehengeError as error:
            self.reading.problems.append(f"{place}: {error}")

    def expect(self, tallies: int) -> None:
        if tallies > MOST_TALLIES:
            raise InvalidTally(
                f"That is more than the {MOST_TALLIES} tallies that a class can hold."
            )

    def add(self, place: object, tally: Tally, is_coded: bool = False) -> None:
        if not (tally.pair or is_coded):  # two unnamed rows that match are still two pairs
            self._unnamed[tally] += 1
            tally = replace(tally, serial=self._unnamed[tally] - 1)
        at = self._seen.setdefault(tally.identity, len(self.reading.tallies))
        if at == len(self.reading.tallies):
            self.reading.tallies.append(tally)
        elif tally.progress > self.reading.tallies[at].progress:
            self.reading.tallies[at] = tally
            self.leave_out(place, "This game was sent before it ended too, and counts once.")
        else:
            self.leave_out(place, "It repeats an earlier game.")

    def leave_out(self, place: object, why: str) -> None:
        self.reading.left_out.append(f"{place}: {why}")
