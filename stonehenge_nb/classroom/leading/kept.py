"""The classes that a teacher's browser remembers."""

from __future__ import annotations

import json
import secrets
from collections.abc import Callable, Iterable
from dataclasses import asdict, dataclass, field
from typing import Any

from stonehenge_nb.classroom.leading.record import TeacherRecord
from stonehenge_nb.classroom.leading.state import ClassState
from stonehenge_nb.classroom.setups import Setup
from stonehenge_nb.classroom.work import UnreadableWork

FORMAT = 2


@dataclass
class KeptClass:
    """A class on the server, whose book here holds only its name; or, without a code, all of it."""

    slug: str
    code: str = ""
    key: str = field(default_factory=lambda: secrets.token_hex(8))  # also tells classes apart
    record: TeacherRecord = field(default_factory=TeacherRecord)
    is_link_kept: bool = False

    @property
    def setup(self) -> Setup:
        return Setup.from_slug(self.slug)

    def read(self) -> ClassState:
        return ClassState(self.setup, self.record)

    def change(self, changed: Callable[[ClassState], TeacherRecord]) -> None:
        self.record = changed(self.read())


def write_classes(classes: Iterable[KeptClass]) -> str:
    return json.dumps({"format": FORMAT, "classes": list(map(_written, classes))})


def _written(own: KeptClass) -> dict[str, Any]:
    fields = asdict(own)
    fields["book"] = fields.pop("record")
    fields["book"]["lead"] = fields["book"].pop("pacing")
    return fields


def read_classes(text: str) -> list[KeptClass]:
    try:
        saved = json.loads(text)
        if saved["format"] <= FORMAT:
            return list(map(_read_class, saved["classes"]))
    except (ValueError, TypeError, KeyError, AttributeError) as error:
        raise UnreadableWork("The classes saved in this browser are damaged.") from error
    raise UnreadableWork("The classes saved in this browser are from a later version.")


def _read_class(saved: dict[str, Any]) -> KeptClass:
    # Format 1 had the entries alone.
    record = saved.pop("book", None) or {"entries": saved.pop("entries")}
    own = KeptClass(**saved, record=TeacherRecord.read(record))
    _ = own.read().tallies
    return own
