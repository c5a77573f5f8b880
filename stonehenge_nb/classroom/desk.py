"""The classes that a teacher's browser remembers."""

from __future__ import annotations

import json
import secrets
from collections.abc import Iterable
from dataclasses import asdict, dataclass, field

from stonehenge_nb.classroom.pool import Pooled
from stonehenge_nb.classroom.setups import Setup
from stonehenge_nb.classroom.tallies import Tally, read_code
from stonehenge_nb.classroom.work import UnreadableWork

FORMAT = 1


@dataclass
class OwnClass:
    """A class on the server or, without a code, itself the class's pool."""

    slug: str
    code: str = ""
    key: str = field(default_factory=lambda: secrets.token_hex(8))  # also tells classes apart
    entries: list[list[str]] = field(default_factory=list)  # tally codes, each with its label

    @property
    def setup(self) -> Setup:
        return Setup.from_slug(self.slug)

    def read(self) -> Pooled:
        tallies = (read_code(code, self.setup, pair) for code, pair in self.entries)
        return Pooled(self.setup, {tally.identity: tally for tally in tallies})

    def add(self, tallies: Iterable[Tally]) -> list[Tally]:
        pooled = self.read()
        changed = pooled.add(tallies)
        self.entries = [[tally.code, tally.pair] for tally in pooled.tallies]
        return changed

    def remove(self, identity: str) -> None:
        self.entries = [[t.code, t.pair] for t in self.read().tallies if t.identity != identity]

    def reset(self) -> None:
        self.entries = []


def write_classes(classes: Iterable[OwnClass]) -> str:
    return json.dumps({"format": FORMAT, "classes": [asdict(each) for each in classes]})


def read_classes(text: str) -> list[OwnClass]:
    try:
        saved = json.loads(text)
        if saved["format"] <= FORMAT:
            classes = [OwnClass(**each) for each in saved["classes"]]
            for each in classes:
                each.read()
            return classes
    except (ValueError, TypeError, KeyError) as error:
        raise UnreadableWork("The classes saved in this browser are damaged.") from error
    raise UnreadableWork("The classes saved in this browser are from a later version.")
