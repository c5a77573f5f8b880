"""What the teacher has added to a class. Each change gives a new record, so it can be undone."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any

from stonehenge_nb.classroom.leading.pacing import Pacing
from stonehenge_nb.classroom.leading.reports import Report, Writeup
from stonehenge_nb.classroom.tallies import Tally

LONGEST_NAME = 40


@dataclass(frozen=True)
class TeacherRecord:
    name: str = ""
    pacing: Pacing = field(default_factory=Pacing)
    entries: tuple[tuple[str, str], ...] = ()  # the tally codes that she added, with labels
    removed: tuple[str, ...] = ()  # the identities of games, and voters of pairs, that she took out
    handed: tuple[Report, ...] = ()  # predictions that came by code
    picked: tuple[Writeup, ...] = ()  # copies, so that no pupil can change what is projected

    @classmethod
    def read(cls, saved: dict[str, Any]) -> TeacherRecord:
        record = cls(**saved)
        return cls(
            str(record.name),
            Pacing(),  # the server keeps it apart
            tuple((str(code), str(label)) for code, label in record.entries),
            tuple(record.removed),
            tuple(map(Report.read, saved.get("handed", ()))),
            tuple(map(Writeup.read, saved.get("picked", ()))),
        )

    def named(self, name: str) -> TeacherRecord:
        return replace(self, name=" ".join(name.split())[:LONGEST_NAME])

    def adding(self, tallies: Iterable[Tally]) -> TeacherRecord:
        added = list(tallies)
        back = {tally.identity for tally in added}
        return replace(
            self,
            entries=(*self.entries, *((tally.code, tally.pair) for tally in added)),
            removed=tuple(identity for identity in self.removed if identity not in back),
        )

    def with_reports(self, reports: Iterable[Report]) -> TeacherRecord:
        """A pair's first answer to a question stands."""
        by_voter = {report.voter: report for report in self.handed}
        for report in reports:
            earlier = by_voter.get(report.voter, report)
            by_voter[report.voter] = replace(report, answers=report.answers | earlier.answers)
        return replace(self, handed=tuple(by_voter.values()))

    def toggling(self, voter: str) -> TeacherRecord:
        """Take a pair out, with their games and answers, or put them back."""
        if voter in self.removed:
            return replace(self, removed=tuple(each for each in self.removed if each != voter))
        picked = tuple(each for each in self.picked if each.voter != voter)
        return replace(self, removed=(*self.removed, voter), picked=picked)

    def afresh(self) -> TeacherRecord:
        return TeacherRecord(self.name, Pacing.beginning(self.pacing.steps, self.pacing.round + 1))
