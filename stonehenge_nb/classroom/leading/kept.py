"""A whole class as its teacher keeps it: in her browser, or in a file.

Both hold the same named parts, each a small JSON value. A part that is damaged, or changed in
another tab, costs no other. The names and values are a stored format:

    about             the set-up, the class code, the private key and when the class began
    name, pacing, picked
    game/CODE         a game that she added: its place in the list, and its label
    removed/ID        a game or a pair that she took out
    handed/ID         a pair's predictions that came by code: their place, and their report
    live/ID           the same, for a pair who joined on a server
"""

from __future__ import annotations

import json
import re
import secrets
import time
from collections.abc import Callable, Iterator, Mapping
from dataclasses import asdict, dataclass, field, replace
from functools import cached_property
from typing import Any

from stonehenge_nb.classroom.first_lesson.steps import Plan
from stonehenge_nb.classroom.leading.pacing import Pacing
from stonehenge_nb.classroom.leading.record import TeacherRecord
from stonehenge_nb.classroom.leading.reports import Report, Writeup
from stonehenge_nb.classroom.leading.state import ClassError, ClassState
from stonehenge_nb.classroom.setups import Setup
from stonehenge_nb.classroom.stored import UNREADABLE
from stonehenge_nb.classroom.tallies import read_code

FILE_FORMAT = 1
LARGEST_FILE = 5_000_000
_FILE_KIND = "stonehenge class"


@dataclass(frozen=True)
class KeptClass:
    state: ClassState
    code: str = ""  # on the server that it came from, which has the last word while it lasts
    key: str = field(default_factory=lambda: secrets.token_hex(16))  # also tells classes apart
    began: float = field(default_factory=time.time)
    unread: Mapping[str, Any] = field(default_factory=dict)  # damaged parts, which travel with it

    @classmethod
    def beginning(cls, plan: Plan, name: str = "") -> KeptClass:
        record = TeacherRecord(pacing=Pacing.beginning(plan.steps)).named(name)
        return cls(ClassState(plan.setup, record))

    def changing(self, changed: Callable[[ClassState], TeacherRecord]) -> KeptClass:
        """Changed away from any server, so no server has the last word any more."""
        record = changed(self.state)
        if record.pacing.round != self.state.pacing.round:
            return replace(self, state=ClassState(self.state.setup, record), code="", unread={})
        return replace(self, state=replace(self.state, record=record), code="")

    def copy(self) -> KeptClass:
        record = self.state.record
        record = record.named(f"Copy of {record.name or self.code or 'a class'}")
        return KeptClass(replace(self.state, record=record), unread=self.unread)

    @cached_property
    def parts(self) -> dict[str, Any]:
        state, record = self.state, self.state.record
        about = {"setup": state.setup.slug, "code": self.code, "key": self.key, "began": self.began}
        parts: dict[str, Any] = {
            "about": about,
            "name": record.name,
            "pacing": asdict(record.pacing),
            "picked": record.picked,
        }
        for place, (code, label) in enumerate(record.entries):
            parts[f"game/{code}"] = place, label
        parts |= {f"removed/{identity}": True for identity in record.removed}
        for kind, reports in (("handed", record.handed), ("live", state.live)):
            for place, report in enumerate(reports):
                parts[f"{kind}/{report.voter}"] = place, asdict(replace(report, seen=0))
        return {**self.unread, **parts}

    @classmethod
    def from_parts(cls, parts: Mapping[str, Any]) -> KeptClass:
        try:
            about = parts["about"]
            setup, began = Setup.from_slug(about["setup"]), float(about["began"])
            if not (re.fullmatch("[0-9a-z]{1,64}", about["key"]) and type(about["code"]) is str):
                raise ValueError("no key or code")
        except UNREADABLE as error:
            raise ClassError("That class is damaged: its set-up or its key is missing.") from error
        record, unread = TeacherRecord(), {}
        lists: dict[str, list[Any]] = {"game": [], "removed": [], "handed": [], "live": []}
        for name, value in sorted(parts.items()):
            try:
                match name.split("/", 1), value:
                    case ["about"], _:
                        pass
                    case ["name"], str():
                        record = record.named(value)
                    case ["pacing"], _:
                        record = replace(record, pacing=Pacing.read(value))
                    case ["picked"], _:
                        record = replace(record, picked=tuple(map(Writeup.read, value)))
                    case ["game", code], [int(place), str(label)]:
                        lists["game"].append((place, (read_code(code, setup).code, label)))
                    case ["removed", identity], True:
                        lists["removed"].append((0, identity))
                    case ["handed" | "live" as kind, voter], [int(place), saved]:
                        report = Report.read({**saved, "voter": voter}).checked(setup)
                        lists[kind].append((place, report))
                    case _:
                        unread[name] = value
            except UNREADABLE:
                unread[name] = value
        entries, removed, handed, live = (
            tuple(each for _, each in sorted(placed, key=lambda pair: pair[0]))
            for placed in lists.values()
        )
        record = replace(record, entries=entries, removed=removed, handed=handed)
        return cls(ClassState(setup, record, live), about["code"], about["key"], began, unread)

    @cached_property
    def file(self) -> str:
        return json.dumps({"kind": _FILE_KIND, "format": FILE_FORMAT, "parts": self.parts})

    @classmethod
    def from_file(cls, data: bytes) -> KeptClass:
        if len(data) > LARGEST_FILE:
            raise ClassError("That file is too large to be a class.")
        try:
            saved = json.loads(data)
            kind, is_newer, parts = saved["kind"], saved["format"] > FILE_FORMAT, saved["parts"]
            if kind != _FILE_KIND:
                raise ValueError("another kind of file")
        except UNREADABLE as error:
            raise ClassError(
                "That is not a whole class file, as Download the class makes. "
                "To add a CSV or a spreadsheet of games, start a class and use Games."
            ) from error
        if is_newer:
            raise ClassError("That class is from a later version. Upgrade to open it.")
        kept = cls.from_parts(parts)
        kept.state.require_room()
        return kept


def older_classes(text: str) -> Iterator[dict[str, Any]]:
    """The parts of each class in formats 1 and 2, which had all of a browser's in one text."""
    saved = json.loads(text)
    if saved["format"] > 2:
        raise ValueError("a later format")
    for number, old in enumerate(saved["classes"]):
        record = old.get("book") or old  # format 1 had the entries alone
        key = old["key"] or f"first{number}"
        yield {
            "about": {"setup": old["slug"], "code": old["code"], "key": key, "began": number},
            "name": record.get("name", ""),
            "pacing": record.get("lead", {}),
            "picked": record.get("picked", []),
            **{f"game/{code}": [at, label] for at, (code, label) in enumerate(record["entries"])},
            **{f"removed/{identity}": True for identity in record.get("removed", ())},
            **{f"handed/{r['voter']}": [at, r] for at, r in enumerate(record.get("handed", ()))},
        }
