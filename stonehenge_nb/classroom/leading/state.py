"""A class at one moment: the teacher's record and the pairs' reports, put together."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property

from stonehenge_nb.classroom.first_lesson import activity
from stonehenge_nb.classroom.leading.names import name_for
from stonehenge_nb.classroom.leading.pacing import Pacing
from stonehenge_nb.classroom.leading.record import TeacherRecord
from stonehenge_nb.classroom.leading.reports import Report, Writeup
from stonehenge_nb.classroom.setups import Setup
from stonehenge_nb.classroom.tallies import MOST_TALLIES, InvalidTally, Tally, read_code, records
from stonehenge_nb.engine.errors import StonehengeError

MOST_PAIRS = 200
GONE_SECONDS, STUCK_SECONDS = 20, 120


class ClassError(StonehengeError):
    """A class that does not exist or is full, or a change that only its teacher may make."""


class PairStatus(StrEnum):
    """How a pair is doing on one step."""

    NOT_BEGUN = "not begun"
    WORKING = "working"
    STUCK = "stuck"
    DONE = "done"
    WRONG = "wrong"


@dataclass(frozen=True)
class ClassState:
    setup: Setup
    record: TeacherRecord
    live: tuple[Report, ...] = ()

    @property
    def pacing(self) -> Pacing:
        return self.record.pacing

    @cached_property
    def all_pairs(self) -> list[Report]:
        """Each has the name that it sees. One that joined, and also gave a code, counts once."""
        handed = {report.voter: report for report in self.record.handed}
        pairs = [
            replace(own, answers=handed.pop(own.mark, own).answers | own.answers)
            for own in self.live
        ]
        pairs += handed.values()
        named = Counter(pair.name for pair in pairs)
        for at, pair in enumerate(pairs):
            if not pair.name:
                named[name := name_for(pair.mark)] += 1
                pairs[at] = replace(pair, name=name + f" {named[name]}" * (named[name] > 1))
        return pairs

    @cached_property
    def pairs(self) -> list[Report]:
        return [pair for pair in self.all_pairs if pair.voter not in self.record.removed]

    @cached_property
    def by_identity(self) -> dict[str, Tally]:
        """A game counts once, as far as it has been played."""
        sent = [(code, pair.name) for pair in self.pairs for code in pair.codes]
        games: dict[str, Tally] = {}
        removed = set(self.record.removed)
        for code, label in (*self.record.entries, *sent):
            tally = read_code(code, self.setup).named(label)
            if tally.identity not in removed and _is_news(tally, games):
                games[tally.identity] = tally
        return games

    @property
    def tallies(self) -> list[Tally]:
        return list(self.by_identity.values())

    def records(self) -> list[dict[str, object]]:
        return records(self.tallies)

    def votes(self, question: str) -> Counter[int]:
        chosen = (pair.choice(question) for pair in self.pairs)
        return Counter(choice for choice in chosen if choice is not None)

    def is_gone(self, pair: Report, now: float) -> bool:
        return bool(pair.step) and now - pair.seen > GONE_SECONDS

    def status(self, pair: Report, step: str, now: float) -> PairStatus:
        question, is_here = activity(step, self.setup).question, pair.step == step
        choice = pair.choice(question.id) if question else None
        is_done = pair.is_done(step, self.setup, self.pacing)
        is_idle = now - max(pair.active, self.pacing.since) > STUCK_SECONDS
        is_stuck = pair.wants_help or (is_idle and not (is_done or self.pacing.is_paused))
        if is_here and is_stuck and not self.is_gone(pair, now):
            return PairStatus.STUCK
        if question and choice not in (None, question.right):
            return PairStatus.WRONG
        if is_done or (choice is not None and not pair.step):
            return PairStatus.DONE
        return PairStatus.WORKING if is_here or choice is not None else PairStatus.NOT_BEGUN

    def writeups(self, step: str) -> list[Writeup]:
        """Each pair's work: as it is projected, if it is, and then as it now stands."""
        kept = [writeup for writeup in self.record.picked if writeup.step == step]
        return [
            writeup
            for pair in self.pairs
            for writeup in dict.fromkeys(
                [*(each for each in kept if each.voter == pair.voter), pair.writeup(step)]
            )
            if writeup
        ]

    def picking(self, stamp: str) -> TeacherRecord:
        """Put on the projector just what the teacher saw, or take it off."""
        picked = self.record.picked
        writeups = (writeup for step in self.pacing.steps for writeup in self.writeups(step))
        if not (writeup := next((each for each in writeups if each.stamp == stamp), None)):
            raise ClassError("That pair has just changed their work. Read it again first.")
        others = tuple(each for each in picked if each[:2] != writeup[:2])
        return replace(self.record, picked=others if writeup in picked else (*others, writeup))

    def includes(self, other: ClassState) -> bool:
        """Whether `other` is this class at the same or an earlier moment."""
        if (other.setup, other.pacing.round) != (self.setup, self.pacing.round):
            return False
        ours = {pair.voter: pair for pair in self.all_pairs}
        return (
            set(other.record.entries) <= set(self.record.entries)
            and set(other.record.removed) <= set(self.record.removed)
            and all(
                (own := ours.get(pair.voter))
                and pair.active <= own.active
                and pair.answers.items() <= own.answers.items()
                for pair in other.all_pairs
            )
        )

    def news(self, tallies: Iterable[Tally]) -> list[Tally]:
        """Those that the class lacks, or has less of."""
        games, changed = dict(self.by_identity), {}
        for tally in tallies:
            if tally.setup != self.setup:
                raise InvalidTally(f"That game cannot pool here: this class has {self.setup}.")
            if _is_news(tally, games):
                games[tally.identity] = changed[tally.identity] = tally
        return list(changed.values())

    def adding(self, tallies: Iterable[Tally], reports: Iterable[Report] = ()) -> TeacherRecord:
        """The record with all of these, unless the class would be too full."""
        news = self.news(tallies)
        record = (
            self._without({tally.identity for tally in news}).adding(news).with_reports(reports)
        )
        replace(self, record=record).require_room()
        return record

    def removing(self, identity: str) -> TeacherRecord:
        record = self._without({identity})
        return replace(record, removed=(*record.removed, identity))

    def editing(self, identity: str, tally: Tally) -> TeacherRecord:
        if tally.identity != identity and tally.identity in self.by_identity:
            raise ClassError("The class already has that very game. Remove this one instead.")
        return self.removing(identity).adding([tally])

    def require_room(self) -> None:
        if len(self.by_identity) > MOST_TALLIES:
            raise ClassError(f"A class can hold {MOST_TALLIES} games. Nothing was added.")
        if len(self.pairs) > MOST_PAIRS:
            raise ClassError(f"A class can hold {MOST_PAIRS} pairs. Nothing was added.")

    def _without(self, identities: set[str]) -> TeacherRecord:
        def kept() -> Iterator[tuple[str, str]]:
            for code, label in self.record.entries:
                if read_code(code, self.setup).identity not in identities:
                    yield code, label

        return replace(self.record, entries=tuple(kept()))


def _is_news(tally: Tally, games: dict[str, Tally]) -> bool:
    known = games.get(tally.identity)
    return known is None or tally.progress > known.progress
