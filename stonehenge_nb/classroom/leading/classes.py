"""A class: what its teacher has added to it, and what its pairs have reported."""

from __future__ import annotations

import secrets
import time
from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple

from stonehenge_nb.classroom.first_lesson.steps import STEPS, Plan
from stonehenge_nb.classroom.leading.pacing import Pacing
from stonehenge_nb.classroom.leading.reports import Report, Writeup, name_for
from stonehenge_nb.classroom.setups import Setup
from stonehenge_nb.classroom.tallies import MOST_TALLIES, InvalidTally, Tally, read_code
from stonehenge_nb.engine.errors import StonehengeError

MOST_PAIRS = 200
LONGEST_NAME = 40
GONE_SECONDS, STUCK_SECONDS = 20, 120

Status = Literal["not begun", "working", "stuck", "done", "wrong"]


class ClassError(StonehengeError):
    """A class that does not exist or is full, or a change that only its teacher may make."""


class Entry(NamedTuple):
    code: str
    label: str


@dataclass
class Class:
    setup: Setup
    name: str = ""
    pacing: Pacing = field(default_factory=Pacing)
    entries: tuple[Entry, ...] = ()  # the games that she added
    removed: tuple[str, ...] = ()  # the identities of games, and voters of pairs, that she took out
    handed: tuple[Report, ...] = ()  # predictions that came by code
    picked: tuple[Writeup, ...] = ()  # copies, so that no pupil can change what is projected
    live: tuple[Report, ...] = ()  # the pairs who joined on a server
    code: str = ""  # on the server that it came from, which has the last word while it lasts
    key: str = field(default_factory=lambda: secrets.token_hex(16))  # also tells classes apart
    began: float = field(default_factory=time.time)
    unread: dict[str, Any] = field(default_factory=dict)  # damaged parts, which travel with it

    @classmethod
    def beginning(cls, plan: Plan, name: str = "") -> Class:
        own = cls(plan.setup, pacing=Pacing.beginning(plan.steps))
        own.rename(name)
        return own

    def copy(self) -> Class:
        """Another class, with the same work in it."""
        new = Class.beginning(self.plan, f"Copy of {self.name or self.code or 'a class'}")
        return replace(self, name=new.name, code="", key=new.key, began=new.began)

    @property
    def plan(self) -> Plan:
        return Plan(self.setup, self.pacing.steps)

    @property
    def all_pairs(self) -> list[Report]:
        """Each has the name that it sees. One that joined, and also gave a code, counts once."""
        handed = {report.voter: report for report in self.handed}
        pairs = [
            replace(own, answers=handed.pop(own.mark, own).answers | own.answers)
            for own in self.live
        ]
        pairs += handed.values()
        named = Counter(pair.name for pair in pairs)
        for at, pair in enumerate(pairs):
            if not pair.name:
                named[name := name_for(pair.voter)] += 1
                pairs[at] = replace(pair, name=name + f" {named[name]}" * (named[name] > 1))
        return pairs

    @property
    def pairs(self) -> list[Report]:
        return [pair for pair in self.all_pairs if pair.voter not in self.removed]

    @property
    def games(self) -> dict[str, Tally]:
        """By identity. A game counts once, as far as it has been played."""
        sent = [(code, pair.name) for pair in self.pairs for code in pair.codes]
        games: dict[str, Tally] = {}
        removed = set(self.removed)
        for code, label in (*self.entries, *sent):
            if (tally := read_code(code, self.setup, label)).identity not in removed:
                tally.put_in(games)
        return games

    @property
    def tallies(self) -> list[Tally]:
        return list(self.games.values())

    def votes(self, question: str) -> Counter[int]:
        chosen = (pair.choice(question) for pair in self.pairs)
        return Counter(choice for choice in chosen if choice is not None)

    def is_gone(self, pair: Report) -> bool:
        return bool(pair.step) and time.time() - pair.seen > GONE_SECONDS

    def status(self, pair: Report, step: str) -> Status:
        question, is_here = STEPS[step].activity(self.setup).question, pair.step == step
        choice = pair.choice(question.id) if question else None
        is_done = pair.is_done(step, self.setup, self.pacing)
        is_idle = time.time() - max(pair.active, self.pacing.since) > STUCK_SECONDS
        is_stuck = pair.wants_help or (is_idle and not (is_done or self.pacing.is_paused))
        if is_here and is_stuck and not self.is_gone(pair):
            return "stuck"
        if question and choice not in (None, question.right):
            return "wrong"
        if is_done or (choice is not None and not pair.step):
            return "done"
        return "working" if is_here or choice is not None else "not begun"

    def writeups(self, step: str) -> list[Writeup]:
        """Each pair's work: as it is projected, if it is, and then as it now stands."""
        picked = {each.voter: each for each in self.picked if each.step == step}
        both = ((picked.get(pair.voter), pair.writeup(step)) for pair in self.pairs)
        return list(dict.fromkeys(writeup for each in both for writeup in each if writeup))

    def includes(self, other: Class) -> bool:
        """Whether `other` is this class at the same or an earlier moment."""
        ours = {pair.voter: pair for pair in self.all_pairs}
        return (
            (other.setup, other.pacing.round) == (self.setup, self.pacing.round)
            and set(other.entries) <= set(self.entries)
            and set(other.removed) <= set(self.removed)
            and all(
                (own := ours.get(pair.voter))
                and pair.active <= own.active
                and pair.answers.items() <= own.answers.items()
                for pair in other.all_pairs
            )
        )

    def rename(self, name: str) -> None:
        self.name = " ".join(name.split())[:LONGEST_NAME]

    def pick(self, step: str, stamp: int) -> None:
        """Put on the projector just what the teacher saw, or take it off."""
        if not (writeup := next((w for w in self.writeups(step) if w.stamp == stamp), None)):
            raise ClassError("That pair has just changed their work. Read it again first.")
        others = tuple(each for each in self.picked if each[:2] != writeup[:2])
        self.picked = others if writeup in self.picked else (*others, writeup)

    def add(self, tallies: Iterable[Tally], reports: Iterable[Report] = ()) -> list[Tally]:
        """Returns the games that the class lacked, or had less of. A first prediction stands."""
        games, news = self.games, {}
        for tally in tallies:
            if tally.setup != self.setup:
                raise InvalidTally(f"That game cannot pool here: this class has {self.setup}.")
            if tally.put_in(games):
                news[tally.identity] = tally
        self.remove(news)
        self.put_back(news)
        self.entries += tuple(Entry(tally.code, tally.pair) for tally in news.values())
        handed = {report.voter: report for report in self.handed}
        for report in reports:
            earlier = handed.get(report.voter, report)
            handed[report.voter] = replace(report, answers=report.answers | earlier.answers)
        self.handed = tuple(handed.values())
        self.require_room()
        return list(news.values())

    def remove(self, identities: Collection[str]) -> None:
        """Games, or pairs with their games and answers. They stay out if they are sent again."""
        self.entries = tuple(
            each
            for each in self.entries
            if read_code(each.code, self.setup).identity not in identities
        )
        self.picked = tuple(each for each in self.picked if each.voter not in identities)
        self.removed = tuple(sorted({*self.removed, *identities}))

    def put_back(self, identities: Collection[str]) -> None:
        self.removed = tuple(each for each in self.removed if each not in identities)

    def reset(self) -> None:
        self.entries = self.removed = self.handed = self.picked = self.live = ()
        self.pacing, self.unread = Pacing.beginning(self.pacing.steps, self.pacing.round + 1), {}

    def require_room(self) -> None:
        if len(self.games) > MOST_TALLIES:
            raise ClassError(f"A class can hold {MOST_TALLIES} games. Nothing was added.")
        if len(self.pairs) > MOST_PAIRS:
            raise ClassError(f"A class can hold {MOST_PAIRS} pairs. Nothing was added.")
